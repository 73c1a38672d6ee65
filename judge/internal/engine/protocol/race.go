package protocol

// A Race is two accesses to one variable, of which neither waits for the other.
type Race struct {
	Variable      string // as the source writes it at an access: "c.n", "results[i]"
	Kind          RaceKind
	First, Second Access
}

// A RaceKind says what is raced on. It is empty for a variable, a field or an element.
type RaceKind string

// The other kinds.
const (
	MapRace     RaceKind = "map"
	AppendRace  RaceKind = "append"  // a slice that one of the two appends to
	LibraryRace RaceKind = "library" // a library's value, such as a strings.Builder
	GroupRace   RaceKind = "group"   // a WaitGroup: its first Add reads, and Wait writes
	CloseRace   RaceKind = "close"   // a channel: a send reads, and close writes
)

// An Access is a read or a write.
type Access struct {
	Goroutine int
	Write     bool
	Atomic    bool // it was made by sync/atomic
	// Holds is Lock if the goroutine held a mutex, or else ReadLock if it held one for reading.
	Holds Operation
	// Place is in the student's or the level's code, also where a library made the access.
	Place Frame
}
