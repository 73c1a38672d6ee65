package judge

import "github.com/judge/judge/judge/internal/exam"

// crashBudget bounds the matches that a level plays only to look for a crash, in steps.
const crashBudget = 3_000_000

// graver returns the failure to report of a group's first one and a later attempt.
// A crash is a bug whatever the task, so it goes before an answer that is merely wrong.
func graver(first *exam.Attempt, later exam.Attempt) *exam.Attempt {
	switch {
	case later.Passed():
		return first
	case first == nil, first.Fault == nil && verdictOf(later) == RuntimeError:
		return &later
	}
	return first
}

// laterCrash plays on after a missed goal has settled a group, while that is cheap.
// It returns the first match in which the bot stops, or else the one that was missed.
func (j *judging) laterCrash(missed exam.Attempt, rest []*exam.Case) (exam.Attempt, error) {
	if missed.Fault != nil || !j.exam.HasMatches() {
		return missed, nil
	}
	for _, match := range rest {
		if j.playedOn += missed.Cost(); j.playedOn > crashBudget {
			break
		}
		if attempt, err := j.attempt(match); err != nil || attempt.Fault != nil {
			return attempt, err
		}
	}
	return missed, nil
}
