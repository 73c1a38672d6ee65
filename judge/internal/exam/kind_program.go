package exam

import (
	"go/types"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
)

// A programKind runs a func main on standard input, and compares what it prints.
type programKind struct{ answers }

func (programKind) PackageName() string     { return "main" }
func (programKind) Uncalled() []string      { return nil }
func (programKind) funcName(*reader) string { return outline.Program().Name }

func (programKind) Call(c *Case) string { return "input " + value.StringType().PrintShort(c.Args[0]) }

func (k programKind) CaseYAML(c *Case) []*yaml.Node {
	return []*yaml.Node{key("stdin"), value.StringType().Encode(c.Args[0]), key("stdout"), k.e.answerYAML(c.Want)}
}

func (k programKind) HasInput(c *Case) bool { return c.Args[0].Text != "" && k.readsStdin() }

func (k programKind) Undescribed() string {
	if !k.readsStdin() {
		return ""
	}
	return `stdin is random text, which a right answer may read in another way than the reference; describe it under "inputs:", or make it with "generate:"`
}

// readsStdin reports whether the reference could read its input.
func (k programKind) readsStdin() bool {
	source := k.e.Level.Reference.Source
	return source == "" || strings.Contains(source, "Stdin") || strings.Contains(source, "Scan")
}

func (k programKind) request(c *Case) protocol.Call {
	return protocol.Call{Func: k.e.entry, Stdin: c.Args[0].Text, Seed: c.seed}
}

func (programKind) task() string {
	return "Write a program, with a `func main`, that reads standard input and prints its answer."
}

func (programKind) example(c *Case) []string {
	blocks := append(stream("With the input", "With no input", c.Args[0].Text), stream("it prints", "it prints nothing.", c.Want[0].Text)...)
	if note := strings.TrimSpace(c.Note); note != "" {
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

func (programKind) readTask(r *reader) bool {
	code, pkg := r.readSource()
	if pkg == nil {
		return false
	}
	if _, ok := pkg.Types.Scope().Lookup("main").(*types.Func); !ok {
		r.fail(code.Pos, "the reference of a program has no func main; add one, or delete \"kind: program\"")
	}
	r.Outline, r.entry, r.subject = outline.Program(), "main", "a program"
	r.params = []value.Field{{Name: "stdin", Type: value.StringType()}}
	r.parts = []part{{role: printed, typ: value.StringType()}}
	r.constants.Chars = append(r.constants.Chars, '\n')
	return true
}
