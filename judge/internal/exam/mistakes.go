package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/levels"
)

type mistakeCase struct {
	mistake int
	c       *Case
}

// A MistakeRunner tells what the level's mistakes make of its cases. Their answers are
// kept for the whole Exam and in the user's cache, so it starts a worker only for one that is new.
type MistakeRunner struct {
	exam   *Exam
	runner *Runner
	loaded int
	spared bool // Warm has started a process
}

// MistakeRunner returns a MistakeRunner, which serves one goroutine and must be closed.
func (e *Exam) MistakeRunner(ctx context.Context) *MistakeRunner {
	return &MistakeRunner{exam: e, runner: &Runner{exam: e, ctx: ctx, worker: e.mistakeMemo.Worker(ctx, e.Limits.Memory)}, loaded: -1}
}

// Warm starts a process ahead of need, where one solution may be all that is judged: it does so
// once for an Exam. If the solution passes, its search takes that process instead.
func (m *MistakeRunner) Warm() {
	hasCode := slices.ContainsFunc(m.exam.Level.Mistakes, func(mistake levels.Mistake) bool { return mistake.Code.Source != "" })
	if hasCode && !m.exam.warmed.Swap(true) && m.exam.mistakeMemo.IsEmpty() {
		launch.Spare()
		m.spared = true
	}
}

// Close ends the worker, if there is one.
func (m *MistakeRunner) Close() {
	if m.runner.Close(); m.spared {
		launch.EndSpare()
	}
}

// A Likeness is what one case says about whether a solution has a mistake.
type Likeness int

// The likenesses.
const (
	Unlike Likeness = iota
	Alike
	Unsure // they differ, but by a hazard, which shows on other cases in code that is written differently
)

// Compare tells whether a mistake makes the same of a case as the attempt did.
// The case must be one of a group's. Those that will be asked for next may go in one batch with it.
func (m *MistakeRunner) Compare(mistake int, attempt Attempt, next ...*Case) (Likeness, error) {
	theirs, err := m.attempt(mistake, attempt.Case, next)
	if err != nil {
		return Unlike, err
	}
	return m.exam.likeness(theirs, attempt), nil
}

func (m *MistakeRunner) attempt(mistake int, c *Case, next []*Case) (Attempt, error) {
	code := m.exam.Level.Mistakes[mistake].Code
	if code.Source == "" {
		if wrong, ok := c.wrong[mistake]; ok {
			return wrong, nil
		}
		return Attempt{Mark: game.Mark{Share: game.Full}}, nil
	}
	if known, ok := m.exam.mistakes.Load(mistakeCase{mistake, c}); ok {
		return known.(Attempt), nil
	}
	if err := m.load(mistake, code); err != nil {
		return Attempt{}, err
	}
	attempts, err := m.runner.TryFirst(slices.Concat([]*Case{c}, next))
	if err != nil {
		return Attempt{}, err
	}
	for _, attempt := range attempts {
		attempt.Output = ""
		m.exam.mistakes.Store(mistakeCase{mistake, attempt.Case}, attempt)
	}
	return attempts[0], nil
}

func (m *MistakeRunner) load(mistake int, code levels.Code) error {
	if m.loaded == mistake {
		return nil
	}
	m.loaded = -1
	diagnostics, fault, err := m.runner.Load(Trusted(code))
	switch {
	case err != nil:
		return err
	case fault != nil:
		return m.exam.fault(code.Pos, "this mistake cannot be run: %s", fault.Message)
	case len(diagnostics) > 0:
		return m.exam.fault(code.Pos, "this mistake does not compile: %s", diagnostics[0].Message)
	}
	m.loaded = mistake
	return nil
}

// likeness does not compare the answers that other schedules gave, since the same
// seed makes other switches in other code.
func (e *Exam) likeness(a, b Attempt) Likeness {
	switch {
	case a.Hazard() != b.Hazard():
		return Unsure
	case a.Hazard() == "" && e.alike(a, b), a.Hazard() != "" && a.endsLike(b):
		return Alike
	case a.Hazard() == "":
		return Unlike
	}
	return Unsure
}

// alike reports whether two attempts both passed, or failed in the same way.
func (e *Exam) alike(a, b Attempt) bool {
	switch {
	case a.Passed() || b.Passed():
		return a.Passed() == b.Passed()
	case a.Fault != nil || b.Fault != nil:
		return a.endsLike(b)
	}
	return e.sameAnswer(a, b)
}
