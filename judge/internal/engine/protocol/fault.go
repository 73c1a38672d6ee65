package protocol

import (
	"fmt"
	"strings"
)

// FaultKind is the verdict that a Fault leads to.
type FaultKind string

// The ways in which a call can end without an answer.
const (
	RuntimeError FaultKind = "runtime-error"
	StepLimit    FaultKind = "step-limit"
	MemoryLimit  FaultKind = "memory-limit"
	OutputLimit  FaultKind = "output-limit" // also a huge or cyclic answer
	TimeLimit    FaultKind = "time-limit"
	JudgeError   FaultKind = "judge-error"
)

// A Cause says exactly what went wrong. It is set where the fault arises, so
// that nothing has to read a Message, whose text a program can choose.
type Cause string

// The causes of a RuntimeError. A panic that is recovered and raised again with
// the same value keeps its cause.
const (
	OwnPanic       Cause = "own panic"     // the student's or the level's code called panic
	LibraryPanic   Cause = "library panic" // a library function refused its arguments
	EmptyRange     Cause = "empty range"   // rand.IntN(0) and the like
	NegativeIndex  Cause = "negative index"
	IndexOfEmpty   Cause = "index of empty"
	IndexTooLarge  Cause = "index too large"
	SliceBounds    Cause = "slice bounds"
	ShortSlice     Cause = "short slice" // converted to a longer array
	BadSize        Cause = "bad size"    // given to make, or reached by append
	DivideByZero   Cause = "divide by zero"
	NegativeShift  Cause = "negative shift"
	NilMap         Cause = "nil map"
	NilPointer     Cause = "nil pointer" // or a nil function or interface
	TypeAssertion  Cause = "type assertion"
	Uncomparable   Cause = "uncomparable" // in == or as a map key
	ClosedChannel  Cause = "closed channel"
	NilChannel     Cause = "nil channel"
	BrokenIterator Cause = "broken iterator" // a range function broke the rules of yield
	NotLocked      Cause = "not locked"
	Deadlock       Cause = "deadlock"
	StackOverflow  Cause = "stack overflow"
	CyclicPrint    Cause = "cyclic print" // fmt was given a value that contains itself
	Exit           Cause = "exit"
	AbandonedTest  Cause = "abandoned test" // its goroutine called runtime.Goexit
)

// The causes of a RuntimeError that a caller makes of Outcome.Goroutines. TestPlan.Collide gives a DataRace too.
const (
	DataRace      Cause = "data race"
	GoroutineLeak Cause = "goroutine leak"
)

// The causes of the other kinds. A JudgeError has none.
const (
	CallSteps         Cause = "call steps"  // StepLimit
	MatchSteps        Cause = "match steps" // StepLimit, of all a bot's turns together
	TooSlow           Cause = "too slow"    // TimeLimit
	TooMuchMemory     Cause = "too much memory"
	TooManyGoroutines Cause = "too many goroutines" // MemoryLimit
	TooMuchOutput     Cause = "too much output"
	AnswerTooLarge    Cause = "answer too large" // OutputLimit
)

// A Fault is a call that ended without an answer.
type Fault struct {
	Kind    FaultKind
	Cause   Cause
	Value   string  // for OwnPanic, what was passed to panic, as Go prints it
	Code    int     // for Exit, what was passed to os.Exit
	Message string  // Go's own text where Go has one: "panic: runtime error: …"
	Trace   []Frame // innermost first, a few at most; may be empty
}

// A Frame is a place in the source.
type Frame struct {
	Func string
	File string
	Line int
}

// OutOfMemory is the message of a MemoryLimit.
const OutOfMemory = "fatal error: out of memory"

// String lays a fault out as Go does a panic.
func (f *Fault) String() string {
	var text strings.Builder
	text.WriteString(f.Message + "\n")
	for i, frame := range f.Trace {
		if i == 0 {
			text.WriteString("\n")
		}
		fmt.Fprintf(&text, "%s\n\t%s:%d\n", frame.Func, frame.File, frame.Line)
	}
	return text.String()
}
