package advice

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Order is the advice for a failure that only some orders of the goroutines show.
const Order = "Go may switch between goroutines at any moment, so every order must give the right answer. " +
	"Steps that belong together need one lock around them all, and a result is ready only when you have waited for it."

var doing = map[protocol.Operation]string{
	protocol.Send:        "sends",
	protocol.Receive:     "receives",
	protocol.Select:      "selects",
	protocol.Close:       "closes a channel",
	protocol.Lock:        "locks",
	protocol.Unlock:      "unlocks",
	protocol.ReadLock:    "locks for reading",
	protocol.ReadUnlock:  "unlocks",
	protocol.GroupAdd:    "calls Add",
	protocol.GroupDone:   "calls Done",
	protocol.GroupWait:   "is past Wait",
	protocol.CondWait:    "wakes",
	protocol.CondSignal:  "signals",
	protocol.Once:        "calls Do",
	protocol.AtomicLoad:  "reads",
	protocol.AtomicStore: "writes",
}

// Story tells in a few lines how a failing run departs from the usual one, in
// the code for which own holds.
func Story(failing, usual []protocol.Event, own func(protocol.Frame) bool) []Deed {
	const before, mostLines = 2, 10
	all, expected := deedsOf(failing, own), deedsOf(usual, own)
	same := 0
	for same < min(len(all), len(expected)) && all[same] == expected[same] {
		same++
	}
	from := max(0, min(same-before, len(all)-mostLines))
	// What led up to it matters only for the goroutines that take part.
	for from < same && same < len(all) && !slices.ContainsFunc(all[same:], func(d Deed) bool { return d.Goroutine == all[from].Goroutine }) {
		from++
	}
	return all[from:min(len(all), from+mostLines)]
}

// deedsOf leaves out a wait that comes to an end, and an Add before a go statement.
func deedsOf(events []protocol.Event, own func(protocol.Frame) bool) (deeds []Deed) {
	next := map[int]protocol.Event{} // of each goroutine
	for _, event := range slices.Backward(events) {
		does, then := doing[event.Did], next[event.Goroutine]
		next[event.Goroutine] = event
		if does == "" || !own(event.Place) || event.Blocked && then.Resumed || event.Did == protocol.GroupAdd && then.Did == protocol.Start {
			continue
		}
		if event.Blocked {
			does = waiting(event.Did)
		}
		deeds = append(deeds, Deed{event.Goroutine, does, event.Place})
	}
	slices.Reverse(deeds)
	return slices.Compact(deeds)
}
