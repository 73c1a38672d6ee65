package rt

import (
	"container/list"
	"fmt"
	"runtime"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A scheduler takes the goroutines in the order in which they became ready,
// unless the Run's schedule chooses otherwise.
type scheduler struct {
	current  *goroutine
	main     *goroutine
	others   map[int]*goroutine // those that have not ended, by id
	ready    list.List          // of *goroutine
	newest   *goroutine         // the last that was started, if the tests ask for it to go first
	overtook bool               // the running goroutine got its turn in that way
	ringers  int                // among the ready

	started, hidden int // how many of each sort there have been, without main
	alive           int // of those that were started
	threadCount     int // goroutines that have a thread, other than main
	missedTurns     int // the Ticks in libraries since the last Yield or switch

	bubbles []*bubble // those that have not ended
	winding *winding  // nil but in a WindDown
	stopped chan *Stop
	ended   chan struct{} // closed to make every thread exit; nil until one waits
}

// wake makes a goroutine ready that is new or has been waiting.
func (m *Machine) wake(g *goroutine) {
	if g.waiting.over = true; g.waiting.restless {
		g.bubble.restless--
	}
	if m.strategy != nil {
		m.strategy.woken(g)
	}
	m.enqueue(g)
}

func (m *Machine) enqueue(g *goroutine) {
	g.queued = m.ready.PushBack(g)
	m.ringers += rank(g.ringer)
	if m.strategy != nil {
		m.strategy.add(g)
	}
}

func (m *Machine) dequeue(g *goroutine) {
	m.ready.Remove(g.queued)
	g.queued = nil
	m.ringers -= rank(g.ringer)
	if m.strategy != nil {
		m.strategy.remove(g)
	}
}

// oldest returns the goroutine that has been ready for longest. There must be one.
func (m *Machine) oldest() *goroutine { return m.ready.Front().Value.(*goroutine) }

// Yield lets the goroutines that are ready have a turn: under the zero schedule, all of them.
func (m *Machine) Yield() {
	m.missedTurns = 0
	m.ringAlarms()
	if m.ready.Len() == 0 {
		return
	}
	if m.strategy != nil {
		m.strategy.demote(m.current)
	}
	m.enqueue(m.current)
	m.park()
}

// Choice is a point of choice, where the schedule may give another goroutine its
// turn. The caller must be in a state that other goroutines may see.
func (m *Machine) Choice() {
	// A loop's fuel can run out in a library every time, where nobody is interrupted.
	const mostMissed = 3
	if m.missedTurns >= mostMissed {
		m.Yield()
	}
	if !m.isScheduled() {
		return
	}
	if g := m.chooseTurn(m.current); g != m.current {
		m.enqueue(m.current)
		m.switchTo(m.admit(g))
	}
}

// park blocks the running goroutine until it is woken and its turn comes.
func (m *Machine) park() { m.switchTo(m.next()) }

func (m *Machine) switchTo(next *goroutine) {
	if next == m.current {
		return
	}
	if m.ended == nil {
		m.ended = make(chan struct{})
	}
	g, ended := m.current, m.ended
	g.depth, g.line = *m.Depth, *m.Line
	m.resume(next)
	select {
	case <-g.turn:
	case <-ended:
		g.gone = true
		runtime.Goexit()
	}
}

// next takes a goroutine from the queue, letting time pass if there is none.
func (m *Machine) next() *goroutine {
	for m.ready.Len() == 0 {
		if m.stirBubble() {
			continue
		}
		if m.winding != nil {
			m.checkWinding()
		}
		if !m.skipToAlarm() {
			m.deadlock()
		}
	}
	if !m.isScheduled() {
		return m.admit(m.newestOrOldest())
	}
	return m.admit(m.chooseTurn(m.oldest()))
}

// newestOrOldest never lets two in a row overtake, so that each goroutine gets its turn.
func (m *Machine) newestOrOldest() *goroutine {
	g := m.newest
	m.newest = nil
	if m.overtook = g != nil && g.queued != nil && g != m.oldest() && m.ringers == 0 && !m.overtook; m.overtook {
		return g
	}
	return m.oldest()
}

// admit takes g from the queue, if the memory has room for its thread.
func (m *Machine) admit(g *goroutine) *goroutine {
	const goroutineBytes = 24 << 10
	if int64(m.threadCount) >= m.env.Memory/goroutineBytes {
		m.stop(&Stop{Reason: OutOfMemory, Cause: protocol.TooManyGoroutines, Message: fmt.Sprintf("%d goroutines are running at once", m.threadCount+1)})
	}
	m.dequeue(g)
	return g
}

func (m *Machine) deadlock() {
	m.needChecks()
	message := "all goroutines are asleep - deadlock!"
	if m.main.gone && len(m.others) == 0 {
		message = "no goroutines (main called runtime.Goexit) - deadlock!"
	}
	m.current.line = *m.Line
	stuck := slices.DeleteFunc(m.blocked(), func(g *goroutine) bool { return g.test == awaitsTests })
	m.report.Blocked, m.report.MoreBlocked = m.describeWaits(stuck)
	g := m.foremost()
	m.stop(&Stop{Reason: Crashed, Cause: protocol.Deadlock, Message: "fatal error: " + message, Trace: m.traceOf(g.callers, g.line)})
}
