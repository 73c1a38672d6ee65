package rt

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A chooser makes the choices of a schedule. Each has a usual answer, that of the
// zero schedule, and any other is recorded as a switch.
type chooser struct {
	planned  map[point]int // the To of each switch that was asked for
	strategy *strategy     // nil unless the schedule has a seed
}

// A point is where a switch is made.
type point struct {
	from, at int
	kind     protocol.SwitchKind
}

// mostSwitches keeps the record small enough to send. From there on a Run follows the zero schedule.
const mostSwitches = 1 << 16

// follow sets the schedule of a Run.
func (m *Machine) follow(schedule protocol.Schedule) {
	m.chooser = chooser{}
	if schedule.Seed == 0 && len(schedule.Switches) == 0 {
		return
	}
	for _, g := range m.others { // those that earlier Runs have left
		g.points, g.standing = 0, standing{}
	}
	if schedule.Seed == 0 {
		m.planned = make(map[point]int, len(schedule.Switches))
		for _, s := range schedule.Switches {
			m.planned[point{s.From, s.At, s.Kind}] = s.To
		}
		return
	}
	m.strategy = newStrategy(schedule.Seed)
	m.strategy.woken(m.main)
	for e := m.ready.Front(); e != nil; e = e.Next() {
		m.strategy.woken(e.Value.(*goroutine))
		m.strategy.add(e.Value.(*goroutine))
	}
}

// isScheduled reports whether any choice can differ from the usual one.
func (m *Machine) isScheduled() bool { return m.started > 0 && (m.strategy != nil || m.planned != nil) }

// decide makes one choice: by the strategy, or as planned if that is possible.
func (m *Machine) decide(kind protocol.SwitchKind, usual int, byStrategy func() int, isPossible func(to int) bool) int {
	g := m.current
	at := point{g.id, g.points, kind}
	g.points++
	chosen := usual
	if m.strategy != nil {
		chosen = byStrategy()
	} else if to, ok := m.planned[at]; ok && isPossible(to) {
		chosen = to
	}
	if chosen != usual {
		m.report.Switches = append(m.report.Switches, protocol.Switch{From: at.from, At: at.at, Kind: kind, To: chosen})
		if len(m.report.Switches) == mostSwitches {
			m.chooser = chooser{}
		}
	}
	return chosen
}

// chooseTurn returns usual or a goroutine that is ready. None overtakes a ringer,
// since in Go a timer's channel is ready as soon as its time has come.
func (m *Machine) chooseTurn(usual *goroutine) *goroutine {
	byStrategy := func() int {
		if m.ready.Len() == 0 {
			return usual.id
		}
		return m.strategy.next(usual, m.oldest(), len(m.others)).id
	}
	return m.find(m.decide(protocol.Turn, usual.id, byStrategy, func(to int) bool {
		g := m.find(to)
		return g != nil && g.queued != nil && (g.ringer || m.ringers == 0)
	}))
}

// chooseCase returns one of the cases of a select that are ready: usually the first.
func (m *Machine) chooseCase(ready []int) int {
	if len(ready) == 1 || !m.isScheduled() {
		return ready[0]
	}
	byStrategy := func() int { return ready[m.strategy.random.IntN(len(ready))] }
	return m.decide(protocol.Case, ready[0], byStrategy, func(to int) bool { return slices.Contains(ready, to) })
}

// chooseTogether reports whether alarms that were set for equally long ring at once.
func (m *Machine) chooseTogether() bool {
	byStrategy := func() int { return min(1, m.strategy.random.IntN(8)) }
	return m.isScheduled() && m.decide(protocol.Together, 0, byStrategy, func(to int) bool { return to == 1 }) == 1
}
