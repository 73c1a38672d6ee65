package exam

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// Panics reports whether an answer is an expected panic.
func (e *Exam) Panics(a Answer) bool { return len(a) > len(e.parts) }

// panicAnswer returns a panic as an answer. One with no text stands for any.
func (e *Exam) panicAnswer(text string) (a Answer) {
	for _, p := range e.parts {
		a = append(a, p.typ.Zero())
	}
	return append(a, value.Value{Kind: value.Error, Text: text})
}

func panicText(fault *protocol.Fault) string {
	return cmp.Or(fault.Value, strings.TrimPrefix(fault.Message, "panic: "))
}

// mayPanic returns the panics that are an answer to a case. Where none is
// wanted, a panic stays a crash, and is explained as one.
func (e *Exam) mayPanic(c *Case) protocol.Panics {
	switch {
	case e.Panics(c.Want):
		return protocol.AllPanics
	case c.Want == nil && e.Level.Panics:
		return protocol.OwnPanics
	}
	return protocol.NoPanics
}

func (e *Exam) expectsPanics() bool {
	return e.Level.Panics || slices.ContainsFunc(e.visibleWritten(), func(c *Case) bool { return e.Panics(c.Want) })
}

// markPanic marks an answer where it or the right one is a panic.
func (e *Exam) markPanic(want, got Answer) game.Mark {
	switch {
	case e.differing(e.comparer(), want, got) < 0:
		return game.Mark{Share: game.Full}
	case !e.Panics(got):
		return game.Mark{Why: "This input must cause a panic, but your code returns."}
	case !e.Panics(want):
		return game.Mark{Why: "This input must not cause a panic."}
	}
	return game.Mark{Why: "It is right to panic here, but the text of the panic is compared too."}
}

func (e *Exam) showPanic(a Answer) string {
	if text := a[len(e.parts)].Text; text != "" {
		return "panics with " + strconv.Quote(text)
	}
	return "panics"
}

// panicYAML returns a panic as it goes under a case's panics.
func (e *Exam) panicYAML(a Answer) *yaml.Node {
	if text := e.asWanted(a)[len(e.parts)].Text; text != "" {
		return value.StringType().Encode(value.Text(text))
	}
	return key("true")
}

func (r *reader) readPanic(written levels.Case) Answer {
	text := r.decode(written.Panics, value.StringType(), "panics").Text
	switch pos := written.Panics.Pos(); {
	case written.Want.Node != nil || written.Stdout.Node != nil:
		r.fail(pos, "a call that panics has no other answer; delete panics, or else want and stdout")
	case r.exam.Level.Reference.Builtin != "":
		r.fail(pos, "a built-in reference never panics on purpose; write the reference in Go")
	case text != "" && !r.exam.Level.Compare.ErrorText:
		r.fail(pos, `the text of a panic is not compared; add "compare: error-text" to the level, or write "panics: true"`)
	}
	return r.exam.panicAnswer(text)
}
