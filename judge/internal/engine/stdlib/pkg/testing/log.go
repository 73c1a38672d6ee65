package testing

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

const (
	// deepestHelper is how many calls are searched for one that is not a helper's.
	deepestHelper = 50
	// Messages are cut short past these many bytes, each and in all. They do not
	// count as output, since a test that logs much has not gone wrong.
	longestMessage, allMessages = 1 << 20, 16 << 20
)

func (c *record) Log(args []any)                 { c.log(c.r.Sprintln(args...)) }
func (c *record) Logf(format string, args []any) { c.log(c.r.Sprintf(format, args...)) }

func (c *record) log(text string) {
	c.flushLine()
	if c.id != 0 {
		c.send(strings.TrimSuffix(text, "\n"), c.place())
	}
}

// send gives a message to c or, if that has ended, to the nearest test above it that has not.
func (c *record) send(text string, at protocol.Frame) {
	to := c
	for ; to.ended; to = to.parent {
		if to.parent == nil {
			c.misuse("Log in goroutine after " + c.name + " has completed: " + text)
		}
	}
	const overhead = 64
	room := min(longestMessage, allMessages-c.logged)
	if room <= 0 || c.id == 0 {
		return
	} else if len(text) > room {
		text = text[:room] + "…"
	}
	c.logged += len(text) + overhead
	c.r.ReportTest(protocol.TestEvent{Action: protocol.Logged, ID: to.id, Text: text, File: at.File, Line: at.Line})
}

// place finds the innermost call that is not in a helper. A cleanup counts as
// called from where it was registered, and a subtest from where it was started.
func (c *record) place() (at protocol.Frame) {
	calls := slices.Concat(c.r.Callers(deepestHelper), c.cleaning)
	for above := c; above != nil; above = above.parent {
		for _, at = range calls {
			if !c.helpers[at.Func] {
				return at
			}
		}
		calls = above.origin
	}
	return at
}

// callers is empty in a run that has no lines. Such a run is repeated at its first message.
func (s *session) callers(most int) []protocol.Frame {
	if !s.r.TracksLines() {
		return nil
	}
	return s.r.Callers(most)
}

func (c *record) Helper() {
	for _, caller := range c.callers(1) {
		c.helpers[caller.Func] = true
	}
}

// NoteCleanup is called when a cleanup is registered, and NextCleanup before the latest runs.
func (c *record) NoteCleanup() { c.cleanups = append(c.cleanups, c.callers(deepestHelper)) }

func (c *record) NextCleanup() {
	c.r.MarkTest(true)
	last := len(c.cleanups) - 1
	c.cleaning, c.cleanups = append([]protocol.Frame{}, c.cleanups[last]...), c.cleanups[:last]
}

// Write is that of t.Output, which sends whole lines.
func (c *record) Write(b []byte) (int, error) {
	for line := range bytes.Lines(b) {
		text, whole := bytes.CutSuffix(line, []byte("\n"))
		if c.unfinishedLine = append(c.unfinishedLine, text...); whole {
			c.sendLine()
		}
	}
	return len(b), nil
}

func (c *record) flushLine() {
	if len(c.unfinishedLine) > 0 {
		c.sendLine()
	}
}

func (c *record) sendLine() {
	line := string(c.unfinishedLine)
	c.unfinishedLine = nil
	c.send(line, protocol.Frame{})
}

func (c *record) Attr(key, value string) {
	switch {
	case strings.ContainsFunc(key, unicode.IsSpace):
		c.log(c.r.Sprintf("disallowed whitespace in attribute key %q", key))
		c.Fail()
	case strings.ContainsAny(value, "\r\n"):
		c.log(c.r.Sprintf("disallowed newline in attribute value %q", value))
		c.Fail()
	default:
		c.report(protocol.TestEvent{Action: protocol.Attribute, Text: key + " " + value})
	}
}
