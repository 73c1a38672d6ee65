package judge

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/value"
)

// This file tries a call as a case of the level, which gives it a verdict.

// load readies a judging of the solution for one exam. The Trial is nil if that went well.
func (t *trying) load(ctx context.Context, e *exam.Exam) (*judging, *Trial, error) {
	j := &judging{exam: e, solution: t.solution}
	t.others = append(t.others, j)
	if err := j.startLenient(ctx); err != nil {
		return nil, new(Trial), err
	}
	diagnostics, fault, err := j.load()
	if err != nil {
		return nil, new(Trial), err
	}
	return j, t.unloaded(j, diagnostics, fault), nil
}

// A marking is what a level makes of a solution's answer to an input.
type marking struct {
	exam.Asked
	attempt exam.Attempt // has no Case if the level has no answer
}

// hasVerdict reports whether the attempt was on an input that the level allows.
func (m marking) hasVerdict() bool { return m.attempt.Case != nil && m.Standing == exam.Allowed }

// isWrong reports whether the verdict is a failure.
func (m marking) isWrong() bool { return m.hasVerdict() && !m.attempt.Passed() }

// mark asks the level for its answer to an input, and tries the solution on that.
func (t *trying) mark(ctx context.Context, j *judging, args []value.Value) (m marking, err error) {
	if m.Asked, err = j.exam.Ask(ctx, args); err != nil || m.Want == nil {
		return m, err
	}
	if m.attempt, err = j.runner.TryAsked(m.Case); err != nil || m.attempt.Passed() || m.hasVerdict() {
		return m, err
	}
	// In doubt, an input counts if the solution fails the level on it.
	own := j.exam.Present(m.attempt).Call
	if t.failingCall(ctx, j.exam, func(call string) bool { return call == own }) != "" {
		m.Standing = exam.Allowed
	}
	return m, ctx.Err()
}

// failed explains an attempt as judging does.
func (t *trying) failed(ctx context.Context, j *judging, attempt exam.Attempt) (Trial, error) {
	if err := j.keep(attempt); err != nil {
		return Trial{}, err
	}
	failure, err := j.explain(ctx, nil, attempt)
	j.blameTraps(ctx)
	return Trial{Verdict: verdictOf(attempt), Failure: *cmp.Or(failure, new(Failure))}, err
}

// task tries a snippet that ends with a call of a task, with the given arguments. plain says that the call is all that it has.
func (t *trying) task(ctx context.Context, e *exam.Exam, args []value.Value, plain bool, call protocol.Call) (Trial, error) {
	j, unloaded, err := t.load(ctx, e)
	if err != nil {
		return Trial{}, err
	} else if unloaded != nil { // the snippet has compiled, so only the level finds fault with the solution
		trial, _, err := t.unjudged(&t.judging, call)
		trial.Remark = "There is no verdict, because the solution does not suit the level: " + unloaded.Failure.Message
		return trial, err
	}
	var m marking
	if m.Standing = exam.Outside; e.Fits(args) {
		if m, err = t.mark(ctx, j, args); err != nil {
			return Trial{}, err
		}
	}
	if plain && m.isWrong() {
		t.repeat.runner, t.repeat.call = j.runner, e.Request(m.attempt)
		return t.failed(ctx, j, m.attempt)
	}
	return t.wholeSnippet(ctx, j, m, plain, call)
}

// wholeSnippet runs the whole snippet, and gives it the verdict on its last call if the two end alike.
func (t *trying) wholeSnippet(ctx context.Context, j *judging, m marking, plain bool, call protocol.Call) (Trial, error) {
	e := j.exam
	if m.attempt.Case != nil {
		call.Seed = e.Request(m.attempt).Seed
	}
	trial, outcome, err := t.unjudged(&t.judging, call)
	differs := m.attempt.Case != nil && !e.EndsAs(outcome, m.attempt)
	switch {
	case err != nil:
	case m.hasVerdict() && m.attempt.Passed() && (plain && differs || !differs && e.Panics(m.attempt.Got)):
		// What was judged is a panic, or the answer to copies of arguments that share memory.
		t.repeat.runner, t.repeat.call = j.runner, e.Request(m.attempt)
		trial = Trial{Verdict: Passed, Right: true, Failure: Failure{Call: t.call, Output: m.attempt.Output}, Values: []TrialValue{{Text: e.Show(m.attempt.Got)}}}
	case differs && !plain:
		trial.Remark = "The level calls " + e.Outline.Entry + " once, on arguments that share nothing. That ends differently, so there is no verdict here. " +
			"To get one, try " + brief(e.Call(m.Case)) + " by itself."
	case m.isWrong():
		trial, err = t.failed(ctx, j, m.attempt)
		trial.Failure.Call = t.call
	default:
		conclude(&trial, e, m)
	}
	return trial, err
}

// program runs a func main.
func (t *trying) program(ctx context.Context, run protocol.Call) (Trial, error) {
	j, unloaded, err := t.load(ctx, t.exam)
	if unloaded != nil {
		return *unloaded, err
	}
	var m marking
	m.Standing = exam.Outside
	if args, ok := t.exam.ArgsOf(run); ok && t.exam.IsProgram() {
		if m, err = t.mark(ctx, j, args); err != nil {
			return Trial{}, err
		}
	}
	if m.isWrong() {
		t.repeat.runner, t.repeat.call = j.runner, t.exam.Request(m.attempt)
		return t.failed(ctx, j, m.attempt)
	}
	if run.MayExit, run.WantFiles = true, true; m.attempt.Case != nil {
		run.Seed = t.exam.Request(m.attempt).Seed
	}
	trial, _, err := t.unjudged(j, run)
	if t.exam.IsProgram() {
		conclude(&trial, t.exam, m)
	}
	return trial, err
}

// conclude adds to a trial what the level says of it, where that is not a failure.
func conclude(trial *Trial, e *exam.Exam, m marking) {
	const noVerdict = "so there is no right answer to compare with."
	switch {
	case m.hasVerdict():
		trial.Right = trial.Verdict == Passed
	case m.Objection != "":
		trial.Remark = "This is outside the level's inputs, " + noVerdict + " In this level, " + m.Objection + "."
	case m.Standing == exam.Outside && m.Nearest != "":
		trial.Remark = "This is outside the level's inputs, " + noVerdict + " The nearest inside them is " + brief(m.Nearest) + "."
	case m.Standing == exam.Outside:
		trial.Remark = "This is outside the level's inputs, " + noVerdict
	case m.Standing == exam.Unanswered:
		trial.Remark = "The level's own solution is not made for this input, " + noVerdict
	case m.Standing == exam.Inexact:
		trial.Remark = "On this input the level's own solution overflows, rounds or depends on chance, " + noVerdict
	case m.Standing == exam.NoReference:
		trial.Remark = "This edition of the level has answers only for its own cases, " + noVerdict
	case m.attempt.Passed():
		trial.Remark = "The level's own solution agrees, though this may not be an input that the level tests."
	case trial.Verdict == Passed && m.attempt.Fault == nil:
		trial.Reference = e.Show(m.Want)
		trial.Remark = "The level's own solution gives another answer. The judge cannot tell whether the level allows this input, " +
			"so yours may be right too. Read what the task says about its inputs."
	}
}

func brief(text string) string {
	const longest = 200 // bytes
	return value.Cut(text, 0, longest)
}

// isTestName reports whether a call is the name of a test, as a failure has it.
func isTestName(call string) bool {
	return regexp.MustCompile(`^\s*(Test|Example|Fuzz)\w*(/\S*)?\s*$`).MatchString(call)
}

// namedCase returns the visible test or match that the call names, or nil.
func (t *trying) namedCase(ctx context.Context) (*exam.Case, error) {
	if t.exam.HasAnswers() {
		return nil, nil
	}
	cases, err := t.visibleCases(ctx)
	for _, c := range cases {
		name := t.exam.Present(exam.Attempt{Case: c}).Call
		if rest, ok := strings.CutPrefix(t.call, name); ok && (rest == "" || rest[0] == '/' || rest[0] == ',') {
			return c, nil
		}
	}
	return nil, err
}

// named runs a test, or plays a match.
func (t *trying) named(ctx context.Context, c *exam.Case) (Trial, error) {
	j, unloaded, err := t.load(ctx, t.exam)
	if unloaded != nil {
		return *unloaded, err
	}
	own := *c
	own.Found = true // so that no other case is shown in its place
	attempt, err := j.runner.Try(c)
	t.repeat.runner, t.repeat.attempt = j.runner, &attempt
	if attempt.Case = &own; err != nil || attempt.Passed() {
		return Trial{Verdict: Passed, Right: true, Failure: Failure{Call: t.call, Output: attempt.Output}}, err
	}
	return t.failed(ctx, j, attempt)
}

// ExampleCall returns a call that Try accepts, for a student to begin with. It is empty if the level has none.
func (t *Task) ExampleCall(ctx context.Context) (string, error) {
	e := cmp.Or(t.exam.Subject(), t.exam)
	if e.Functions != nil {
		e = e.Functions[0]
	}
	var cases []*exam.Case
	var err error
	if len(e.Level.Examples) > 0 {
		cases, err = e.Examples(ctx)
	} else {
		cases, err = (&judging{exam: e}).visibleCases(ctx)
	}
	if len(cases) == 0 {
		return "", err
	}
	if !e.HasAnswers() {
		return e.Present(exam.Attempt{Case: cases[0]}).Call, nil
	}
	if !cases[0].Generated() {
		return e.Call(cases[0]), nil
	}
	// The first that are generated are extremes. Of the rest, one of a handy length will do.
	const handy = 32 // bytes
	oddness := func(c *exam.Case) int { return max(len(e.Call(c))-handy, handy-len(e.Call(c))) }
	return e.Call(slices.MinFunc(cases[len(cases)/2:], func(a, b *exam.Case) int { return oddness(a) - oddness(b) })), nil
}
