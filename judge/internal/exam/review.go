package exam

import (
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// mostRemarks is how many a student is shown at once.
const mostRemarks = 3

// Review returns the most useful remarks on the loaded source, which is files, as a solution
// to whole: the Runner's level, or the one that it is a function of. No two are of one rule or
// overlap. None goes against the level's conditions, or against how its model is written.
func (r *Runner) Review(whole *Exam, files []protocol.File) (chosen []protocol.Remark, _ error) {
	remarks, err := r.worker.Review()
	var ofModel []protocol.Remark
	if model := whole.ModelFiles(); model != nil && slices.ContainsFunc(remarks, func(remark protocol.Remark) bool { return !remark.Vet }) {
		ofModel = worker.ReviewModel(whole.modelSource(model))
	}
	for _, remark := range remarks {
		i := slices.IndexFunc(files, func(file protocol.File) bool { return file.Name == remark.File })
		edit := remark.Edit
		if i < 0 || edit.Start < 0 || edit.Start > edit.End || edit.End > len(files[i].Text) { // the student's code has run in the worker
			continue
		}
		repeats := func(other protocol.Remark) bool {
			return other.Rule == remark.Rule || other.File == remark.File && other.Edit.Start < edit.End && edit.Start < other.Edit.End
		}
		inModel := func(other protocol.Remark) bool { return other.Rule == remark.Rule && !remark.Vet }
		if len(chosen) < mostRemarks && !slices.ContainsFunc(chosen, repeats) && !slices.ContainsFunc(ofModel, inModel) &&
			whole.permitsEdit(edit, files[i].Text[edit.Start:edit.End]) {
			chosen = append(chosen, remark)
		}
	}
	return chosen, err
}

// modelSource returns all that is compiled with the model solution.
func (e *Exam) modelSource(model []protocol.File) protocol.Source {
	src := e.Source(model...)
	if k, ok := e.Kind.(*packageKind); ok {
		src = k.source(k.solutionOf(model))
		src.Tests.Vet = false
	}
	src.Forbid, src.Require = nil, nil
	return src
}

// permitsEdit reports whether an edit of the source old uses nothing that is forbidden, and drops nothing that is required.
func (e *Exam) permitsEdit(edit protocol.Edit, old string) bool {
	for _, level := range append([]*levels.Level{e.Level}, e.Level.Functions...) {
		for _, name := range edit.Uses {
			if pkg, _, _ := strings.Cut(name, "."); slices.Contains(level.Forbid, name) || slices.Contains(level.Forbid, pkg) {
				return false
			}
		}
		for _, name := range level.Require {
			if last := name[strings.LastIndexAny(name, "./")+1:]; hasTokens(old, last) && !hasTokens(edit.Go, last) {
				return false
			}
		}
	}
	return true
}
