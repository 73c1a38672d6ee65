package bind

import (
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Scheduler runs the program's goroutines, one at a time. A library's code is
// interrupted only where it waits, calls the program's code, or calls Choice or Yield.
type Scheduler interface {
	// Choice is a point at which the schedule may let other goroutines run.
	Choice()
	// Yield is runtime.Gosched.
	Yield()
	// Did says that the running goroutine's operation on an object has taken effect.
	Did(operation protocol.Operation, object unsafe.Pointer)
	// TouchGroup is for finding an Add that races with a Wait. The first Add reads, and the first Wait writes.
	TouchGroup(group unsafe.Pointer, write bool)

	// Goroutine returns the number of the one that is running.
	Goroutine() int
	// Wait blocks it until another passes that number to Wake. Did must follow.
	Wait(operation protocol.Operation, object unsafe.Pointer)
	Wake(goroutine int)

	// Start runs f in a new goroutine, which calls atEnd, if any, unless it panics.
	Start(f, atEnd func())
	// StartHidden starts a goroutine that is neither counted nor reported, until it calls Reveal.
	StartHidden(f func())
	Reveal()
	Goexit()
	NumGoroutine() int
	// RunBubble and WaitInBubble are for testing/synctest.
	RunBubble(root func())
	WaitInBubble()
	// Callers returns the innermost calls under way outside the libraries, with
	// their functions named as Go's runtime names them.
	Callers(most int) []protocol.Frame
	// FuncAt returns the declaration of the function that reflect shows at an address, or the zero Frame.
	FuncAt(address uintptr) protocol.Frame
}

// Access returns a function for interpreted code to call before it uses an
// object atomically. That function takes the address of a field of the object.
func Access(s Scheduler, operation protocol.Operation) func(place *bool) {
	return func(place *bool) {
		s.Choice()
		s.Did(operation, unsafe.Pointer(place))
	}
}
