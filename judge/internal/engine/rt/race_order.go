package rt

import (
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/race"
)

// This file is Go's memory model: which operations put one goroutine's accesses before another's.

// A racer is what the search for races keeps for one goroutine.
type racer struct {
	past             *race.Goroutine
	starter          int // the goroutine for which a hidden one works
	place            int // while it does not run
	meetings         int
	locks, readLocks int // that it holds
}

// visibleID is the number by which the program knows a goroutine's work.
func (g *goroutine) visibleID() int {
	if g.id < 0 {
		return g.racer.starter
	}
	return g.id
}

// needWatch comes before the program gets another goroutine of its own.
func (m *Machine) needWatch() {
	if m.budget.FindRaces && !m.Watch.On {
		m.stop(&Stop{Reason: NeedsWatch})
	}
}

// mainRacer begins a Run.
func (m *Machine) mainRacer() racer {
	if m.Watch.On {
		*m.Watch.Place = Guarded
	}
	return racer{past: &m.mainPast}
}

// fork returns the racer of a goroutine that comes after all that the running one has done.
func (m *Machine) fork() racer {
	if !m.Watch.On {
		return racer{}
	}
	if m.detector == nil {
		const share = 8 // of the memory
		m.detector = race.New[note](m.env.Memory / share)
	}
	child := racer{past: new(race.Goroutine), starter: m.current.visibleID()}
	m.precede(&m.current.racer, &child)
	return child
}

// switchPlace comes before g takes over from the running goroutine.
func (m *Machine) switchPlace(g *goroutine) {
	if place := m.Watch.Place; m.Watch.On {
		m.current.racer.place = *place
		*place = g.racer.place
		m.switches++
	}
}

// atThisPlace returns f for a go or defer statement, so that its accesses count as that statement's.
func (m *Machine) atThisPlace(f func()) func() {
	place := m.Watch.Place
	if !m.Watch.On {
		return f
	}
	statement := *place
	return func() {
		*place = statement
		f()
	}
}

// The parts of an object, besides 0 and the places in a channel's buffer.
const (
	readersPart = -1 - iota
	closedPart
)

func (m *Machine) acquire(object unsafe.Pointer, part int) {
	m.current.racer.meetings++
	m.detector.Acquire(m.current.racer.past, race.Signal{Object: object, Part: part})
}

func (m *Machine) release(object unsafe.Pointer, part int) {
	m.current.racer.meetings++
	m.detector.Release(m.current.racer.past, race.Signal{Object: object, Part: part})
}

func (m *Machine) precede(first, then *racer) {
	first.meetings++
	then.meetings++
	m.detector.Precede(first.past, then.past)
}

// order is the part of Did that concerns races.
func (m *Machine) order(operation protocol.Operation, object unsafe.Pointer) {
	if !m.Watch.On || object == nil {
		return
	}
	defer m.current.racer.countLocks(operation)
	if m.detector == nil {
		return
	}
	switch operation {
	case protocol.Lock:
		m.acquire(object, 0)
		m.acquire(object, readersPart)
		m.Touch(Delegated, object, 1, false) // races with an assignment to the mutex
	case protocol.ReadLock, protocol.GroupWait, protocol.CondWait, protocol.Once, protocol.BubbleWait:
		m.acquire(object, 0)
	case protocol.Unlock, protocol.GroupDone, protocol.CondSignal, protocol.OnceDone:
		m.release(object, 0)
	case protocol.ReadUnlock:
		m.release(object, readersPart)
	case protocol.AtomicLoad, protocol.AtomicStore:
		stores := operation == protocol.AtomicStore
		m.acquire(object, 0)
		if m.touch(Delegated, object, 1, race.Access[note]{Write: stores, Atomic: true}); stores {
			m.release(object, 0)
		}
	case protocol.Close:
		m.orderClose((*Chan)(object))
	default: // for a send or a receive, see orderOffer
	}
}

// countLocks serves only the advice, which can be off where one goroutine unlocks for another.
func (r *racer) countLocks(operation protocol.Operation) {
	switch operation {
	case protocol.Lock:
		r.locks++
	case protocol.Unlock:
		r.locks = max(0, r.locks-1)
	case protocol.ReadLock:
		r.readLocks++
	case protocol.ReadUnlock:
		r.readLocks = max(0, r.readLocks-1)
	default:
	}
}

// touchChannel records a send as a read and a close as a write. A library that does either knows that it may.
func (m *Machine) touchChannel(c *Chan, write bool) {
	if m.Watching() && c != nil && *m.Watch.Place != Guarded {
		m.TouchObject(unsafe.Pointer(c), sharedChannel, write)
	}
}

func (m *Machine) touchSends(offers []offer) {
	for i := range offers {
		if offers[i].send {
			m.touchChannel(offers[i].channel, false)
		}
	}
}

func (m *Machine) orderClose(c *Chan) {
	if c.closed { // the panic says it all
		return
	}
	m.touchChannel(c, true)
	m.release(unsafe.Pointer(c), closedPart)
	for waiting := c.receivers.Front(); waiting != nil; waiting = waiting.Next() {
		m.precede(&m.current.racer, &waiting.Value.(*offer).selection.goroutine.racer)
	}
}

// orderOffer comes before an offer is completed.
func (m *Machine) orderOffer(o *offer) {
	if m.detector == nil {
		return
	}
	c, self := o.channel, &m.current.racer
	var partner *racer
	if waiting := (&offer{channel: c, send: !o.send}).queue().Front(); waiting != nil {
		partner = &waiting.Value.(*offer).selection.goroutine.racer
	}
	// Each place in the buffer has a send, its receive, the send that waits for that room, and so on.
	use := func(r *racer, at int) {
		if r != nil {
			r.meetings++
			m.detector.Exchange(r.past, race.Signal{Object: unsafe.Pointer(c), Part: at % c.capacity})
		}
	}
	switch {
	case c.closed && (o.send || len(c.buffer) == 0):
		m.acquire(unsafe.Pointer(c), closedPart)
	case c.capacity == 0:
		m.precede(self, partner)
		m.precede(partner, self)
	case o.send && partner == nil:
		use(self, c.received+len(c.buffer))
	default:
		use(self, c.received)
		use(partner, c.received)
		c.received++
	}
}
