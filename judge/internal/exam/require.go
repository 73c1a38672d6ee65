package exam

import (
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/worker"
)

// readRequire refuses what no solution could use, and what the model does not.
func (r *reader) readRequire() {
	level, model := r.exam.Level, r.exam.Model().Source
	if len(level.Require) == 0 || model == "" || len(r.problems) > 0 {
		return
	}
	name := "the reference"
	if level.Solution.Source != "" {
		name = "the solution"
	}
	for _, required := range level.Require {
		source := r.exam.Source(protocol.File{Name: "model.go", Text: outline.WithPackage(model, r.exam.PackageName())})
		source.Forbid, source.Require = nil, []string{required}
		pkg, _, _ := strings.Cut(required, ".")
		if slices.Contains(level.Forbid, required) || slices.Contains(level.Forbid, pkg) {
			r.fail(level.RequirePos, "%s is both required and forbidden; delete it from one of the two", required)
		} else if _, unmet := worker.Check(source); unmet != nil {
			r.fail(level.RequirePos, "require names %q, which %s does not use; %s", required, name, requireFix(required))
		}
	}
}

// Unused returns the errors of files that have all that the level requires, but do not
// get to it in the cases of groups. It leaves the Runner with other source loaded.
// A level with growth is not asked, as its large inputs may well get there.
func (r *Runner) Unused(groups []*Group, files []protocol.File) ([]protocol.Diagnostic, error) {
	e := r.exam
	if len(e.Level.Require) == 0 || !e.HasAnswers() || slices.ContainsFunc(e.Groups, func(g *Group) bool { return g.growth().Order != "" }) {
		return nil, nil
	}
	var cases []*Case
	for _, group := range groups {
		own, err := group.Cases(r.ctx)
		if err != nil {
			return nil, err
		}
		found, err := group.Found(r.ctx)
		if err != nil {
			return nil, err
		}
		cases = slices.Concat(cases, own, found)
	}
	source := e.Source(files...)
	source.Forbid = nil // the reference may use it
	diagnostics, fault, err := r.worker.Load(source)
	if err != nil || fault != nil || diagnostics != nil {
		return nil, err
	}
	if source.Settled, err = r.settledBy(cases); source.Settled == nil {
		return nil, err
	}
	diagnostics, _, err = r.worker.Load(source)
	return diagnostics, err
}

func requireFix(name string) string {
	words := []string{protocol.Recursion, protocol.Goroutine}
	if slices.Contains(words, name) || isUsable(name) {
		return `write a right answer that does under "solution:", or delete it here`
	}
	if nearest, ok := suggest.Nearest(name, words); ok {
		return "did you mean " + nearest + "?"
	}
	return "write recursion, goroutine, a package such as sort, a name such as strings.Builder or copy, or a function that it calls"
}

// requirement returns the sentence of a statement that asks for one thing.
func requirement(name string) string {
	switch name {
	case protocol.Recursion:
		return "You must use recursion."
	case protocol.Goroutine:
		return "You must start a goroutine."
	}
	return "You must use `" + name + "`."
}
