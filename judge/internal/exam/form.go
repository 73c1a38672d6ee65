package exam

import (
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
)

// A Form is all that depends on which files a solution is compiled with. A Kind
// that is not a Form itself has one file, whose functions are called.
type Form interface {
	// StarterFiles are what a student begins with, and GivenFiles what lies beside them.
	StarterFiles() []protocol.File
	GivenFiles() []protocol.File
	// ModelFiles are the model solution as a student would hand it in, if there is one.
	ModelFiles() []protocol.File
	// Mismatch explains a compile error in the level's Go, which a solution has caused.
	Mismatch(d protocol.Diagnostic) (message string, at Quote)

	load(r *Runner, files []protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error)
	// alone returns a solution with what it is given, and without what tests it.
	alone(files []protocol.File) protocol.Source
	// repeat runs an attempt's case under one schedule, and has its story told.
	repeat(r *Runner, a Attempt, schedule protocol.Schedule) (Attempt, error)
}

// A Quote is a line of the level's Go that students may see. The zero Quote is none.
type Quote struct {
	File         string
	Line, Column int
	Text         string
}

func formOf(e *Exam) Form {
	if form, ok := e.Kind.(Form); ok {
		return form
	}
	return oneFile{e}
}

// The names of the files of a oneFile.
const (
	solutionFile = "solution.go"
	APIFile      = "api.go"
)

type oneFile struct{ e *Exam }

func (f oneFile) StarterFiles() []protocol.File {
	o := f.e.Outline
	starter := o.Imports(o.Starter) + o.Starter
	if written := f.e.Level.Starter.Source; written != "" {
		starter = o.WithoutGiven(written)
	}
	return []protocol.File{{Name: solutionFile, Text: outline.Tidy(outline.WithPackage(starter, f.e.PackageName()))}}
}

const ownCopy = "// The judge has its own copy of this file, so changes to it have no effect.\n\n"

func (f oneFile) GivenFiles() []protocol.File {
	o := f.e.Outline
	return []protocol.File{{Name: APIFile, Text: outline.Tidy(ownCopy + outline.WithPackage(o.Imports(o.Given)+o.Given, f.e.PackageName()))}}
}

func (f oneFile) ModelFiles() []protocol.File {
	model := f.e.Model().Source
	if model == "" {
		return nil
	}
	return []protocol.File{{Name: solutionFile, Text: outline.WithPackage(model, f.e.PackageName())}}
}

func (f oneFile) Mismatch(d protocol.Diagnostic) (string, Quote) {
	return cannotUse + d.Message + "\nThe level expects\n\t" +
		strings.ReplaceAll(strings.ReplaceAll(f.e.Outline.Task, "\n\n", "\n"), "\n", "\n\t"), Quote{}
}

const cannotUse = "the level's tests cannot use your code: "

func (f oneFile) load(r *Runner, files []protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	src := f.e.Source(files...)
	if r.Lenient {
		src.Forbid, src.Require = nil, nil
	}
	return r.worker.Load(src)
}

func (f oneFile) alone(files []protocol.File) protocol.Source {
	return protocol.Source{Files: files, Given: f.e.given}
}

func (f oneFile) repeat(r *Runner, a Attempt, schedule protocol.Schedule) (Attempt, error) {
	calls := f.e.rescheduled(a, []protocol.Schedule{schedule})
	calls[0].Tell = true
	outcomes, err := r.callEach(calls)
	if err != nil {
		return a, err
	}
	return f.e.attemptUnder(r.ctx, a.Case, schedule, outcomes[0])
}
