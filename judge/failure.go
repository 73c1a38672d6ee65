package judge

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/advice"
	"github.com/judge/judge/judge/internal/value"
)

// The most that a Failure holds of each text, in bytes.
const (
	maxCall    = 32 << 10
	maxMessage = 2 << 10
	maxOutput  = 2 << 10
	maxSource  = 1 << 10
)

// explain turns a group's first failed attempt into what a student is shown. blameTraps may yet change its hint.
func (j *judging) explain(ctx context.Context, group *exam.Group, failed exam.Attempt) (*Failure, error) {
	first := failed
	mistake, err := j.recognise(ctx, failed)
	if err == nil {
		failed, err = j.smallest(ctx, group, failed)
	}
	var story exam.Story
	if err == nil && failed.Rescheduled() && failed.Hazard() != exam.Races {
		failed, story, err = j.runner.Tell(failed)
	}
	if err != nil {
		return nil, err
	}
	failure := Failure{Message: value.Abridge(failed.Why, maxMessage)}
	if failed.Fault != nil {
		failure = j.faultFailure(failed.Fault)
		if j.exam.Subject() != nil && failed.Fault.Cause == protocol.OwnPanic && j.file(topFile(failed.Fault)) == nil {
			failure.Hint = advice.TestedPanic
		}
	}
	shown := j.exam.Present(failed)
	failure.Call, failure.Output = value.Cut(shown.Call, 0, maxCall), value.Abridge(failed.Output, maxOutput)
	failure.Want, failure.Got, failure.Checked, failure.Board = shown.Want, shown.Got, shown.Checked, shown.Board
	for _, grid := range shown.Grids {
		failure.Grids = append(failure.Grids, Grid(grid))
	}
	if j.tellGoroutines(&failure, failed, story); failure.Line == 0 {
		j.quote(&failure, shown.At)
	}
	if failure.Hint == "" && failed.Case.Note != "" {
		failure.Hint = "Note: " + strings.TrimSpace(failed.Case.Note)
	}
	if mistake != nil {
		failure.Hint, failure.Mistake = mistake.Says, true
	} else {
		j.suspect(ctx, &failure, failed, first)
	}
	keepRun(ctx, &failure, failedRun{j.exam, j.loaded, failed})
	return &failure, nil
}

// smallest shrinks a failure. A written case cannot be shrunk, so if it is
// large, a generated one that fails in the same way may stand in for it.
func (j *judging) smallest(ctx context.Context, group *exam.Group, failed exam.Attempt) (exam.Attempt, error) {
	const small = 10 // elements
	if failed.Costly() && j.ranAway {
		return failed, nil // one runaway is enough to shrink
	}
	j.ranAway = j.ranAway || failed.Costly()
	if failed.Case.Generated() || failed.Case.Found || failed.Costly() || failed.Case.Size() <= small {
		return j.runner.Shrink(failed)
	}
	cases, err := group.Cases(ctx)
	for _, c := range cases {
		if !c.Generated() {
			continue
		}
		other, err := j.attempt(c)
		if err == nil && other.Passed() {
			continue
		}
		if err != nil || other.Costly() || verdictOf(other) != verdictOf(failed) {
			return failed, err
		}
		if other, err = j.runner.Shrink(other); err != nil || other.Case.Size() < failed.Case.Size() {
			return other, err
		}
		break
	}
	return failed, err
}

func topFile(fault *protocol.Fault) string {
	if len(fault.Trace) == 0 {
		return ""
	}
	return fault.Trace[0].File
}

// faultFailure places a fault at the innermost line that is the student's.
func (j *judging) faultFailure(fault *protocol.Fault) Failure {
	failure := Failure{Message: value.Abridge(fault.Message, maxMessage), Hint: advice.Fault(fault)}
	for _, frame := range fault.Trace {
		if j.file(frame.File) != nil {
			failure.Trace = append(failure.Trace, Frame(frame))
		}
	}
	if len(failure.Trace) > 0 {
		j.place(&failure, failure.Trace[0].File, failure.Trace[0].Line, 0)
	}
	return failure
}

func (j *judging) compileFailure(d protocol.Diagnostic) Failure {
	d, clashesWith := j.exam.Clash(d)
	failure := Failure{Message: value.Cut(d.Message, 0, maxMessage)}
	if file := j.file(d.File); file != nil {
		if failure.Hint = advice.Compile(d); clashesWith != "" {
			failure.Hint = advice.Clash(clashesWith)
		}
		j.place(&failure, d.File, d.Line, d.Column)
		return failure
	}
	// The error is in the level's Go, which compiles with a solution that declares the right things.
	failure.File = j.solution.Files[0].Name
	message, at := j.exam.Mismatch(d)
	failure.Message, failure.Hint = value.Cut(message, 0, 2*maxMessage), advice.Declarations
	if j.exam.Outline.Task == "" {
		failure.Hint = advice.Tests
	}
	j.quote(&failure, at)
	return failure
}

//go:noinline // for size
func (j *judging) file(name string) *File {
	files := j.solution.Files
	if i := slices.IndexFunc(files, func(file File) bool { return file.Name == name }); i >= 0 {
		return &files[i]
	}
	return nil
}

// place points a failure at a line of one of the solution's files.
func (j *judging) place(failure *Failure, file string, line, column int) {
	failure.File, failure.Line, failure.Column = file, line, column
	if lines := strings.Split(j.file(file).Text, "\n"); 0 < line && line <= len(lines) {
		failure.Source = value.Cut(lines[line-1], 0, maxSource)
	}
}

// quote points a failure at a line of the level's, whose file lies beside the solution in a workspace.
func (j *judging) quote(failure *Failure, at exam.Quote) {
	if j.exam.Subject() != nil && j.file(at.File) != nil { // the test is the student's own
		j.place(failure, at.File, at.Line, 0)
		return
	}
	if at.File != "" {
		failure.File = path.Join(path.Dir(j.solution.Files[0].Name), at.File)
		failure.Line, failure.Column, failure.Source = at.Line, at.Column, value.Cut(at.Text, 0, maxSource)
	}
}
