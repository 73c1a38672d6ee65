package engine

import (
	"fmt"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/value"
)

// stoppedOutcome is that of a call which did not return.
func stoppedOutcome(stop *rt.Stop, call protocol.Call) protocol.Outcome {
	switch {
	case stop.Reason == rt.Exited && call.MayExit:
		return protocol.Outcome{ExitCode: stop.Code}
	case stop.Recoverable && (call.MayPanic == protocol.AllPanics || call.MayPanic == protocol.OwnPanics && stop.Cause == protocol.OwnPanic):
		return protocol.Outcome{Panic: faultOf(stop, call)}
	}
	return protocol.Outcome{Fault: faultOf(stop, call)}
}

// faultOf explains why a call stopped. It is nil for a program that exits with 0.
func faultOf(stop *rt.Stop, call protocol.Call) *protocol.Fault {
	fault := &protocol.Fault{Cause: stop.Cause, Value: stop.Value, Message: stop.Message}
	for _, site := range stop.Trace {
		fault.Trace = append(fault.Trace, protocol.Frame(site))
	}
	switch stop.Reason {
	case rt.Exited:
		fault.Cause, fault.Code = protocol.Exit, stop.Code
		if call.Func == "main" && stop.Code == 0 {
			return nil
		}
		fault.Kind, fault.Message = protocol.RuntimeError, fmt.Sprintf("the program ended itself with os.Exit(%d)", stop.Code)
	case rt.Crashed:
		fault.Kind = protocol.RuntimeError
	case rt.OutOfSteps:
		fault.Cause = protocol.CallSteps
		fault.Kind, fault.Message = protocol.StepLimit, fmt.Sprintf("still running after %d steps", call.Limits.Steps)
	case rt.OutOfMemory:
		fault.Kind, fault.Message = protocol.MemoryLimit, strings.TrimSuffix(protocol.OutOfMemory+": "+stop.Message, ": ")
	case rt.OutOfTime:
		fault.Kind = protocol.TimeLimit
	case rt.OutOfOutput:
		if fault.Kind = protocol.OutputLimit; stop.Cause == protocol.TooMuchOutput {
			fault.Message = fmt.Sprintf("printed more than %d bytes", call.Limits.Output)
		}
	case rt.NeedsChecks, rt.NeedsWatch, rt.NeedsFrames, rt.Broken:
		fault.Kind, fault.Message = protocol.JudgeError, "the judge's engine failed: "+stop.Message
	}
	const longest = 4 << 10
	fault.Message, fault.Value = value.Abridge(fault.Message, longest), value.Cut(fault.Value, 0, longest)
	return fault
}
