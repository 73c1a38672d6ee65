package classroom

import (
	"context"

	"github.com/judge/judge/judge"
)

// JudgeWith returns the options with a stand-in for the judge.
func (o Options) JudgeWith(standIn func(level string, solution judge.Solution) judge.LevelResult) Options {
	o.judge = func(_ context.Context, level string, solution judge.Solution) (judge.LevelResult, error) {
		return standIn(level, solution), nil
	}
	return o
}
