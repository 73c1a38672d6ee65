package rt

import (
	"io"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Tests are what a program that runs tests is asked to do, and where it reports.
type Tests struct {
	Plan   *protocol.TestPlan // nil for any other program
	Report func(protocol.TestEvent)
}

// TestPlan is nil unless the program runs tests.
func (m *Machine) TestPlan() *protocol.TestPlan { return m.env.Tests.Plan }

// ReportTest sends an event, apart from all that the program prints.
func (m *Machine) ReportTest(event protocol.TestEvent) {
	m.tracer.noteTest(event)
	m.env.Tests.Report(event)
}

// AllSteps returns the steps since the program started.
func (m *Machine) AllSteps() int64 { return m.elapsed() }

// RenewBudget lets the present Run use the whole of its Budget once more.
func (m *Machine) RenewBudget() {
	m.checkSteps(0)
	m.start, m.printed, m.halfwayDepth = m.elapsed(), 0, 0
	m.refuel()
}

// SetTimeout ends the run after d on the program's clock.
func (m *Machine) SetTimeout(d time.Duration) {
	m.AfterFunc(d, func() {
		if m.ready.Len() > 0 || len(m.alarms) > 0 { // or else it is a deadlock, which says more
			m.stop(&Stop{Reason: OutOfTime, Cause: protocol.TooSlow, Message: "panic: test timed out after " + d.String()})
		}
	})
}

// TracksLines reports whether Callers can answer without repeating the run.
func (m *Machine) TracksLines() bool { return m.Checked }

// Panicking reports whether the running goroutine's deferred calls run because of a panic.
func (m *Machine) Panicking() bool {
	p := m.current.panicking
	return p != nil && !p.recovered
}

// DivertStdout sends what the program prints to w, until restore is called.
func (m *Machine) DivertStdout(w io.Writer) (restore func()) {
	usual := m.stdout.w
	m.stdout.w = w
	return func() { m.stdout.w = usual }
}

// A testRole is what a goroutine does for package testing.
type testRole uint8

const (
	noTest testRole = iota
	runsTest
	awaitsTests // its subtests, or its turn after t.Parallel
)

// MarkTest says that the running goroutine runs a test, or else that it waits for other tests.
func (m *Machine) MarkTest(running bool) {
	if m.current.test = awaitsTests; running {
		m.current.test = runsTest
	}
}

// foremost returns the goroutine whose place tells most of a deadlock: that of
// the latest test, or else the main one.
func (m *Machine) foremost() *goroutine {
	latest := m.main
	for _, g := range m.others {
		if g.test == runsTest && g.id > latest.id {
			latest = g
		}
	}
	return latest
}

// FirstRace is nil until the present Run has found a race.
func (m *Machine) FirstRace() *protocol.Race { return m.report.Race }
