package rt

import (
	"maps"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Goroutines returns what the goroutines did in the latest Run.
func (m *Machine) Goroutines() protocol.Goroutines {
	report := m.report
	if report.Started = m.started; m.started > 0 {
		report.Story = slices.Concat(m.opening, m.ending[max(0, len(m.ending)-endingEvents):])
	}
	return report
}

// A story keeps the first events of a Run, and at least the last ones.
type story struct{ opening, ending []protocol.Event }

const openingEvents, endingEvents = 500, 1500

// tell adds an event of the running goroutine's to the story, if that is wanted.
func (m *Machine) tell(event protocol.Event) {
	m.tracer.noteMeeting(event)
	if !m.budget.Tell || m.current.id < 0 {
		return
	}
	event.Goroutine, event.Place = m.current.id, protocol.Frame(m.Sites[m.here()])
	if len(m.opening) < openingEvents {
		m.opening = append(m.opening, event)
	} else if m.ending = append(m.ending, event); len(m.ending) == 2*endingEvents {
		m.ending = slices.Delete(m.ending, 0, endingEvents)
	}
}

// isBlocked reports whether g waits for something other than the end of a Sleep.
func (g *goroutine) isBlocked() bool {
	return g.waiting.operation != "" && g.waiting.operation != protocol.Sleep && !g.waiting.over
}

// blocked lists the program's goroutines that are blocked, by number.
func (m *Machine) blocked() (all []*goroutine) {
	for _, id := range append([]int{mainID}, slices.Sorted(maps.Keys(m.others))...) {
		if g := m.find(id); id > 0 && g.isBlocked() {
			all = append(all, g)
		}
	}
	return all
}

// describeWaits describes a few of the blocked goroutines, and counts the rest.
// A crowd that waits in one place does not push out one that waits in another.
func (m *Machine) describeWaits(blocked []*goroutine) (waits []protocol.Wait, more int) {
	const most = 8
	var repeats []protocol.Wait
	seen := map[protocol.Wait]bool{}
	for _, g := range blocked {
		kind := protocol.Wait{For: g.waiting.operation, Place: protocol.Frame(m.Sites[g.place(g.line)]), Start: protocol.Frame(m.Sites[g.origin])}
		w := kind
		if w.Goroutine = g.id; !seen[kind] {
			seen[kind], waits = true, append(waits, w)
		} else if len(repeats) < most {
			repeats = append(repeats, w)
		}
	}
	waits = append(waits, repeats...)[:min(most, len(blocked))]
	sorting.Sort(waits, func(a, b protocol.Wait) int { return a.Goroutine - b.Goroutine })
	return waits, len(blocked) - len(waits)
}
