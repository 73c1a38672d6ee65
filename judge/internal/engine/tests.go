package engine

import (
	"path"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// TestList says what a Source with Tests holds.
func (p *Program) TestList() protocol.TestList { return p.testList }

// Test runs the tests of a Source that has them, and reports each event as it
// happens. What the program prints is among the events, and not in the Outcome.
func (p *Program) Test(call protocol.Call, plan protocol.TestPlan, report func(protocol.TestEvent)) protocol.Outcome {
	call.Func, call.Resume = protocol.TestsFunc, false
	p.tests = &testLog{plan: &plan, report: report, program: path.Base(p.testPath) + ".test"}
	defer func() { p.tests = nil }()
	outcome := p.Call(call)
	if fault := outcome.Fault; fault != nil && fault.Cause == protocol.Exit && fault.Trace == nil && !p.tests.finished {
		p.UseChecks() // to say who cut the tests short
		outcome = p.Call(call)
	}
	return outcome
}

// A testLog reports each event once, however often the run is repeated in another form.
type testLog struct {
	program        string // its name in os.Args
	plan           *protocol.TestPlan
	report         func(protocol.TestEvent)
	seen, reported int // events
	finished       bool
}

// attach makes a run that starts afresh report to l, unless l is nil.
func (l *testLog) attach(env rt.Env) rt.Env {
	if l != nil {
		l.seen = 0
		env.Args = []string{l.program, "-test.paniconexit0", "-test.timeout=" + l.plan.Timeout.String()}
		env.Tests, env.Stdout, env.Stderr = rt.Tests{Plan: l.plan, Report: l.add}, l, l
	}
	return env
}

func (l *testLog) add(event protocol.TestEvent) {
	if l.seen++; l.seen > l.reported {
		l.reported, l.finished = l.seen, l.finished || event.Action == protocol.Finished
		l.report(event)
	}
}

func (l *testLog) Write(b []byte) (int, error) {
	const most = 1 << 20 // so that an event fits in a message
	for rest := b; len(rest) > 0; rest = rest[min(most, len(rest)):] {
		l.add(protocol.TestEvent{Action: protocol.Printed, Text: string(rest[:min(most, len(rest))])})
	}
	return len(b), nil
}
