package rt

import (
	"cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/race"
)

var raceKinds = [...]protocol.RaceKind{
	SharedObject: protocol.LibraryRace, sharedMap: protocol.MapRace, sharedGroup: protocol.GroupRace, sharedChannel: protocol.CloseRace,
}

func (m *Machine) reportRace(first, second race.Access[note]) {
	m.detector.Forget() // for a later Run, since the rest of this one is not watched
	r := &protocol.Race{}
	if first.Note.kind == second.Note.kind {
		r.Kind = raceKinds[first.Note.kind]
	}
	var best, other Place
	r.First, best = m.describe(first)
	r.Second, other = m.describe(second)
	// A read may be of much more than is raced on, such as a whole struct.
	if best.Guess && !other.Guess || best.Guess == other.Guess && !first.Write {
		best, other = other, best
	}
	if r.Variable = best.Variable; r.Kind == protocol.LibraryRace || r.Kind == protocol.GroupRace {
		r.Variable = cmp.Or(best.Object, best.Variable)
	}
	if r.Kind == "" && (best.Appends || other.Appends) {
		r.Kind = protocol.AppendRace
	}
	const longest = 80
	if name := []rune(r.Variable); len(name) > longest {
		r.Variable = string(name[:longest]) + "…"
	}
	if m.report.Race = r; m.Watch.Found != nil {
		m.Watch.Found(*r)
	}
}

func (m *Machine) describe(a race.Access[note]) (protocol.Access, Place) {
	place := m.Watch.places[a.Note.place-1]()
	access := protocol.Access{Goroutine: int(a.Note.goroutine), Write: a.Write, Atomic: a.Atomic, Place: protocol.Frame(m.Sites[place.Site])}
	if a.Note.locks {
		access.Holds = protocol.Lock
	} else if a.Note.readLocks {
		access.Holds = protocol.ReadLock
	}
	return access, place
}
