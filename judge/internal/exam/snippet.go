package exam

import (
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/excerpt"
	"github.com/judge/judge/levels"
)

// WithoutLevel returns an Exam with no cases, for running snippets on source that solves no level.
func WithoutLevel() *Exam {
	const steps = 50_000_000
	return newReader(&levels.Level{Limits: levels.Limits{Steps: steps}}, "").exam
}

// Tasks returns the exams whose cases are calls: this one, or one for each of its functions.
func (e *Exam) Tasks() []*Exam {
	if e.Functions == nil && e.HasAnswers() && e.entry != "" && !e.IsProgram() {
		return []*Exam{e}
	}
	return e.Functions
}

// LoadSnippet is Load for a solution with a snippet. The solution need not be
// complete, and of one with several functions only the part that is called must compile.
func (r *Runner) LoadSnippet(text string, files ...protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	e := r.exam
	src := e.alone(files)
	src.Snippet = &protocol.Snippet{Text: text}
	for _, task := range e.Tasks() {
		src.Snippet.Tasks = append(src.Snippet.Tasks, protocol.Task{Name: task.Outline.Entry, Func: task.entry})
	}
	driven := src
	driven.Files = slices.Concat(src.Files, e.driver)
	diagnostics, fault, err := r.worker.Load(driven)
	switch {
	case len(diagnostics) == 0:
		return nil, fault, err
	case e.Functions != nil:
		src.Files = keepFor(files, text)
	case e.driver == nil || mentions(text, e.Outline.Entry):
		return diagnostics, fault, err
	}
	return r.worker.Load(src)
}

func mentions(text, name string) bool { return strings.Contains(text, name+"(") }

// keepFor returns the part of files that the names in roots lead to.
func keepFor(files []protocol.File, roots string) []protocol.File {
	texts := make([]string, len(files))
	for i, file := range files {
		texts[i] = file.Text
	}
	files = slices.Clone(files)
	for i, text := range excerpt.Keep(texts, roots) {
		files[i].Text = text
	}
	return files
}

// Call runs one function of the loaded source within the level's limits, and does not mark it.
func (r *Runner) Call(call protocol.Call) (protocol.Outcome, error) {
	return r.call(call, r.exam.callSteps())
}

// SnippetCall returns the call of one of a snippet's functions.
func (e *Exam) SnippetCall(name string) protocol.Call {
	return protocol.Call{Func: name, Seed: e.hash("", "snippet", 0)}
}

// Request returns the call that an attempt made, for Runner.Call.
func (e *Exam) Request(a Attempt) protocol.Call {
	call := e.request(a.Case)
	call.Schedule = a.schedule
	return call
}

// EndsAs reports whether a snippet that ends with the call of an attempt gave what
// that attempt did. If not, the rest of the snippet, or memory that its arguments share, matters.
func (e *Exam) EndsAs(snippet protocol.Outcome, a Attempt) bool {
	switch {
	case a.Hazard() != "":
		return snippet.Fault == nil
	case e.Panics(a.Got):
		return snippet.Fault != nil && panicText(snippet.Fault) == a.Got[len(e.parts)].Text
	case snippet.Fault != nil || a.Fault != nil:
		return snippet.Fault != nil && a.Fault != nil && snippet.Fault.Message == a.Fault.Message
	}
	for i, p := range e.parts {
		var same bool
		switch p.role {
		case result:
			same = i < len(snippet.Results) && e.comparer().Equal(a.Got[i], snippet.Results[i])
		case argument:
			same = p.param >= len(snippet.Args) || len(snippet.Args[p.param].Items) == 0 || e.comparer().Equal(a.Got[i], snippet.Args[p.param])
		default:
			same = strings.HasSuffix(tidyOutput(snippet.Stdout), a.Got[i].Text)
		}
		if !same {
			return false
		}
	}
	return true
}

func (k *packageKind) alone(files []protocol.File) protocol.Source {
	src := k.source(k.solutionOf(files))
	src.Files, src.Tests, src.Forbid = slices.DeleteFunc(src.Files, protocol.File.IsTest), nil, nil
	return src
}
