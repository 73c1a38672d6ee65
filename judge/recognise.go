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
//
// Two wrong solutions often agree on one case, above all where the answer is
// true or false. So they must agree on the visible cases too, right and wrong.
func (s *sitting) recognise(ctx context.Context, failed exam.Attempt) (*levels.Mistake, error) {
	level := s.exam.Level
	cases, err := s.visibleCases(ctx)
	if err != nil {
		return nil, err
	}
	switch {
	case level.Kind == levels.Game && failed.Fault != nil:
		return nil, nil
	case level.Kind == levels.Game:
		cases = nil // a whole match is evidence enough
	case failed.Costly():
		cases = slices.DeleteFunc(cases, func(c *exam.Case) bool { return !s.attempts[c].Passed() })
	}
	cases = slices.Insert(cases[:min(len(cases), enoughCases)], 0, failed.Case)
	for i := range level.Mistakes {
		if s.unlike[i] {
			continue
		}
		// A mistake that cannot be run costs the student a hint, not a grade.
		alike, err := s.answersLike(i, cases)
		if _, levelFault := errors.AsType[levels.Problems](err); err != nil && !levelFault {
			return nil, err
		}
		if alike {
			return &level.Mistakes[i], nil
		}
		s.unlike[i] = true
	}
	return nil, nil
}

func (s *sitting) answersLike(mistake int, cases []*exam.Case) (bool, error) {
	var cost int64
	for i, c := range cases {
		attempt, err := s.attempt(c, s.runner.Try)
		if err != nil {
			return false, err
		}
		if alike, err := s.lineup.Shares(mistake, attempt); !alike {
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
