package protocol

import (
	"cmp"
	"fmt"
	"strings"
)

// states are Go's words for what a goroutine waits for.
var states = map[Operation]string{
	Send: "chan send", Receive: "chan receive", NilChannelUse: "nil chan",
	Lock: "Lock", ReadLock: "RLock", GroupWait: "sync.WaitGroup.Wait", CondWait: "sync.Cond.Wait", Once: "sync.Once.Do",
}

// Deadlock lays out a deadlock as Go does: its message, and then each goroutine.
func (g Goroutines) Deadlock(fault *Fault) string {
	var text strings.Builder
	text.WriteString(fault.Message + "\n")
	for _, w := range g.Blocked {
		fmt.Fprintf(&text, "\ngoroutine %d [%s]:\n", w.Goroutine, cmp.Or(states[w.For], string(w.For)))
		trace := []Frame{w.Place}
		if w.Goroutine == 1 {
			trace = fault.Trace
		}
		for _, frame := range trace {
			fmt.Fprintf(&text, "%s\n\t%s:%d\n", frame.Func, frame.File, frame.Line)
		}
		if w.Start.Line != 0 {
			fmt.Fprintf(&text, "created by %s\n\t%s:%d\n", w.Start.Func, w.Start.File, w.Start.Line)
		}
	}
	if g.MoreBlocked > 0 {
		fmt.Fprintf(&text, "\n...and %d more\n", g.MoreBlocked)
	}
	return text.String()
}
