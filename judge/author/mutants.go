package author

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/levels"
)

const mostMutants = 500

// A trial is a mutant and what became of it.
type trial struct {
	mutate.Mutant
	compiled, caught bool
	failed           *exam.Attempt // in the wider search
}

// checkMutants changes the model solution in small ways, and looks for changes
// that are wrong and yet pass. A game has none: its referee judges play, so a
// changed bot that still reaches the goal is a right answer.
func (c *checker) checkMutants(ctx context.Context) error {
	model := c.exam.Model()
	if !c.exam.HasAnswers() || model.Source == "" {
		return nil
	}
	trials, err := c.trials(model)
	if err != nil {
		return err
	}
	// The quickest cases come first, and nearly every mutant fails one of those.
	cases := c.allCases()
	slices.SortStableFunc(cases, func(a, b *exam.Case) int { return cmp.Compare(c.steps[a], c.steps[b]) })
	err = c.tryAll(ctx, c.exam, trials, func(runner *exam.Runner, t *trial) (err error) {
		t.caught, err = c.catches(runner, scattered(cases))
		return err
	})
	if err != nil {
		return err
	}

	s, err := c.newSearch(ctx)
	if err != nil {
		return err
	}
	defer s.exam.Close()
	survivors := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.caught || !t.compiled })
	err = c.tryAll(ctx, s.exam, survivors, func(runner *exam.Runner, t *trial) (err error) {
		if t.failed, err = runner.FirstFailure(s.cases); t.failed != nil && err == nil {
			*t.failed, err = runner.Shrink(*t.failed)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.reportTrials(trials, s)
}

// scattered returns the cases with every tenth one first, so that the early
// ones are not all trivial.
func scattered(cases []*exam.Case) []*exam.Case {
	const stride = 10
	var order []*exam.Case
	for first := range stride {
		for i := stride - 1 - first; i < len(cases); i += stride {
			order = append(order, cases[i])
		}
	}
	return order
}

func (c *checker) trials(model levels.Code) ([]*trial, error) {
	mutants, err := mutate.All(model.Source, c.exam.Uncalled()...)
	if err != nil {
		return nil, err
	}
	trials := make([]*trial, min(len(mutants), mostMutants))
	for i := range trials {
		trials[i] = &trial{Mutant: mutants[i*len(mutants)/len(trials)]}
	}
	if len(trials) < len(mutants) {
		c.report.say(Note, model.Pos, "%s has %d mutants, and an even spread of %d was tried", c.modelName(), len(mutants), len(trials))
	}
	return trials, nil
}

// tryAll loads each trial's mutant into one of several workers, and calls try
// on those that compile.
func (c *checker) tryAll(ctx context.Context, e *exam.Exam, trials []*trial, try func(*exam.Runner, *trial) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(c.jobs, len(trials)) {
		group.Go(func() error {
			runner, err := e.Start(ctx)
			if err != nil {
				return err
			}
			defer runner.Close()
			for i := int(taken.Add(1)); i <= len(trials); i = int(taken.Add(1)) {
				t := trials[i-1]
				diagnostics, failure, err := runner.Load(exam.Trusted(levels.Code{Source: t.Source, Pos: e.Model().Pos}))
				if t.compiled = err == nil && failure == nil && len(diagnostics) == 0; t.compiled {
					err = try(runner, t)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// catches reports whether the loaded mutant fails one of the cases. Many mutants
// never end, so one that is far slower than the model is taken for such a one.
func (c *checker) catches(runner *exam.Runner, cases []*exam.Case) (bool, error) {
	const slowdown, slack = 20, 50_000
	for _, one := range cases {
		attempt, err := runner.TryWithin(one, min(c.steps[one]*slowdown+slack, c.exam.Limits.Steps))
		if err != nil {
			return false, err
		}
		if attempt.Fault != nil && attempt.Fault.Kind == protocol.JudgeError {
			return false, fmt.Errorf("a mutant could not be run: %s", attempt.Fault.Message)
		}
		if !attempt.Passed() {
			return true, nil
		}
	}
	return false, nil
}

func (c *checker) reportTrials(trials []*trial, s *search) error {
	for _, t := range trials {
		pos := exam.Locate(c.exam.Model(), t.Line, t.Column)
		switch {
		case !t.compiled:
		case t.caught:
			c.report.Caught++
		case t.failed == nil:
			c.report.Alike++
			c.report.say(Note, pos, "no input tells apart the mutant with %s", t.Change)
		default:
			c.report.Missed++
			line, err := caseDocument(s.exam, t.failed.Case).marshal()
			if err != nil {
				return err
			}
			message := fmt.Sprintf("the cases miss a wrong mutant, with %s", t.Change)
			paste := "To catch it, add this under examples, or under a group's cases:\n  - " + strings.TrimSpace(string(line))
			c.report.add(Finding{Fault, pos, message, show(s.exam, *t.failed) + "\n" + paste})
		}
	}
	return nil
}
