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

// A Fault is a call that ended without an answer.
type Fault struct {
	Kind    FaultKind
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
