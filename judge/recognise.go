package judge

import (
	"context"
	"errors"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// How much evidence is enough to take a solution for a mistake.
const (
	enoughCases    = 400
	enoughSteps    = 3_000_000
	sharedPerDoubt = 2
)

// recognise returns the level's mistake that a failed solution is, or nil. Of several
// that it may be, that is the one with the fewest doubts.
func (j *judging) recognise(ctx context.Context, failed exam.Attempt) (*levels.Mistake, error) {
	level := j.exam.Level
	cases, err := j.visibleCases(ctx)
	if err != nil {
		return nil, err
	}
	if failed.Costly() {
		cases = slices.DeleteFunc(cases, func(c *exam.Case) bool { return !j.attempts[c].Passed() })
	}
	if cases = j.exam.Evidence(failed, cases[:min(len(cases), enoughCases)]); len(cases) == 0 {
		return nil, nil
	}
	var nearest *levels.Mistake
	mostDoubts := len(cases) / (1 + sharedPerDoubt)
	for i := 0; i < len(level.Mistakes) && mostDoubts >= 0; i++ {
		if j.unlike[i] {
			continue
		}
		// A mistake that cannot be run costs the student a hint, not a grade.
		likeness, doubts, err := j.likeness(i, failed, cases, mostDoubts)
		if _, levelFault := errors.AsType[levels.Problems](err); err != nil && !levelFault {
			return nil, err
		}
		if likeness == exam.Alike {
			nearest, mostDoubts = &level.Mistakes[i], doubts-1
		}
		j.unlike[i] = likeness == exam.Unlike
	}
	return nearest, nil
}

// likeness compares the solution with a mistake, and counts the cases that leave a doubt.
// No case may tell the two apart, and for each doubt both must fail some as failed does.
func (j *judging) likeness(mistake int, failed exam.Attempt, cases []*exam.Case, mostDoubts int) (_ exam.Likeness, doubts int, _ error) {
	var cost int64
	shared := 0
	for i := 0; i < len(cases) && cost <= enoughSteps && doubts <= mostDoubts; i++ {
		attempt, err := j.attempt(cases[i:]...)
		if err != nil {
			return exam.Unlike, 0, err
		}
		next := cases[i+1 : min(2*i+1, len(cases))] // few at first, since most mistakes differ at once
		switch likeness, err := j.mistakes.Compare(mistake, attempt, next...); {
		case likeness == exam.Unlike:
			return exam.Unlike, 0, err
		case likeness == exam.Unsure:
			doubts++
		case !attempt.Passed() && attempt.Hazard() == failed.Hazard():
			shared++
		}
		if i > 0 {
			cost += attempt.Cost()
		}
	}
	if shared == 0 || doubts > min(mostDoubts, shared/sharedPerDoubt) {
		return exam.Unsure, doubts, nil
	}
	return exam.Alike, doubts, nil
}
