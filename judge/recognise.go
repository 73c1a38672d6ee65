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
	enoughCases = 400
	enoughSteps = 3_000_000
)

// recognise returns the level's mistake that a failed solution is, or nil.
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
	for i := range level.Mistakes {
		if j.unlike[i] {
			continue
		}
		// A mistake that cannot be run costs the student a hint, not a grade.
		alike, err := j.answersLike(i, cases)
		if _, levelFault := errors.AsType[levels.Problems](err); err != nil && !levelFault {
			return nil, err
		}
		if alike {
			return &level.Mistakes[i], nil
		}
		j.unlike[i] = true
	}
	return nil, nil
}

func (j *judging) answersLike(mistake int, cases []*exam.Case) (bool, error) {
	var cost int64
	for i := range cases {
		attempt, err := j.attempt(cases[i:]...)
		if err != nil {
			return false, err
		}
		if alike, err := j.mistakes.Shares(mistake, attempt); !alike {
			return false, err
		}
		if i > 0 {
			cost += attempt.Cost()
		}
		if cost > enoughSteps {
			break
		}
	}
	return true, nil
}
