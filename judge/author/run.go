package author

import (
	"fmt"
	"strings"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// load compiles Go from a level. Go that does not compile gives levels.Problems.
func load(e *exam.Exam, runner *exam.Runner, code levels.Code) error {
	diagnostics, failure, err := runner.Load(exam.Trusted(code))
	if err != nil {
		return err
	}
	if failure != nil {
		return fault(e.Level, code.Pos, "this Go cannot be run: %s", failure.Message)
	}
	if len(diagnostics) > 0 {
		return located(e.Level, code, diagnostics)
	}
	return nil
}

// show returns the lines that describe a failed attempt.
func show(e *exam.Exam, failed exam.Attempt) string {
	lines := []string{e.Call(failed.Case)}
	if e.HasAnswers() {
		lines = append(lines, "  want "+e.Show(failed.Case.Want))
	}
	switch {
	case failed.Fault != nil:
		lines = append(lines, fmt.Sprintf("  got  %s: %s", failed.Fault.Kind, failed.Fault.Message))
	case e.HasAnswers():
		lines = append(lines, "  got  "+e.Show(failed.Got))
	}
	if failed.Fault == nil && failed.Why != "" {
		lines = append(lines, "  "+failed.Why)
	}
	return strings.Join(lines, "\n")
}
