// Package advice puts the messages of Go's compiler and run time into plain words.
package advice

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
)

// Fault explains why a call gave no answer. It is empty if there is nothing to add.
func Fault(fault *protocol.Fault) string {
	if fault.Cause == protocol.OwnPanic && fault.Value == outline.Unwritten {
		return "This is still the starter. Replace the panic with your own code."
	}
	return byCause[fault.Cause]
}

// TestedPanic is for a student's test that the right code panics in.
const TestedPanic = "The right code panics on this input, so no bug counts until your test expects that. " +
	"To test for a panic, begin with: defer func() { if recover() == nil { t.Error(\"no panic\") } }()"

const endlessLoop = "Either a loop never ends, or the code does far more work than it needs to. Check that each loop moves towards its end on every path."

var byCause = map[protocol.Cause]string{
	protocol.OwnPanic:       "The code called panic itself. Look at the condition that leads to that call, and work out why this input meets it.",
	protocol.LibraryPanic:   "A function of Go's library cannot work with what it was given. Check the arguments of the call on this line.",
	protocol.EmptyRange:     "The n in rand.IntN(n) must be at least 1.",
	protocol.NegativeIndex:  "An index cannot be negative. Check an i-1 at the start, or a -1 that means \"not found\".",
	protocol.IndexOfEmpty:   "It is empty, so it has no elements at all. Check its len before you index it.",
	protocol.IndexTooLarge:  "Indexes run from 0 to len-1, so len itself is already too far. Check for <= in place of <, or an i+1 at the end.",
	protocol.SliceBounds:    "In s[a:b], a must be from 0 to b, and b no more than the length.",
	protocol.ShortSlice:     "The slice is shorter than the array that it is converted to. Check its len first.",
	protocol.BadSize:        "The size given to make is negative, or far too large.",
	protocol.DivideByZero:   "The number after / or % is 0 here. Deal with that case before you divide.",
	protocol.NegativeShift:  "The number after << or >> cannot be negative.",
	protocol.NilMap:         "A map must be made before you store in it, as in m := map[string]int{}.",
	protocol.NilPointer:     "A pointer or a function is nil here, so there is nothing behind it. Give it a value, or check for nil first.",
	protocol.TypeAssertion:  "The value is not of the type that you assert. Use v, ok := x.(T) to find out.",
	protocol.Uncomparable:   "A slice, a map or a function cannot be compared with == or be a map key, even inside an interface.",
	protocol.ClosedChannel:  "A closed channel can be neither sent on nor closed again. Close it once, after the last send.",
	protocol.NilChannel:     "A channel must be made before you use it, as in c := make(chan int).",
	protocol.BrokenIterator: "An iterator must stop as soon as yield returns false, and must let a panic in yield go on.",
	protocol.NotLocked:      "Each Unlock needs a Lock before it. Check for a second Unlock, such as one beside a deferred one.",
	protocol.Deadlock:       "Everything is waiting, so nothing can go on. Check that each send has a receiver, and that channels are closed.",
	protocol.StackOverflow:  "A recursive function needs a case that returns without calling itself, and each call must get closer to it.",
	protocol.CyclicPrint:    "The value contains itself, so printing it would never end. Print its parts one at a time.",
	protocol.Exit:           "Return from the function in place of ending the program.",
	protocol.AbandonedTest:  "runtime.Goexit ended the test before it was done. Return from the function instead.",

	protocol.CallSteps:         endlessLoop,
	protocol.TooSlow:           endlessLoop,
	protocol.MatchSteps:        "The steps of all its turns add up. Keep what you have worked out in package variables, or search only in the turns when you need to.",
	protocol.TooMuchMemory:     "Look for a slice, a map or a string that grows without end, or for a make with a huge size.",
	protocol.TooManyGoroutines: "Look for a loop that starts goroutines which never finish, or share the work among a fixed number of them.",
	protocol.TooMuchOutput:     "Look for a print in a loop that never ends, or remove the prints that you added for debugging.",
	protocol.AnswerTooLarge:    "Look for an append in a loop that runs too often, or for a value that contains itself.",
}
