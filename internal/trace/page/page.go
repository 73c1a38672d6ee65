// Package page writes a trace as one HTML file, which needs no other file and no network.
package page

import (
	"embed"
	"encoding/json"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/trace"
)

// A Run is all that a page shows. Any of its text may be the student's.
type Run struct {
	Title  string       `json:"-"`
	Call   string       `json:"call"`
	Files  []File       `json:"files"`
	Trace  *trace.Trace `json:"trace"`
	Result string       `json:"result"` // how the call ended, as plain text
	Failed bool         `json:"failed"`
}

// A File is one that the steps of a trace may be in.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

//go:embed page.html page.css *.js
var parts embed.FS

// Write writes the page.
func Write(w io.Writer, run Run) error {
	data, err := json.Marshal(cleaned(run)) // it escapes every <, so no text can end the script
	if err != nil {
		return err
	}
	fill := strings.NewReplacer(
		"{{title}}", html.EscapeString(safetext.Line(run.Title)),
		"{{style}}", read("page.css"),
		"{{data}}", string(data),
		"{{script}}", read("elements.js", "steps.js", "source.js", "values.js", "memory.js", "routes.js", "arrows.js", "player.js"),
	)
	_, err = fill.WriteString(w, read("page.html"))
	return err
}

func read(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		text, _ := parts.ReadFile(name) // it is embedded
		all.Write(text)
	}
	return all.String()
}

// cleaned returns a copy of a run in which no character is unseen, or reorders the others.
func cleaned(run Run) Run {
	t := *run.Trace
	t.Steps, t.Printed = slices.Clone(t.Steps), safetext.Clean(t.Printed)
	for i, step := range t.Steps {
		t.Steps[i].Printed = safetext.Clean(step.Printed)
	}
	run.Trace, run.Files = &t, slices.Clone(run.Files)
	for i, file := range run.Files {
		run.Files[i].Text = safetext.Clean(file.Text)
	}
	run.Call, run.Result = safetext.Clean(run.Call), safetext.Clean(run.Result)
	return run
}
