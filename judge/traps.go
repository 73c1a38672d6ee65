package judge

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/value"
)

// What may be spent on showing that a trap explains a failure.
const (
	trapCases = 30
	trapSteps = 300_000 // on each case, unless the solution took more
)

// A fixer tries a solution with one of its traps fixed. So that this has no effect on a
// verdict, it has a worker of its own, or is given the solution's when that has no more to do.
type fixer struct {
	runner   *exam.Runner      // nil until it is needed
	symptom  *protocol.Symptom // the last one, which the next group's is mostly the same as
	traps    []protocol.Trap   // for symptom
	suspects []suspect
	loaded   protocol.Trap
	refuted  []protocol.Trap // fixing these spoils the solution
}

// A suspect is a failure that one of some traps may explain.
type suspect struct {
	failure *Failure
	traps   []protocol.Trap
	// shown is the attempt that the failure tells of, and first the one that it was shrunk from.
	shown, first exam.Attempt
	passed       []*exam.Case // the first that the solution had passed by then
}

// suspect finds the lines that compile but may explain a failure, for blameTraps.
func (j *judging) suspect(ctx context.Context, failure *Failure, shown, first exam.Attempt) {
	if shown.Hazard() != "" || j.exam.Subject() != nil || j.plain {
		return
	}
	f := &j.fixer
	if symptom := symptomOf(*failure, shown.Fault); f.symptom == nil || *f.symptom != symptom {
		f.symptom, f.traps = &symptom, j.runner.Traps(symptom)
	}
	if cases, err := j.visibleCases(ctx); err == nil && len(f.traps) > 0 {
		cases = slices.DeleteFunc(cases, func(c *exam.Case) bool { return !j.attempts[c].Passed() || j.attempts[c].Steps > trapSteps })
		f.suspects = append(f.suspects, suspect{failure, f.traps, shown, first, cases[:min(len(cases), trapCases)]})
	}
}

// blameTraps makes the advice on a trap the hint of each failure that it does explain.
func (j *judging) blameTraps(ctx context.Context) {
	for _, s := range j.fixer.suspects {
		s.failure.Hint = cmp.Or(j.blameTrap(ctx, s), s.failure.Hint)
	}
	j.fixer.suspects = nil
}

// blameTrap returns the advice on a trap, or "". A form such as a / b is mostly
// there on purpose, so the line is fixed and the failing cases are tried again.
func (j *judging) blameTrap(ctx context.Context, s suspect) string {
	shown, first := s.shown, s.first
	for _, trap := range s.traps {
		// Any change can turn a match, and a long case would keep the student waiting.
		isDear := shown.Turn > 0 || !first.Costly() && first.Steps > trapSteps
		switch {
		case trap.Needs == protocol.NoMore,
			trap.Needs == protocol.OtherAnswer && j.loadFixed(ctx, trap) && j.answersOtherwise(shown),
			trap.Needs == protocol.RightAnswer && !isDear && j.loadFixed(ctx, trap) && j.passesNow(shown) && j.passesNow(first) && j.stillPasses(s.passed):
			return value.Cut(trap.Advice, 0, maxMessage)
		}
	}
	return ""
}

func (j *judging) loadFixed(ctx context.Context, trap protocol.Trap) (compiles bool) {
	f := &j.fixer
	if refuted := slices.Contains(f.refuted, trap); refuted || f.loaded == trap {
		return !refuted
	}
	if f.runner == nil {
		var err error
		if f.runner, err = j.exam.Start(ctx); err != nil {
			return false
		}
	}
	files := slices.Clone(j.loaded)
	for i, file := range files {
		if file.Name == trap.File {
			files[i].Text = trap.Fixed
		}
	}
	f.loaded = trap
	if diagnostics, fault, err := f.runner.Load(files...); diagnostics != nil || fault != nil || err != nil {
		f.refuted = append(f.refuted, trap)
		return false
	}
	return true
}

// retry makes an attempt again, with the trap fixed.
func (j *judging) retry(attempt exam.Attempt) (exam.Attempt, error) {
	steps := int64(trapSteps)
	if !attempt.Costly() {
		steps = max(steps, 2*attempt.Steps)
	}
	return j.fixer.runner.TryWithin(attempt.Case, min(steps, j.exam.Limits.Steps))
}

func (j *judging) passesNow(attempt exam.Attempt) bool {
	again, err := j.retry(attempt)
	return err == nil && again.Passed()
}

func (j *judging) answersOtherwise(failed exam.Attempt) bool {
	again, err := j.retry(failed)
	return err == nil && again.Fault == nil &&
		(again.Passed() || failed.Fault != nil || again.Why != failed.Why || j.exam.Present(again).Got != j.exam.Present(failed).Got)
}

// stillPasses reports whether the fix spoils none of some cases that the solution has passed.
func (j *judging) stillPasses(cases []*exam.Case) bool {
	if slices.ContainsFunc(cases, func(c *exam.Case) bool { return !j.passesNow(j.attempts[c]) }) {
		j.fixer.refuted = append(j.fixer.refuted, j.fixer.loaded)
		return false
	}
	return true
}

func symptomOf(failure Failure, fault *protocol.Fault) protocol.Symptom {
	symptom := protocol.Symptom{
		Place:     protocol.Frame{File: failure.File, Line: failure.Line},
		NonASCII:  utf8.RuneCountInString(failure.Call) < len(failure.Call),
		Negative:  regexp.MustCompile(`-[0-9]`).MatchString(failure.Call),
		Reordered: failure.Got != failure.Want && slices.Equal(slices.Sorted(slices.Values([]byte(failure.Got))), slices.Sorted(slices.Values([]byte(failure.Want)))),
	}
	if fault != nil {
		symptom.Cause = fault.Cause
	}
	return symptom
}
