package rt

import (
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A winding is the allowance of a WindDown.
type winding struct {
	skips    int           // how often the clock may yet jump
	until    time.Duration // and how far
	hasSlept bool
}

// WindDown lets the goroutines that a Run has left run on, until none can or an
// allowance of steps and time is used up. It returns nil unless one of them
// crashes. The Run's report then lists all that are blocked, leaked or not.
// Only Leaks, Reset and Close may follow.
func (m *Machine) WindDown() *Stop {
	budget := m.budget
	budget.Steps = 100_000 + 500*int64(m.alive)
	m.startMeter(budget)
	m.winding = &winding{skips: 250 + 4*m.alive, until: m.uptime() + time.Hour}
	m.thread(func() { m.resume(m.next()) }, nil)
	switch stop := <-m.stopped; {
	case stop == nil || stop.Reason == OutOfSteps || stop.Reason == OutOfMemory || stop.Reason == OutOfOutput:
	case m.winding.hasSlept && (stop.Reason == Exited || stop.Cause == protocol.OwnPanic):
		// That is a watchdog, and in Go the process would have ended before it woke.
	default:
		return stop
	}
	m.current.line = *m.Line
	m.report.Blocked, m.report.MoreBlocked = m.describeWaits(m.blocked())
	return nil
}

// checkWinding ends a WindDown in which no goroutine is ready, unless the clock may jump.
func (m *Machine) checkWinding() {
	w := m.winding
	if w.skips--; w.skips < 0 || m.alive == 0 || len(m.alarms) == 0 || m.alarms[0].at > w.until {
		m.stop(nil)
	}
	w.hasSlept = true
}
