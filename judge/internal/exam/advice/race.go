package advice

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Race explains a data race. The body has a line for each access, and then what
// to do. line returns the source at a place, or "" if that is not to be shown.
// The result holds the student's text, which the caller must make safe to print.
func Race(r protocol.Race, line func(protocol.Frame) string) (headline string, body []string) {
	var deeds, places [2]string
	accesses := [2]protocol.Access{r.First, r.Second}
	for i, a := range accesses {
		deeds[i] = fmt.Sprintf("goroutine %d %s", a.Goroutine, deed(r.Kind, a))
		places[i] = fmt.Sprintf("%s:%d", a.Place.File, a.Place.Line)
	}
	widest := func(pair [2]string) int { return max(safetext.Width(pair[0]), safetext.Width(pair[1])) }
	for i, a := range accesses {
		row := safetext.Pad(deeds[i], widest(deeds)) + "   " + safetext.Pad(places[i], widest(places)) + "    " + strings.TrimSpace(line(a.Place))
		body = append(body, strings.TrimSpace(row))
	}
	return "data race on " + r.Variable, append(body, raceRemedy(r))
}

func deed(kind protocol.RaceKind, a protocol.Access) string {
	read, write := "reads it", "writes it"
	if kind == protocol.GroupRace {
		read, write = "adds to it", "waits for it"
	} else if kind == protocol.CloseRace {
		read, write = "sends on it", "closes it"
	}
	if a.Write {
		return write
	}
	return read
}

func raceRemedy(r protocol.Race) string {
	const unordered = "Nothing makes one of these wait for the other. "
	a, b := r.First, r.Second
	if a.Holds == "" {
		a, b = b, a
	}
	switch {
	case r.Kind == protocol.GroupRace:
		return "Wait may come first, and find nothing to wait for. Call Add before the go statement, not inside the goroutine."
	case r.Kind == protocol.CloseRace:
		return "The close may come first, and then the send panics. Close it only when every sender has finished, as after a WaitGroup's Wait."
	case a.Write && a.Holds == protocol.ReadLock || b.Write && b.Holds == protocol.ReadLock:
		return "Several goroutines can hold RLock at once, so it is only for reading. Use Lock where you write."
	case b.Holds != "":
		return "Each holds a mutex, but not the same one, so neither waits. Share one mutex, and pass it by pointer: a copy is another mutex."
	case a.Holds != "":
		return fmt.Sprintf("Goroutine %d holds a mutex here, but goroutine %d does not. Hold the same mutex for every read and write.", a.Goroutine, b.Goroutine)
	case a.Atomic || b.Atomic:
		return "Only one of these uses sync/atomic. Use it for every read and write, or guard them all with a sync.Mutex."
	case r.Kind == protocol.MapRace:
		return unordered + "A map is not safe to share, even with different keys. Guard it with a sync.Mutex."
	case r.Kind == protocol.AppendRace:
		return unordered + "An append changes the slice. Guard it with a sync.Mutex, or give each goroutine an element of its own."
	case r.Kind == protocol.LibraryRace:
		return unordered + "This type is not safe to share. Guard it with a sync.Mutex, or give each goroutine its own."
	}
	return unordered + "Guard it with a sync.Mutex, or use a channel."
}
