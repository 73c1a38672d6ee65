package judge

import (
	"context"

	"github.com/judge/judge/judge/internal/exam/outline"
)

// Func returns the name of the function that a solution defines.
func (t *Task) Func() string { return t.exam.Outline.Name }

// Model returns the model solution, which has no files in a students' edition.
func (t *Task) Model() Solution {
	model := t.exam.Model().Source
	if model == "" {
		return Solution{}
	}
	return Solution{Files: []File{{Name: "solution.go", Text: outline.WithPackage(model, t.exam.PackageName())}}}
}

// Starter returns the file that a student begins with.
func (t *Task) Starter() string {
	o := t.exam.Outline
	starter := o.Imports(o.Starter) + o.Starter
	if written := t.exam.Level.Starter.Source; written != "" {
		starter = o.WithoutGiven(written)
	}
	return outline.Tidy(outline.WithPackage(starter, t.exam.PackageName()))
}

// API returns the file that declares the given types, in the starter's package.
func (t *Task) API() string {
	const notice = "// The judge has its own copy of this file, so changes to it have no effect.\n\n"
	o := t.exam.Outline
	return outline.Tidy(notice + outline.WithPackage(o.Imports(o.Given)+o.Given, t.exam.PackageName()))
}

// Statement returns the whole statement in Markdown: title, text, signature,
// given types and examples with their answers.
func (t *Task) Statement(ctx context.Context) (string, error) { return t.exam.Statement(ctx) }
