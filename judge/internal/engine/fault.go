package engine

import (
	"fmt"
	"strings"

	"github.com/judge/judge/judge/internal/machine"
)

// faultOf explains why a call stopped. It is nil for a program that exits with 0.
func faultOf(stop *machine.Stop, call Call) *Fault {
	fault := &Fault{Message: stop.Message}
	for _, site := range stop.Trace {
		fault.Trace = append(fault.Trace, Frame(site))
	}
	switch stop.Reason {
	case machine.Exited:
		if call.Func == "main" && stop.Code == 0 {
			return nil
		}
		fault.Kind, fault.Message = RuntimeError, fmt.Sprintf("the program ended itself with os.Exit(%d)", stop.Code)
	case machine.Crashed:
		fault.Kind = RuntimeError
	case machine.OutOfSteps:
		fault.Kind, fault.Message = StepLimit, fmt.Sprintf("still running after %d steps", call.Limits.Steps)
	case machine.OutOfMemory:
		fault.Kind, fault.Message = MemoryLimit, strings.TrimSuffix(OutOfMemory+": "+stop.Message, ": ")
	case machine.OutOfOutput:
		if fault.Kind = OutputLimit; stop.Message == "" {
			fault.Message = fmt.Sprintf("printed more than %d bytes", call.Limits.Output)
		}
	case machine.NeedsCare, machine.Broken:
		fault.Kind, fault.Message = JudgeError, "the judge's engine failed: "+stop.Message
	}
	const longest = 4 << 10
	if len(fault.Message) > longest {
		fault.Message = fault.Message[:longest] + "…"
	}
	return fault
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
