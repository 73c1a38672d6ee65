package rt

import (
	"slices"
	"time"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A bubble is the goroutines of a synctest.Test. They have a clock of their own,
// which only moves when they all wait for each other or for it.
type bubble struct {
	now    time.Duration
	alarms heapOf[*alarm]

	caller  *goroutine // outside, waiting for the bubble to end
	waiter  *goroutine // in WaitInBubble, or nil
	members int
	// restless counts the members that are blocked in a way that the outside could end.
	restless int
	rootDone bool
}

func (b *bubble) time() time.Time {
	return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC).Add(b.now).Local()
}

// bubble returns that of the running goroutine, or nil.
func (m *Machine) bubble() *bubble {
	if m.current == nil {
		return nil
	}
	return m.current.bubble
}

// RunBubble runs root in a new bubble, and returns when all its goroutines have ended.
func (m *Machine) RunBubble(root func()) {
	g := m.current
	if g.bubble != nil {
		m.Raise(protocol.LibraryPanic, m.Bridge.FromNative("synctest.Run called from within a synctest bubble"))
	}
	b := &bubble{caller: g}
	m.bubbles, g.bubble = append(m.bubbles, b), b // for the root to inherit
	m.Start(root, func() { b.rootDone = true })
	g.bubble = nil
	m.Wait(protocol.BubbleWait, unsafe.Pointer(b))
	m.Did(protocol.BubbleWait, unsafe.Pointer(b))
	if b.members == 0 {
		return
	}
	m.needChecks()
	m.report.Blocked, m.report.MoreBlocked = m.describeWaits(slices.DeleteFunc(m.blocked(), func(g *goroutine) bool { return g.bubble != b }))
	if b.rootDone {
		m.throw(protocol.Deadlock, "deadlock: main bubble goroutine has exited but blocked goroutines remain")
	}
	m.throw(protocol.Deadlock, "deadlock: all goroutines in bubble are blocked")
}

// WaitInBubble is synctest.Wait.
func (m *Machine) WaitInBubble() {
	b := m.bubble()
	switch {
	case b == nil:
		m.Raise(protocol.LibraryPanic, m.Bridge.FromNative("goroutine is not in a bubble"))
	case b.waiter != nil:
		m.Raise(protocol.LibraryPanic, m.Bridge.FromNative("wait already in progress"))
	}
	b.waiter = m.current
	m.Wait(protocol.BubbleWait, unsafe.Pointer(b))
	m.Did(protocol.BubbleWait, unsafe.Pointer(b))
}

// rest is called when the running goroutine blocks or ends. If it is in a bubble,
// all that it has done comes before the end of a wait for that bubble.
func (m *Machine) rest() {
	g := m.current
	if g.bubble != nil && m.detector != nil {
		m.release(unsafe.Pointer(g.bubble), 0)
	}
	if g.waiting.restless = g.isRestless(); g.waiting.restless {
		g.bubble.restless++
	}
}

// isRestless reports whether g is in a bubble, and not what Go calls durably blocked.
func (g *goroutine) isRestless() bool {
	if g.bubble == nil {
		return false
	}
	if op := g.waiting.operation; op == protocol.Lock || op == protocol.ReadLock || op == protocol.Once {
		return true
	}
	return slices.ContainsFunc(g.waiting.offers, func(o offer) bool { return o.channel != nil && o.channel.bubble != g.bubble })
}

// stirBubble moves a bubble on, when no goroutine is ready. It reports whether one could be.
func (m *Machine) stirBubble() bool {
	i := slices.IndexFunc(m.bubbles, func(b *bubble) bool { return b.restless == 0 })
	if i < 0 {
		return false
	}
	switch b := m.bubbles[i]; {
	case m.ringInBubble(b):
	case b.waiter != nil:
		m.wake(b.waiter)
		b.waiter = nil
	case len(b.alarms) > 0 && !b.rootDone:
		b.now = b.alarms[0].at
	default:
		m.bubbles = slices.Delete(m.bubbles, i, i+1)
		m.wake(b.caller)
	}
	return true
}

// ringInBubble rings the alarms that are due, and reports whether there were any.
// Timers go first, so that a sleeper finds their channels ready.
func (m *Machine) ringInBubble(b *bubble) (rang bool) {
	var sleepers []*alarm
	for ; len(b.alarms) > 0 && b.alarms[0].at <= b.now; rang = true {
		a := b.alarms[0]
		if m.CancelAlarm(a.id); a.sleeper != nil {
			sleepers = append(sleepers, a)
		} else {
			m.ring(a)
		}
	}
	for _, a := range sleepers {
		m.ring(a)
	}
	return rang
}
