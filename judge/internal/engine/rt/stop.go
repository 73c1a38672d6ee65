package rt

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Reason says why a run stopped.
type Reason int

// The reasons.
const (
	Exited Reason = iota
	Crashed
	OutOfSteps
	OutOfMemory
	OutOfOutput
	OutOfTime // on the program's own clock
	// NeedsChecks means that a program which is not checked has panicked or run
	// away. The checked form of it must repeat the run, to say how and where.
	NeedsChecks
	// NeedsWatch means that the watched form must repeat the run: see Budget.FindRaces.
	NeedsWatch
	// NeedsFrames means that a form which leaves more to yaegi's frames must repeat the run: see flat.go.
	NeedsFrames
	// Broken means that the engine itself is at fault.
	Broken
)

// A Stop is a run that ended before its function returned.
type Stop struct {
	Reason  Reason
	Cause   protocol.Cause // empty where the Reason says it all
	Value   string         // of the program's own panic
	Code    int            // of an exit
	Message string
	Trace   []Site // innermost first
	// Recoverable says that it is a panic which the caller of the function could have recovered from.
	Recoverable bool
}

// stop ends the run on the spot. It leaves by Goexit, which unwinds the
// interpreter's frames in linear time, where a panic takes quadratic time.
func (m *Machine) stop(s *Stop) {
	m.tracer.noteStop()
	m.current.gone = true
	m.stopped <- s
	runtime.Goexit()
}

// Abort stops the run from inside, with the program's present place.
func (m *Machine) Abort(reason Reason, format string, args ...any) {
	m.stop(&Stop{Reason: reason, Message: fmt.Sprintf(format, args...), Trace: m.trace()})
}

// needChecks returns only if the program is checked.
func (m *Machine) needChecks() {
	if !m.Checked {
		m.stop(&Stop{Reason: NeedsChecks})
	}
}

// Fatal is a crash that nothing can recover from.
func (m *Machine) Fatal(cause protocol.Cause, message string) {
	m.needChecks()
	m.stop(&Stop{Reason: Crashed, Cause: cause, Message: "fatal error: " + message, Trace: m.trace()})
}

// Exit is os.Exit.
func (m *Machine) Exit(code int) { m.stop(&Stop{Reason: Exited, Code: code, Trace: m.trace()}) }

// Caller returns the innermost line that is not a library's, or 0 if there is none.
func (m *Machine) Caller() (file string, line int) {
	m.needChecks()
	if trace := m.trace(); trace != nil {
		return trace[0].File, trace[0].Line
	}
	return "", 0
}

// Callers returns the innermost calls under way outside the libraries, with
// their functions named as Go's runtime names them.
func (m *Machine) Callers(most int) (calls []protocol.Frame) {
	m.needChecks()
	for _, site := range slices.Backward(append(m.current.callers, *m.Line)) {
		if len(calls) >= most {
			break
		}
		if site != 0 {
			calls = append(calls, protocol.Frame{Func: m.Symbols[site], File: m.Sites[site].File, Line: m.Sites[site].Line})
		}
	}
	return calls
}

// Panicked is for the interpreter to call, in the program's goroutine, when a
// real panic reaches one of its frames.
func (m *Machine) Panicked() { m.needChecks() }

// Enter and Leave keep the trace of a checked program.
func (m *Machine) Enter(site int) {
	m.current.callers = append(m.current.callers, *m.Line)
	*m.Line = site
}

// Leave undoes Enter.
func (m *Machine) Leave() {
	g := m.current
	*m.Line, g.callers = g.callers[len(g.callers)-1], g.callers[:len(g.callers)-1]
}

// maxTrace keeps a trace to what a beginner will read.
const maxTrace = 8

// trace lists the running goroutine's lines, each once.
func (m *Machine) trace() []Site { return m.traceOf(m.current.callers, *m.Line) }

func (m *Machine) traceOf(callers []int, line int) []Site {
	if !m.Checked {
		return nil
	}
	var trace []Site
	for _, site := range slices.Backward(append(callers, line)) {
		if site != 0 && !slices.Contains(trace, m.Sites[site]) {
			if trace = append(trace, m.Sites[site]); len(trace) == maxTrace {
				break
			}
		}
	}
	return trace
}

// overflow stops a runaway recursion, and names the functions that take part.
func (m *Machine) overflow() {
	m.needChecks()
	callers := m.current.callers
	const sample = 200
	var names []string
	seen := map[int]bool{}
	for _, site := range callers[max(0, len(callers)-sample):] {
		if name := m.Sites[site].Func; seen[site] && site != 0 && !slices.Contains(names, name) {
			names = append(names, name)
		}
		seen[site] = true
	}
	slices.Sort(names)
	who := "a function calls itself"
	if len(names) == 1 {
		who = names[0] + " calls itself"
	} else if len(names) > 1 {
		who = strings.Join(names, " and ") + " call each other"
	}
	m.Fatal(protocol.StackOverflow, fmt.Sprintf("stack overflow: %s, and the recursion was %d calls deep without an end", who, len(callers)))
}
