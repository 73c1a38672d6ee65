package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/exam"
)

// Replay plays again the first visible match in which the solution crashes, or else
// the first that it loses, or else its first.
func (t *Task) Replay(ctx context.Context, solution Solution) (game.Match, error) {
	if !t.exam.HasMatches() {
		return game.Match{}, fmt.Errorf("%s is not a game, so it has no replay", t.exam.Level.ID)
	}
	j := judging{exam: t.exam, solution: solution}
	defer j.close()
	verdict, failure, err := j.begin(ctx)
	if err != nil {
		return game.Match{}, err
	}
	if verdict != Passed {
		return game.Match{}, fmt.Errorf("no match was played: %s", failure.Message)
	}
	chosen, err := j.telling(ctx)
	if err != nil {
		return game.Match{}, err
	}
	match, attempt, err := j.runner.Record(chosen)
	if err != nil {
		return match, err
	}
	match.Replay.Name += fmt.Sprintf(", seed %q", t.seed)
	if attempt.Fault != nil {
		failure = j.faultFailure(attempt.Fault)
		j.tellGoroutines(&failure, attempt, exam.Story{})
		match.Replay.Crash = failure.crash("")
	}
	return match, nil
}

// crash is a bot's failure as a replay shows it.
func (f Failure) crash(bot string) *game.Crash {
	return &game.Crash{Bot: bot, Message: f.Message, Hint: f.Hint, File: f.File, Line: f.Line, Source: f.Source}
}

// telling returns the match that Replay shows.
func (j *judging) telling(ctx context.Context) (*exam.Case, error) {
	matches, err := j.visibleCases(ctx)
	if err != nil {
		return nil, err
	}
	var lost *exam.Case
	for _, match := range matches {
		switch attempt, err := j.runner.Try(match); {
		case err != nil || attempt.Fault != nil:
			return match, err
		case lost == nil && !attempt.Passed():
			lost = match
		}
	}
	if len(matches) == 0 {
		return nil, errors.New("every match of this level is hidden")
	}
	return cmp.Or(lost, matches[0]), nil
}
