package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// A Traced is a Trial, with the steps that the student's own code took in it.
type Traced struct {
	// Trial has no Verdict if nothing was tried.
	Trial
	// About says which run it is, or why there is no Trace and what to do.
	About string
	// NeedsCall says that another call could be traced, where this run could not.
	NeedsCall bool
	// Trace is for this module's own views, and may change between releases. It is nil if nothing was traced.
	Trace *trace.Trace
	Files []File
}

// Trace is Try with a trace of up to so many steps. With no call, it traces the
// failure that a student is shown, or else the first example. It never traces a hidden case.
func (t *Task) Trace(ctx context.Context, solution Solution, call string, steps int) (traced Traced, err error) {
	const firstShare = 0.6
	first := int(firstShare * float64(steps))
	run := tracing{task: t, solution: solution, window: trace.Window{First: max(first, 1), Last: max(steps-first, 1)}}
	err = contained(func() (err error) {
		switch {
		case call != "":
			traced, err = run.call(ctx, call)
		case t.exam.Level.ID == "":
			traced, err = run.program(ctx)
		default:
			traced, err = run.failure(ctx)
		}
		return err
	})
	traced.Files = solution.Files
	return traced, err
}

// A tracing is one request for a trace.
type tracing struct {
	task     *Task
	solution Solution
	window   trace.Window
}

// A failedRun is all that it takes to repeat the run behind a Failure.
type failedRun struct {
	exam    *exam.Exam
	loaded  []protocol.File
	attempt exam.Attempt
}

// failedRunsKey is for a map[*Failure]failedRun in the context of a judging, and of those that it makes for each function.
type failedRunsKey struct{}

// keepRun notes the run behind a failure, if a trace is wanted.
func keepRun(ctx context.Context, failure *Failure, run failedRun) {
	if runs, wanted := ctx.Value(failedRunsKey{}).(map[*Failure]failedRun); wanted {
		runs[failure] = run
	}
}

// failure judges the solution, and traces what goes wrong.
func (t tracing) failure(ctx context.Context) (Traced, error) {
	j, runs := judging{exam: t.task.exam, solution: t.solution}, map[*Failure]failedRun{}
	result, err := j.result(context.WithValue(ctx, failedRunsKey{}, runs))
	if result = result.ForStudent(); err != nil {
		if ctx.Err() == nil { // the error could quote a hidden case
			err = errors.New(`the level could not be judged; "judge submit" says more`)
		}
		return Traced{}, err
	}
	traceable := result.ToTrace(t.task.exam.Level)
	group := cmp.Or(traceable, result.ToShow())
	if group == nil {
		return t.example(ctx)
	}
	trial := Trial{Verdict: group.Verdict, Failure: *cmp.Or(group.Failure, new(Failure))}
	run, known := runs[group.Failure]
	if !known || traceable == nil {
		return Traced{Trial: trial, About: t.whyNotTraced(*group), NeedsCall: group.Verdict != CompileError && group.Verdict != Missing && t.task.exam.Subject() == nil}, nil
	}
	runner, err := run.exam.Start(ctx)
	if err != nil {
		return Traced{}, err
	}
	defer runner.Close()
	if _, _, err := runner.Load(run.loaded...); err != nil {
		return Traced{}, err
	}
	return t.record(trial, "This is the case that fails", func(how exam.Tracing) (exam.Traced, error) { return runner.Trace(run.attempt, how) })
}

// whyNotTraced says why a failure has no trace, or nothing if the failure says so itself.
func (t tracing) whyNotTraced(group GroupResult) string {
	switch {
	case group.Verdict == CompileError || group.Verdict == Missing:
		return ""
	case group.Hidden:
		return fmt.Sprintf("The group %q fails. It is hidden, so its cases are never traced. "+
			"Read the task again for an input that you have not thought of, and trace that.", group.Name)
	case t.task.exam.Subject() != nil:
		return "None of your tests fails on the right code, and the versions with a bug are never traced. To trace one of your tests, give its name."
	}
	return "No single call is at fault, so choose one to trace."
}

// example traces a solution that passes.
func (t tracing) example(ctx context.Context) (Traced, error) {
	if t.task.exam.Subject() != nil {
		traced, err := t.ownTest(ctx, "")
		traced.About = "The level is passed, so there is no failure to trace. These are your tests, on the right code."
		return traced, err
	}
	call, err := t.task.ExampleCall(ctx)
	if call == "" {
		return Traced{About: "Nothing fails, and the level has no case that you can see. Choose a call to trace.", NeedsCall: true}, err
	}
	traced, err := t.call(ctx, call)
	passing := "Every case passes"
	if len(t.task.exam.Level.Withheld) > 0 {
		passing = "Every case that is not hidden passes"
	}
	traced.About = passing + ", so there is no failure to trace. This is the first example. " + traced.About
	return traced, err
}

// program traces the func main of source that solves no level, with no input.
func (t tracing) program(ctx context.Context) (Traced, error) {
	if !slices.ContainsFunc(t.solution.Files, func(file File) bool { return regexp.MustCompile(`\bfunc\s+main\s*\(`).MatchString(file.Text) }) {
		return Traced{About: "This solves no level and has no func main, so choose a call to trace.", NeedsCall: true}, nil
	}
	return t.call(ctx, `input ""`)
}

func (t tracing) call(ctx context.Context, call string) (Traced, error) {
	if t.task.exam.Subject() != nil {
		return t.ownTest(ctx, call)
	}
	run := t.task.trying(t.solution, call)
	defer run.close()
	trial, err := run.trial(ctx)
	repeat := run.repeat
	if err != nil || repeat.runner == nil {
		return Traced{Trial: trial}, err
	}
	return t.record(trial, "", func(how exam.Tracing) (exam.Traced, error) {
		if how.Name = run.call; repeat.attempt != nil {
			return repeat.runner.Trace(*repeat.attempt, how)
		}
		return repeat.runner.TraceCall(repeat.call, how)
	})
}

// ownTest traces a test in a level where the student writes them. With no name, it traces them all.
func (t tracing) ownTest(ctx context.Context, call string) (Traced, error) {
	name := testIn(call)
	if call != "" && name == "" {
		return Traced{}, errors.New(`in this level only the tests are yours, so only they can be traced; name one, or run the call with "judge try"`)
	}
	run := &trying{judging: judging{exam: t.task.exam, solution: t.solution}}
	defer run.close()
	j, unloaded, err := run.load(ctx, t.task.exam)
	if unloaded != nil {
		return Traced{Trial: *unloaded}, err
	}
	return t.record(Trial{}, "", func(how exam.Tracing) (exam.Traced, error) {
		how.Name = name
		return j.runner.Trace(exam.Attempt{}, how)
	})
}

// testIn returns the name of a test with which a call begins, or nothing.
func testIn(call string) string {
	if name, _, _ := strings.Cut(call, ", "); isTestName(name) {
		return strings.TrimSpace(name)
	}
	return ""
}

// The most steps that are traced: of any run, and of one that is known not to end.
const mostTraced, endlessTraced = 20_000_000, 2_000_000

// record repeats the run of a trial. If the worker dies of it, it repeats less and less of the run.
func (t tracing) record(trial Trial, about string, repeat func(exam.Tracing) (exam.Traced, error)) (Traced, error) {
	const share, least = 20, 100
	how := exam.Tracing{Window: t.window, Steps: mostTraced}
	if trial.Verdict == StepLimit || trial.Verdict == TimeLimit {
		how.Steps = endlessTraced
	}
	run, err := repeat(how)
	for err == nil && run.Trace == nil && how.Steps >= share*least {
		how.Steps = min(how.Steps, endlessTraced) / share
		run, err = repeat(how)
	}
	traced := Traced{Trial: trial, Trace: run.Trace}
	switch {
	case about != "" && run.Part != "":
		traced.About = about + ", at " + run.Part + "."
	case about != "":
		traced.About = about + "."
	case run.Part != "":
		traced.About = "This is " + run.Part + "."
	}
	switch {
	case run.Trace == nil:
		traced.NeedsCall = true
		traced.About = "This run takes too much memory or time to be traced. Choose a call with a smaller input."
	case len(run.Trace.Steps) == 0:
		traced.Trace, traced.About = nil, traced.About+" No line of your own code runs in it."
	case run.Stopped:
		traced.About += fmt.Sprintf(" The run is too long to follow to its end, so the trace stops after %d steps.", how.Steps)
	}
	return traced, err
}
