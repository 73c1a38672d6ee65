package judge

import (
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/advice"
	"github.com/judge/judge/judge/internal/worker"
)

// An adviser gives source that is run with no level the advice that a solution gets.
type adviser struct {
	files  []File
	layout func(Failure) string // nil for no advice
}

func (a adviser) OnError(d protocol.Diagnostic) string {
	j := judging{solution: Solution{Files: a.files}}
	if a.layout == nil || j.file(d.File) == nil || d.Line == 0 {
		return ""
	}
	failure := Failure{Message: d.Message, Hint: advice.Compile(d)}
	j.place(&failure, d.File, d.Line, d.Column)
	return a.layout(failure)
}

func (a adviser) OnFault(w *worker.Worker, fault *protocol.Fault) string {
	if a.layout == nil {
		return ""
	}
	j := judging{solution: Solution{Files: a.files}}
	failure := j.faultFailure(fault)
	// With no right answer to try a fix on, only a trap that the fault itself points to will do.
	if traps := w.Traps(symptomOf(failure, fault)); len(traps) > 0 && traps[0].Needs == protocol.NoMore {
		failure.Hint = traps[0].Advice
	}
	return a.layout(failure)
}

// Warnings returns the first findings of go vet in the loaded source. Code that is never reached does no harm to a run, and is left out.
func (a adviser) Warnings(w *worker.Worker) string {
	if a.layout == nil {
		return ""
	}
	remarks, _ := w.Review() // the program runs without them
	remarks = slices.DeleteFunc(remarks, func(remark protocol.Remark) bool { return !remark.Vet || remark.Rule == "unreachable" })
	var text strings.Builder
	for _, remark := range remarks[:min(len(remarks), mostWarnings)] {
		text.WriteString(a.warning(remark.File, remark.Line, remark.Says))
	}
	return text.String()
}

const mostWarnings = 3

func (a adviser) warning(file string, line int, says string) string {
	if len(a.files) > 1 {
		says = file + ": " + says
	}
	j, failure := judging{solution: Solution{Files: a.files}}, Failure{Hint: safetext.Truncate(says, maxMessage)}
	j.place(&failure, file, line, 0)
	return a.layout(failure)
}
