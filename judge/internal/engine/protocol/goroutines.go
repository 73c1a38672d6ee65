package protocol

// A Schedule decides which goroutine runs, wherever Go leaves that open. Under
// the zero Schedule each runs until it waits, and they take turns in the order
// in which they became ready.
type Schedule struct {
	// Seed, unless it is 0, makes the choices at random.
	Seed uint64
	// Switches, if there is no Seed, are where the choices depart from the zero
	// Schedule's. Any list will do: a Switch that cannot be made is passed over.
	Switches []Switch
}

// A Switch is one choice in a Schedule. It is placed by a goroutine's own
// progress, so that it keeps its meaning when other switches are left out.
type Switch struct {
	From int // the goroutine that was running
	At   int // how many points of choice it had passed
	Kind SwitchKind
	To   int
}

// A SwitchKind says what a Switch chooses.
type SwitchKind uint8

// The kinds of Switch.
const (
	Turn     SwitchKind = iota // goroutine To runs next
	Case                       // a select takes its case To, counted from 0
	Together                   // alarms that were set for equally long ring at once
)

// Goroutines is what the goroutines of a call did. They are numbered in the
// order in which they start, from 1 for the one that makes the call.
type Goroutines struct {
	// Started counts those that were started. If it is 0, no Schedule matters.
	Started int
	// Switches repeat this run, if its Schedule had a Seed or any Switches.
	Switches []Switch
	// Race is the first data race, for Call.FindRaces. It does not stop the call.
	// Looking for it changes neither answers nor steps, and goes with Observe. A
	// call that resumes can race with the goroutines of the calls before it.
	Race *Race
	// Blocked lists the first few goroutines that wait for ever: after a
	// Deadlock, and for Call.FindLeaks those that the call has leaked.
	Blocked []Wait
	// MoreBlocked counts those that Blocked leaves out.
	MoreBlocked int
	// Story is set for Call.Tell. A very long one keeps its start and its end.
	Story []Event
}

// A Wait is a goroutine that is blocked.
type Wait struct {
	Goroutine int
	For       Operation
	Place     Frame // the innermost in the student's or the level's code
	Start     Frame // its go statement, or the call that started it; zero for goroutine 1
}

// An Event is an operation on which goroutines meet.
type Event struct {
	Goroutine int
	Did       Operation
	Blocked   bool // it had to wait, and an Event with Resumed tells when it went on
	Resumed   bool
	Place     Frame
}

// An Operation is something that a goroutine can wait for, or that lets another go on.
type Operation string

// The operations.
const (
	Start         Operation = "start" // a go statement
	End           Operation = "end"
	Send          Operation = "send"
	Receive       Operation = "receive"
	NilChannelUse Operation = "nil channel"
	Select        Operation = "select"
	Close         Operation = "close"
	Lock          Operation = "lock"
	Unlock        Operation = "unlock"
	ReadLock      Operation = "read lock"
	ReadUnlock    Operation = "read unlock"
	GroupAdd      Operation = "group add"
	GroupDone     Operation = "group done"
	GroupWait     Operation = "group wait"
	CondWait      Operation = "cond wait"
	CondSignal    Operation = "cond signal"
	Once          Operation = "once"          // entering Do, after any call that is under way
	OnceDone      Operation = "once done"     // the function of the first Do has ended
	AtomicLoad    Operation = "atomic load"   // also a read of a sync.Map, a sync.Pool or a context
	AtomicStore   Operation = "atomic store"  // or any other change
	BubbleWait    Operation = "synctest wait" // in its Test or its Wait
	Sleep         Operation = "sleep"
)
