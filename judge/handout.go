package judge

import (
	"context"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// Func returns the name of the function that a solution defines.
func (t *Task) Func() string { return t.exam.Outline.Name }

// Model returns the model solution, which has no files in a students' edition.
func (t *Task) Model() Solution { return Solution{Files: filesOf(t.exam.ModelFiles())} }

// ShownModel returns the files of the model solution for a student who has passed to read.
// It returns none if the level has no model, or does not show it.
func (t *Task) ShownModel() []File { return filesOf(t.exam.ShownModel()) }

// Starter returns the file that a student begins with, or the first of several.
func (t *Task) Starter() string { return t.StarterFiles()[0].Text }

// StarterFiles returns the files that a student begins with. There is at least one.
func (t *Task) StarterFiles() []File { return filesOf(t.exam.StarterFiles()) }

// GivenFiles returns the files that lie beside the starter, named with slashes: api.go,
// or a package level's visible tests and all that they need. The judge uses its own copies.
func (t *Task) GivenFiles() []File { return filesOf(t.exam.GivenFiles()) }

// API returns the file that declares the given types, in the starter's package. A package level has none.
func (t *Task) API() string {
	for _, file := range t.GivenFiles() {
		if file.Name == exam.APIFile {
			return file.Text
		}
	}
	return ""
}

//go:noinline // for size
func filesOf(all []protocol.File) (files []File) {
	for _, file := range all {
		files = append(files, File{Name: file.Name, Text: file.Text})
	}
	return files
}

// Statement returns the whole statement in Markdown: title, text, signature,
// given types and examples with their answers.
func (t *Task) Statement(ctx context.Context) (string, error) { return t.exam.Statement(ctx) }
