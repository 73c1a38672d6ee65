package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/levels"
)

type mistakeCase struct {
	mistake int
	c       *Case
}

// A Lineup tells what the level's mistakes make of its cases. Their answers are
// kept for the whole Exam, so it starts a worker only for one that is new.
type Lineup struct {
	exam   *Exam
	ctx    context.Context
	runner *Runner
	loaded int
}

// Lineup returns a Lineup, which serves one goroutine and must be closed.
func (e *Exam) Lineup(ctx context.Context) *Lineup { return &Lineup{exam: e, ctx: ctx, loaded: -1} }

// Close ends the worker, if there is one.
func (l *Lineup) Close() {
	if l.runner != nil {
		l.runner.Close()
	}
}

// Shares reports whether a mistake makes the same of a case as the attempt did.
// The case must be one of a group's.
func (l *Lineup) Shares(mistake int, attempt Attempt) (bool, error) {
	theirs, err := l.attempt(mistake, attempt.Case)
	return err == nil && l.exam.alike(theirs, attempt), err
}

func (l *Lineup) attempt(mistake int, c *Case) (Attempt, error) {
	code := l.exam.Level.Mistakes[mistake].Code
	if code.Source == "" {
		if wrong, ok := c.wrong[mistake]; ok {
			return wrong, nil
		}
		return Attempt{Mark: game.Mark{Share: game.Full}}, nil
	}
	if known, ok := l.exam.mistakes.Load(mistakeCase{mistake, c}); ok {
		return known.(Attempt), nil
	}
	if err := l.load(mistake, code); err != nil {
		return Attempt{}, err
	}
	attempt, err := l.runner.Try(c)
	if err == nil {
		attempt.Output = ""
		l.exam.mistakes.Store(mistakeCase{mistake, c}, attempt)
	}
	return attempt, err
}

func (l *Lineup) load(mistake int, code levels.Code) error {
	if l.loaded == mistake {
		return nil
	}
	if l.runner == nil {
		var err error
		if l.runner, err = l.exam.Start(l.ctx); err != nil {
			return err
		}
	}
	l.loaded = -1
	diagnostics, fault, err := l.runner.Load(Trusted(code))
	switch {
	case err != nil:
		return err
	case fault != nil:
		return l.exam.fault(code.Pos, "this mistake cannot be run: %s", fault.Message)
	case len(diagnostics) > 0:
		return l.exam.fault(code.Pos, "this mistake does not compile: %s", diagnostics[0].Message)
	}
	l.loaded = mistake
	return nil
}

// alike reports whether two attempts both passed, or failed in the same way.
func (e *Exam) alike(a, b Attempt) bool {
	switch {
	case a.Passed() || b.Passed():
		return a.Passed() == b.Passed()
	case a.Fault != nil || b.Fault != nil:
		return a.ending() == b.ending()
	case e.Level.Kind == levels.Game:
		return a.Mark == b.Mark && slices.Equal(a.Board, b.Board)
	}
	comparer := e.comparer()
	comparer.Unordered = comparer.Unordered || e.check != nil
	return e.differing(comparer, e.asWanted(a.Got), b.Got) < 0
}
