package judge

import (
	"context"
	"fmt"
	"strings"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// Func returns the name of the function that a solution defines.
func (t *Task) Func() string { return t.exam.Outline.Name }

// Model returns the model solution, which has no files in a students' edition.
func (t *Task) Model() Solution {
	model := t.exam.Model().Source
	if model == "" {
		return Solution{}
	}
	return Solution{Files: []File{{Name: "solution.go", Text: outline.WithPackage(model, t.packageName())}}}
}

// Starter returns the file that a student begins with.
func (t *Task) Starter() string {
	o := t.exam.Outline
	starter := o.Imports(o.Starter) + o.Starter
	if written := t.exam.Level.Starter.Source; written != "" {
		starter = o.WithoutGiven(written)
	}
	return outline.Tidy(outline.WithPackage(starter, t.packageName()))
}

// API returns the file that declares the given types, in the starter's package.
func (t *Task) API() string {
	const notice = "// The judge has its own copy of this file, so changes to it have no effect.\n\n"
	o := t.exam.Outline
	return outline.Tidy(notice + outline.WithPackage(o.Imports(o.Given)+o.Given, t.packageName()))
}

func (t *Task) packageName() string {
	if t.exam.Level.Kind == levels.Program {
		return "main"
	}
	return "solution"
}

// Statement returns the whole statement in Markdown: title, text, signature,
// given types and examples with their answers.
func (t *Task) Statement(ctx context.Context) (string, error) {
	examples, err := t.exam.Examples(ctx)
	if err != nil {
		return "", err
	}
	level, o := t.exam.Level, t.exam.Outline
	blocks := []string{"# " + level.Title}
	add := func(more ...string) { blocks = append(blocks, more...) }
	if level.Statement != "" {
		add(strings.TrimSpace(level.Statement))
	}
	add("## Your task")
	if level.Kind == levels.Program {
		add("Write a program, with a `func main`, that reads standard input and prints its answer.")
	} else {
		add(fenced("go", outline.Tidy(o.Task)))
	}
	if conditions := t.conditions(); len(conditions) > 0 {
		add(strings.Join(conditions, " "))
	}
	if o.Given != "" {
		add("You are given:", fenced("go", outline.Tidy(o.Given)))
	}
	if level.Driver.Source != "" {
		add("The tests use your code through `"+o.Entry+"`:", fenced("go", outline.Tidy(level.Driver.Source)))
	}
	if len(examples) > 0 {
		add("## Examples")
	}
	for _, example := range examples {
		add(t.example(example)...)
	}
	return strings.Join(blocks, "\n\n") + "\n", nil
}

// conditions says how answers are compared, and what may not be used.
func (t *Task) conditions() []string {
	level := t.exam.Level
	var sentences []string
	say := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	compare := level.Compare
	say(compare.Unordered, "The order within the answer does not matter.")
	say(compare.Arguments, "The arguments are compared as your code leaves them.")
	say(compare.Output && level.Kind != levels.Program, "What your code prints is compared.")
	say(t.exam.ShowsOutput(), "Spaces at the ends of lines are ignored. Print to `os.Stderr` for debugging.")
	say(compare.ErrorText, "The text of an error must match.")
	say(compare.Tolerance > 0, fmt.Sprintf("A number may be off by %g.", compare.Tolerance))
	say(len(level.Forbid) > 0, "You may not use `"+strings.Join(level.Forbid, "`, `")+"`.")
	return sentences
}

func (t *Task) example(c *exam.Case) []string {
	note := strings.TrimSpace(c.Note)
	if t.exam.Level.Kind != levels.Program {
		code := t.exam.Call(c) + "\n// " + t.exam.Describe(c.Want)
		if note != "" {
			code += "\n// " + strings.ReplaceAll(note, "\n", "\n// ")
		}
		return []string{fenced("go", code)}
	}
	blocks := append(stream("With the input", "With no input", c.Args[0].Text), stream("it prints", "it prints nothing.", c.Want[0].Text)...)
	if note != "" {
		blocks = append(blocks, "Note: "+note)
	}
	return blocks
}

func stream(lead, ifEmpty, text string) []string {
	if text == "" {
		return []string{ifEmpty}
	}
	return []string{lead, fenced("text", text)}
}

// fenced returns a code block that its text cannot end.
func fenced(language, text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence
}
