package rt

import (
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// This file is for TestPlan.Collide. On several processors a rare race does no harm, and a busy one nearly always does.

// A contention counts the writes that have raced since the program last slept.
type contention struct {
	writes int
	since  time.Duration // as clock.asked
}

func (m *Machine) collides() bool { return m.TestPlan() != nil && m.TestPlan().Collide }

// collide comes before a write that races. Now and then it does what Go would if two were made at one moment.
func (m *Machine) collide(kind Shared, interruptible bool) {
	const often = 500
	if m.contention.since != m.asked { // the other access may be long past
		m.contention = contention{since: m.asked}
		m.detector.Forget()
		return
	}
	if m.ready.Len() == 0 {
		return
	}
	if m.contention.writes++; m.contention.writes%often != 0 {
		return
	}
	if kind == sharedMap {
		m.Fatal(protocol.DataRace, "concurrent map writes")
	} else if kind == SharedMemory && interruptible {
		m.Yield() // so what is written is out of date
	}
}
