package advice

import (
	"fmt"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Deed is what one goroutine does at a place.
type Deed struct {
	Goroutine int
	Does      string
	Place     protocol.Frame
}

var waitsFor = map[protocol.Operation]string{
	protocol.Send:          "waits to send",
	protocol.Receive:       "waits to receive",
	protocol.NilChannelUse: "waits on a nil channel",
	protocol.Select:        "waits in a select",
	protocol.Lock:          "waits for a lock",
	protocol.ReadLock:      "waits for a lock",
	protocol.GroupWait:     "waits for a WaitGroup",
	protocol.CondWait:      "waits for a signal",
	protocol.Once:          "waits for a Once",
	protocol.Sleep:         "sleeps",
}

func waiting(op protocol.Operation) string {
	if words, ok := waitsFor[op]; ok {
		return words
	}
	return "waits"
}

// Deadlock lists what each goroutine waits for, and says what to look for.
func Deadlock(g protocol.Goroutines) (deeds []Deed, advice string) {
	count := map[protocol.Operation]int{}
	for _, wait := range g.Blocked {
		count[wait.For]++
		deeds = append(deeds, Deed{wait.Goroutine, waiting(wait.For), wait.Place})
	}
	switch locks := count[protocol.Lock] + count[protocol.ReadLock]; {
	case count[protocol.NilChannelUse] > 0:
		advice = byCause[protocol.NilChannel]
	case locks > 1:
		advice = "Each waits for a lock that is never unlocked. Where you hold two locks, always take them in the same order, and unlock on every path."
	case locks == 1:
		advice = "The lock is still held. Unlock on every path, with defer, and do not lock a mutex that this goroutine holds already."
	case count[protocol.CondWait] > 0:
		advice = "Nothing is left to wake it. Call Broadcast after each change that a waiter may need, and test the condition in a for loop."
	case count[protocol.Send] == 1 && len(g.Blocked)+g.MoreBlocked == 1:
		advice = "A send waits until another goroutine receives, and there is no other. Send from a new one, as in go func() { ch <- value }(), or start the receiver first."
	case count[protocol.Send] > 0:
		advice = "A send waits until another goroutine receives. Start the receiver first, or give the channel room for every value."
	case count[protocol.Receive] > 0:
		advice = "Nothing is left to send. Receive only as many values as are sent. If you range over the channel, close it after the last send."
	case count[protocol.Select] > 0:
		advice = "A select waits until one of its cases can go on. Check that something sends on one of its channels, or closes it, on every path."
	case count[protocol.GroupWait] > 0:
		advice = "Wait returns when there has been a Done for each Add. Call Done with defer, and pass a WaitGroup by pointer."
	default:
		advice = byCause[protocol.Deadlock]
	}
	return deeds, others(g, len(g.Blocked)) + advice
}

// Leak shows where the goroutines that never end were started and where they
// wait, once for each such pair of places.
func Leak(g protocol.Goroutines) (deeds []Deed, advice string) {
	var shown []protocol.Wait
	for _, wait := range g.Blocked {
		if !slices.ContainsFunc(shown, func(w protocol.Wait) bool { return w.Start == wait.Start && w.Place == wait.Place }) {
			shown = append(shown, wait)
			deeds = append(deeds, Deed{wait.Goroutine, "is started", wait.Start}, Deed{wait.Goroutine, waiting(wait.For), wait.Place})
		}
	}
	switch g.Blocked[0].For {
	case protocol.Send:
		advice = "Nothing will ever receive. Give the channel room for every value, or send in a select beside a channel that you close when you return."
	case protocol.Receive, protocol.Select:
		advice = "Nothing will ever wake it. Close the channel that it waits on when there is no more to send, on every path."
	case protocol.NilChannelUse:
		advice = byCause[protocol.NilChannel]
	default:
		advice = "Nothing will ever wake it. Give every goroutine a way to end, also where you return early."
	}
	return deeds, "The call has returned, but this goroutine waits for ever. " + others(g, len(shown)) + advice
}

// others counts the blocked goroutines that are not shown.
func others(g protocol.Goroutines, shown int) string {
	switch n := len(g.Blocked) + g.MoreBlocked - shown; n {
	case 0:
		return ""
	case 1:
		return "One more waits too. "
	default:
		return fmt.Sprintf("%d more wait too. ", n)
	}
}
