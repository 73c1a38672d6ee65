// Package advice puts the messages of Go's compiler and run time into plain words.
package advice

import (
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
)

// A rule explains the messages that contain its parts, in order. The parts are separated by "…".
type rule struct{ parts, advice string }

func first(rules []rule, message string) string {
	at := slices.IndexFunc(rules, func(r rule) bool { return holds(message, r.parts) })
	if at < 0 {
		return ""
	}
	return rules[at].advice
}

func holds(text, parts string) bool {
	for part := range strings.SplitSeq(parts, "…") {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return true
}

// Fault explains why a call gave no answer. It is empty if there is nothing to add.
func Fault(fault *protocol.Fault) string {
	message := fault.Message
	switch fault.Kind {
	case protocol.RuntimeError:
		return first(panics, message)
	case protocol.StepLimit, protocol.TimeLimit:
		if strings.Contains(message, "whole match") {
			return "The steps of all its turns add up. Keep what you have worked out in package variables, or search only in the turns when you need to."
		}
		return "Either a loop never ends, or the code does far more work than it needs to. Check that each loop moves towards its end on every path."
	case protocol.MemoryLimit:
		return "Look for a slice, a map or a string that grows without end, or for a make with a huge size."
	case protocol.OutputLimit:
		if strings.Contains(message, "answer") {
			return "Look for an append in a loop that runs too often, or for a value that contains itself."
		}
		return "Look for a print in a loop that never ends, or remove the prints that you added for debugging."
	}
	return ""
}

var panics = []rule{
	{"panic: " + outline.Unwritten, "This is still the starter. Replace the panic with your own code."},
	{"index out of range [-", "An index cannot be negative. Check an i-1 at the start, or a -1 that means \"not found\"."},
	{"index out of range [… with length 0", "It is empty, so it has no elements at all. Check its len before you index it."},
	{"index out of range", "Indexes run from 0 to len-1, so len itself is already too far. Check for <= in place of <, or an i+1 at the end."},
	{"slice bounds out of range", "In s[a:b], a must be from 0 to b, and b no more than the length."},
	{"integer divide by zero", "The number after / or % is 0 here. Deal with that case before you divide."},
	{"assignment to entry in nil map", "A map must be made before you store in it, as in m := map[string]int{}."},
	{"nil pointer dereference", "A pointer or a function is nil here, so there is nothing behind it. Give it a value, or check for nil first."},
	{"makeslice:", "The size given to make is negative, or far too large."},
	{"negative shift amount", "The number after << or >> cannot be negative."},
	{"interface conversion", "The value is not of the type that you assert. Use v, ok := x.(T) to find out."},
	{"stack overflow", "A recursive function needs a case that returns without calling itself, and each call must get closer to it."},
	{"all goroutines are asleep", "Everything is waiting, so nothing can go on. Check that each send has a receiver, and that channels are closed."},
	{"closed channel", "A closed channel can be neither sent on nor closed again. Close it once, after the last send."},
	{"invalid argument to Int", "The n in rand.IntN(n) must be at least 1."},
	{"Exit", "Return from the function in place of ending the program."},
}
