// Package listing writes a trace for a terminal: each line as it runs, and beside
// it what the line changed.
package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// Text returns the listing of a trace of files, with no final newline.
func Text(t *trace.Trace, files []judge.File, look text.Look) string {
	l := &lister{trace: t, source: map[string][]string{}, states: map[int]state{}, lines: map[int]row{}, goroutine: 1, open: -1}
	for _, file := range files {
		l.source[file.Name] = strings.Split(file.Text, "\n")
	}
	if !slices.ContainsFunc(t.Steps, func(step trace.Step) bool { return step.Goroutine != t.Steps[0].Goroutine }) && len(t.Steps) > 0 {
		l.goroutine = t.Steps[0].Goroutine // its number would only puzzle
	}
	for i, step := range t.Steps {
		l.viewer = newViewer(t, step)
		if t.Omitted > 0 && i == t.Cut {
			l.skip(step)
			step.Printed = "" // by a line that is left out
		}
		l.step(step)
	}
	l.prints(t.Printed)
	return layOut(l.rows, look)
}

// A lister turns steps into rows. A line's changes are known only at the next step of its call.
type lister struct {
	trace  *trace.Trace
	source map[string][]string
	rows   []row
	*viewer

	states    map[int]state // by the ID of a frame, at its latest step
	lines     map[int]row   // the same for the line that it had reached
	globals   state
	goroutine int
	file      string
	running   *trace.Frame // that of the latest step, unless it has returned
	panicking bool
	open      int // the ID of the frame whose line is the last row, or -1
}

//go:noinline // for size
func (l *lister) add(r row) {
	l.rows, l.open = append(l.rows, r), -1
}

// note puts remarks beside the last row.
func (l *lister) note(notes ...string) {
	last := &l.rows[len(l.rows)-1]
	last.notes = append(last.notes, notes...)
}

func running(step trace.Step) (g trace.Goroutine, top trace.Frame) {
	if i := slices.IndexFunc(step.Goroutines, func(g trace.Goroutine) bool { return g.ID == step.Goroutine }); i >= 0 {
		g = step.Goroutines[i]
	}
	if n := len(g.Frames); n > 0 {
		top = g.Frames[n-1]
	}
	return g, top
}

func (l *lister) step(step trace.Step) {
	g, frame := running(step)
	l.prints(step.Printed)
	globals := l.state(step.Globals)
	if changes := globals.since(l.globals); len(changes) > 0 {
		if l.running == nil {
			l.add(row{kind: remark, text: "package variables", notes: changes})
		} else {
			l.finishLine(*l.running, changes)
		}
	}
	l.globals = globals
	if step.Goroutine != l.goroutine {
		l.goroutine = step.Goroutine
		l.add(row{kind: heading, text: "goroutine " + strconv.Itoa(step.Goroutine)})
	}
	now := l.state(frame.Variables)
	before, known := l.states[frame.ID]
	l.states[frame.ID] = now
	switch {
	case step.Event == trace.Call:
		l.call(frame, now)
		return
	case len(g.Frames) == 0:
		l.add(row{kind: remark, text: "ends"})
		l.running = nil
		return
	case !known:
		l.enter(g, now)
	default:
		l.finishLine(frame, now.since(before))
	}
	l.event(step, g, frame)
}

func (l *lister) event(step trace.Step, g trace.Goroutine, frame trace.Frame) {
	var values []string
	for _, value := range step.Values {
		values = append(values, l.view(value).text(longValue))
	}
	note := ""
	switch step.Event {
	case trace.Line:
		l.line(frame, source)
	case trace.Return:
		if len(values) > 0 {
			note = "returns " + strings.Join(values, ", ")
		}
	case trace.Panic:
		l.panicking, note = true, "panics: "+strings.Join(values, ", ")
	case trace.Recover:
		l.panicking, note = false, "recovers from the panic"
	case trace.Go:
		note = "starts goroutine " + strconv.Itoa(step.Other)
	case trace.Block:
		note = "waits (" + g.Waits + ")"
	case trace.Resume:
		note = "goes on"
	case trace.Stop:
		if g.Waits == "" && !l.panicking {
			note = "stops here"
		}
	case trace.Call, trace.Ran, trace.End:
	}
	if note != "" {
		l.finishLine(frame, []string{note})
	}
	if l.running = &frame; step.Event == trace.Return {
		l.running = nil
	}
}

// line adds the row for the line that a call has reached.
func (l *lister) line(frame trace.Frame, kind rowKind) {
	r := row{kind: kind, number: frame.Line, depth: frame.Depth}
	if lines := l.source[frame.File]; 0 < frame.Line && frame.Line <= len(lines) {
		r.text = lines[frame.Line-1]
	}
	l.addFor(frame, r)
	l.open, l.lines[frame.ID] = frame.ID, r
}

// addFor adds a row of a call, after the name of its file if that has changed.
//
//go:noinline // for size
func (l *lister) addFor(frame trace.Frame, r row) {
	if l.file != frame.File && len(l.source) > 1 {
		l.add(row{kind: remark, depth: frame.Depth, text: "in " + frame.File})
	}
	l.file = frame.File
	l.add(r)
}

// finishLine puts notes beside the line that a call was at. It repeats the line if other rows have come since.
func (l *lister) finishLine(frame trace.Frame, notes []string) {
	if len(notes) == 0 {
		return
	}
	if r, known := l.lines[frame.ID]; l.open != frame.ID && known {
		r.kind = again
		l.addFor(frame, r)
	} else if l.open != frame.ID {
		l.line(frame, again)
	}
	l.open = frame.ID
	l.note(notes...)
}

func (l *lister) call(frame trace.Frame, now state) {
	var args, others []string
	for _, v := range now {
		if text := assignment(v.Name, v.node); v.Role == trace.Parameter {
			args = append(args, text)
		} else {
			others = append(others, text)
		}
	}
	l.addFor(frame, row{kind: heading, depth: frame.Depth, text: frame.Func + "(" + strings.Join(args, ", ") + ")", notes: others})
}

// enter shows a call whose start is not in the listing.
func (l *lister) enter(g trace.Goroutine, now state) {
	frame := g.Frames[len(g.Frames)-1]
	where, shown := "in "+frame.Func, state(nil)
	if frame.LoopBody {
		where = "the loop in " + frame.Func
		for _, outer := range g.Frames[:len(g.Frames)-1] {
			shown = append(shown, l.states[outer.ID]...)
		}
	}
	l.addFor(frame, row{kind: heading, depth: frame.Depth, text: where, notes: now.since(shown)})
}

// skip stands for the middle of a long run. What was known of the variables is out of date after it.
func (l *lister) skip(next trace.Step) {
	count := english.Thousands(l.trace.OmittedLines) + " lines are"
	if l.trace.OmittedLines == 1 {
		count = "1 line is"
	}
	l.add(row{kind: gap, text: fmt.Sprintf("%s %s left out here %[1]s", ellipsis, count)})
	l.states, l.lines, l.globals, l.file, l.running = map[int]state{}, map[int]row{}, nil, "", nil
	if len(next.Goroutines) > 1 {
		l.goroutine = 0 // so that it is named again
	}
}

// prints shows output, a line at a time, beside the line that printed it.
func (l *lister) prints(printed string) {
	const most = 12
	var notes []string
	for line := range strings.Lines(printed) {
		if len(notes) == most {
			notes = append(notes, "and more")
			break
		}
		notes = append(notes, "prints "+strconv.Quote(line))
	}
	if l.running != nil {
		l.finishLine(*l.running, notes)
	} else if notes != nil {
		l.add(row{kind: remark, text: "outside your code", notes: notes})
	}
}
