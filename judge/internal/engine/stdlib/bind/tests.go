package bind

import (
	"io"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Tester is what package testing needs of the engine.
type Tester interface {
	// TestPlan is nil unless the program runs tests. Only then may ReportTest be called.
	TestPlan() *protocol.TestPlan
	ReportTest(protocol.TestEvent)
	// AllSteps returns the steps since the program started.
	AllSteps() int64
	// RenewBudget makes the limits on steps and output start again.
	RenewBudget()
	// SetTimeout ends the run after d on the program's clock.
	SetTimeout(d time.Duration)
	// TracksLines reports whether Callers can answer without repeating the run.
	TracksLines() bool
	// Panicking reports whether deferred calls are running because of a panic.
	Panicking() bool
	// MarkTest says that the running goroutine runs a test, or else that it waits for other tests.
	MarkTest(running bool)
	// FirstRace is nil until a race is found.
	FirstRace() *protocol.Race
	DivertStdout(w io.Writer) (restore func())
}
