// Package engine runs checked Go source on yaegi, in the present process.
//
// A program is first run in a quick form, which neither checks its operations
// nor tracks its lines. If that panics, a checked form repeats the run, which is
// deterministic, to say how and where. Both forms count the same steps.
package engine

import (
	"bytes"
	"errors"
	"runtime"
	"strings"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A Program is source that compiles. It serves one goroutine at a time.
type Program struct {
	source    protocol.Source
	typed     *typecheck.Program
	unit      *lower.Unit
	memory    int64
	goVersion string
	testPath  string // of the package under test
	snippet   *typecheck.Snippet
	instances map[instanceKey]*instance
	// checked says that calls use the checked form, and observedChecked that
	// observed calls do. A panic in one sort of call does not slow the other down.
	checked, observedChecked bool
	// apart says that a call has gone too deep, or kept too much, for the usual form. framed says that it has again.
	apart, framed bool
	// history holds the calls since the package was last initialised.
	history []protocol.Call
	// observed says that they have run in the observed form, which holds their state.
	observed bool
	// watched says the same of the watched form. A call that looks for races uses
	// that only once the program is known to be concurrent: to start goroutines.
	watched, concurrent bool
	// holding says that calls use the holding form, while findLeaks repeats them.
	holding  bool
	streams  streams
	running  running
	testList protocol.TestList
	tests    *testLog // nil unless tests are running
	tracing  *tracing // nil unless it is the copy that a trace is made of
}

type instanceKey struct {
	entry string
	form  lower.Form
}

// Compile checks src. memory is the limit, in bytes, of the present process.
func Compile(src protocol.Source, memory int64) (*Program, []protocol.Diagnostic) {
	pkg, problems := typecheck.Check(src)
	if len(problems) > 0 {
		return nil, problems
	}
	unit := lower.Build(pkg)
	return &Program{
		source: src, typed: pkg, unit: unit, testList: pkg.TestList, testPath: pkg.Types.Path(), memory: memory, goVersion: src.GoVersion, snippet: pkg.Snippet,
		checked: unit.Recovers, observedChecked: unit.Recovers, instances: map[instanceKey]*instance{},
	}, nil
}

// UseChecks makes every later call use the checked form.
func (p *Program) UseChecks() {
	p.Close()
	p.checked, p.observedChecked = true, true
}

// useFrames gives each later call a frame of its own. The second time, it also puts the variables there.
func (p *Program) useFrames() {
	p.Close()
	p.apart, p.framed = true, p.apart
}

// form is the one that a call uses, if it is observed or if it is not.
func (p *Program) form(observed bool) lower.Form {
	if p.holding {
		return holdingForm
	}
	if observed {
		return lower.Form{Checked: p.observedChecked, Observed: true, Watched: p.watched, Apart: p.apart, Framed: p.framed}
	}
	return lower.Form{Checked: p.checked, Watched: p.watched, Apart: p.apart, Framed: p.framed}
}

// dropQuickForm is UseChecks for only the observed calls, or only the others.
func (p *Program) dropQuickForm(observed bool) {
	for key, in := range p.instances {
		if key.form.Observed == observed && !key.form.Checked {
			in.Machine.Close()
			delete(p.instances, key)
		}
	}
	if observed {
		p.observedChecked = true
	} else {
		p.checked = true
	}
}

// Close ends the goroutines that the program has left.
func (p *Program) Close() {
	for _, in := range p.instances {
		in.Machine.Close()
	}
	clear(p.instances)
}

func (p *Program) instance(entry string, observed bool) (*instance, *protocol.Fault) {
	key := instanceKey{entry, p.form(observed)}
	if p.instances[key] == nil {
		in, err := newInstance(p.unit, entry, key.form)
		if err != nil {
			fault := &protocol.Fault{Kind: protocol.JudgeError, Message: err.Error()}
			if construct := (*lower.UnsupportedError)(nil); errors.As(err, &construct) && construct.Site.Line != 0 {
				fault.Trace = []protocol.Frame{protocol.Frame(construct.Site)}
			}
			return nil, fault
		}
		p.instances[key] = in
	}
	return p.instances[key], nil
}

// CompileAhead compiles what a call of a function begins with. If that fails, the call will say so.
func (p *Program) CompileAhead(entry string, observed bool) {
	if in, fault := p.instance(entry, observed); fault == nil {
		in.Flat.Compile(append([]string{in.Entry}, in.Inits...))
	}
}

// Call runs one function. The outcome's Seen is good until the next Call.
func (p *Program) Call(call protocol.Call) protocol.Outcome {
	if !call.Resume || len(p.history) == 0 || p.history[0].Func != call.Func {
		clear(p.history)
		call.Resume, p.history, p.observed, p.watched = false, p.history[:0], false, false
	}
	p.history = append(p.history, call)
	if call.Trace != (trace.Window{}) {
		defer func() { p.history = nil }() // this program's state has not kept up
		return p.trace(call.Trace)
	}
	pending := p.history[len(p.history)-1:]
	if before := len(p.history) - 2; before >= 0 && p.history[before].FindLeaks { // winding down may have changed the state
		p.history[before].FindLeaks, pending = false, p.history
	}
	observe := call.Observe || call.ListForks
	if observe && !p.observed { // the observed form must first catch up
		p.observed, pending = true, p.history
	}
	if call.FindRaces && p.concurrent && !p.watched {
		p.watched, pending = true, p.history
	}
	outcome := p.run(pending)
	if outcome.Fault != nil && outcome.Fault.Cause == protocol.TooManyGoroutines && len(outcome.Goroutines.Switches) > 0 && p.tests == nil {
		// The schedule kept more goroutines under way than the judge has room for, which is no fault of the program's.
		p.history[len(p.history)-1].Schedule = protocol.Schedule{}
		outcome = p.run(p.history)
	}
	if g := &outcome.Goroutines; outcome.Fault == nil && g.Blocked != nil {
		g.Blocked, g.MoreBlocked = p.findLeaks()
	}
	if !call.FindRaces {
		outcome.Goroutines.Race = nil
	}
	if !observe {
		outcome.Seen = protocol.Observation{}
	}
	if call.ListForks {
		outcome.Seen.Forks = p.unit.Forks()
	}
	return outcome
}

// run makes the last calls of the history, and returns the outcome of the very last.
func (p *Program) run(pending []protocol.Call) protocol.Outcome {
	outcome, lacks := p.attemptAll(pending)
	for ; lacks != nothing; outcome, lacks = p.attemptAll(p.history) {
		switch lacks {
		case watching:
			p.watched = true
		case frames:
			p.useFrames()
		default:
			p.dropQuickForm(p.observed)
		}
		if p.apart { // the run was large, and the next needs its memory
			runtime.GC()
		}
	}
	return outcome
}

// A lack is why a call must be repeated in another form.
type lack int

const (
	nothing lack = iota
	checks
	watching
	frames
)

// attemptAll returns the outcome of the last call, unless one needs another form.
func (p *Program) attemptAll(calls []protocol.Call) (outcome protocol.Outcome, lacks lack) {
	for _, call := range calls {
		if outcome, lacks = p.attempt(call); lacks != nothing {
			break
		}
	}
	return outcome, lacks
}

// running is what passes to the program's main goroutine and back. As variables of a closure, they would be allocated at each call.
type running struct {
	call    protocol.Call
	outcome protocol.Outcome
}

// streams are those of the call under way. A package that is resumed keeps the
// os.Stdout that it had, so the machine is given this, and its fields change.
type streams struct {
	stdin       strings.Reader
	stdout, all bytes.Buffer
}

// Write is the standard output.
func (s *streams) Write(b []byte) (int, error) {
	s.all.Write(b)
	return s.stdout.Write(b)
}

func (p *Program) attempt(call protocol.Call) (outcome protocol.Outcome, lacks lack) {
	in, fault := p.instance(call.Func, p.observed)
	if fault != nil {
		return protocol.Outcome{Fault: fault}, nothing
	}
	s := &p.streams
	s.stdin.Reset(call.Stdin)
	s.stdout.Reset()
	s.all.Reset()
	fresh := !call.Resume || in.stopped
	if fresh {
		in.reset(p.tests.attach(rt.Env{
			Seed: call.Seed, Args: append([]string{"solution"}, call.CommandLine...), System: call.System, Memory: p.memory,
			Stdin: &s.stdin, Stdout: s, Stderr: &s.all, GoVersion: p.goVersion,
		}))
	}
	budget := budgetOf(call)
	if p.tracing != nil && !p.holding {
		budget.Trace = p.tracing.selection
		defer func() { p.tracing.trace, p.tracing.steps = in.Tracer.Trace() }()
	}
	p.running.call = call
	stop := in.Machine.Run(budget, func() {
		if fresh {
			in.initialise()
		}
		p.running.outcome = p.invoke(in, &p.running.call)
	})
	outcome, p.running = p.running.outcome, running{}
	if stop == nil && budget.Steps > 0 && in.Machine.Steps() > budget.Steps {
		stop = &rt.Stop{Reason: rt.OutOfSteps} // since the last time that the program looked
	}
	if in.stopped = stop != nil; in.stopped {
		outcome = stoppedOutcome(stop, call)
	}
	outcome.Stdout, outcome.Output, outcome.Steps = s.stdout.String(), s.all.String(), in.Machine.Steps()
	if call.WantFiles {
		outcome.Files = in.Machine.System().Files()
	}
	outcome.Goroutines = in.Machine.Goroutines()
	if in.Recorder != nil {
		outcome.Seen = in.Recorder.Take(in.Machine.Sites)
	}
	if call.FindLeaks && stop == nil && call.Func != "main" && in.Machine.NumGoroutine() > 1 {
		stop = in.windDown(call, &outcome, p.holding)
	}
	switch {
	case stop != nil && stop.Reason == rt.NeedsWatch:
		lacks = watching
	case stop != nil && stop.Reason == rt.NeedsFrames:
		lacks = frames
	case !in.Machine.Checked && (len(outcome.Goroutines.Story) > 0 || stop != nil && stop.Reason == rt.NeedsChecks):
		lacks = checks
	}
	p.concurrent = p.concurrent || lacks == watching || outcome.Goroutines.Started > 0
	return outcome, lacks
}

func budgetOf(call protocol.Call) rt.Budget {
	return rt.Budget{
		Steps: call.Limits.Steps, Output: call.Limits.Output, FullCost: call.FullCost,
		Schedule: call.Schedule, Tell: call.Tell, FindRaces: call.FindRaces,
	}
}
