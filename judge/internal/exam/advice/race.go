package advice

import (
	"fmt"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Accesses shows the two sides of a data race, and says what to do.
func Accesses(r protocol.Race) (deeds []Deed, advice string) {
	for _, a := range []protocol.Access{r.First, r.Second} {
		deeds = append(deeds, Deed{a.Goroutine, deed(r.Kind, a), a.Place})
	}
	return deeds, raceRemedy(r)
}

func deed(kind protocol.RaceKind, a protocol.Access) string {
	read, write := "reads it", "writes it"
	switch kind {
	case protocol.GroupRace:
		read, write = "adds to it", "waits for it"
	case protocol.CloseRace:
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
