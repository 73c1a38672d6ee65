package author

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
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
	if err := c.checkBranches(ctx); err != nil {
		return err
	}
	trials, err := c.trials(model)
	if err != nil {
		return err
	}
	// The quickest cases come first, and nearly every mutant fails one of those.
	cases := c.allCases()
	sorting.Stable(cases, func(a, b *exam.Case) int { return cmp.Compare(c.steps[a], c.steps[b]) })
	cases = scattered(cases)
	err = c.tryAll(ctx, c.exam, trials, func(runner *exam.Runner, t *trial) (err error) {
		t.compiled = true
		if t.caught, err = runner.Catches(cases, func(one *exam.Case) int64 { return c.steps[one] }); t.caught || err != nil {
			return err
		}
		failed, err := searchGroups(c.exam, func(g *exam.Group) (exam.Finding, error) { return runner.Search(g, true) })
		t.caught = failed != nil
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
		} else if err == nil {
			t.failed, err = searchGroups(s.exam, runner.SearchAfresh)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.reportTrials(trials, s)
}

// searchGroups returns the first failure that a search of an exam's groups finds, or nil.
func searchGroups(e *exam.Exam, search func(*exam.Group) (exam.Finding, error)) (*exam.Attempt, error) {
	for _, group := range e.Groups {
		if group.Searched() {
			if finding, err := search(group); finding.Failed != nil || err != nil {
				return finding.Failed, err
			}
		}
	}
	return nil, nil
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
	// No case can catch a change to a function that is only declared.
	declared := slices.DeleteFunc(c.exam.Outline.Unjudged(), func(name string) bool { return strings.Count(model.Source, name+"(") > 1 })
	mutants, err := mutate.All(model.Source, append(declared, c.exam.Uncalled()...)...)
	if err != nil {
		return nil, err
	}
	var trials []*trial
	for _, mutant := range mutate.Spread(mutants, mostMutants) {
		trials = append(trials, &trial{Mutant: mutant})
	}
	if len(trials) < len(mutants) {
		c.report.say(Note, model.Pos, "%s has %d mutants, and an even spread of %d was tried", c.modelName(), len(mutants), len(trials))
	}
	return trials, nil
}

// tryAll calls try on each trial whose mutant compiles.
func (c *checker) tryAll(ctx context.Context, e *exam.Exam, trials []*trial, try func(*exam.Runner, *trial) error) error {
	mutants := make([]mutate.Mutant, len(trials))
	for i, t := range trials {
		mutants[i] = t.Mutant
	}
	return e.EachMutant(ctx, mutants, c.jobs, func(runner *exam.Runner, i int) error { return try(runner, trials[i]) })
}

func (c *checker) reportTrials(trials []*trial, s *search) error {
	var alike []*trial
	given := map[string]levels.Pos{} // where each case was first given
	for _, t := range trials {
		pos := exam.Locate(c.exam.Model(), t.Line, t.Column)
		switch {
		case !t.compiled:
		case t.caught:
			c.report.Caught++
		case t.failed == nil:
			c.report.Alike++
			alike = append(alike, t)
		default:
			c.report.Missed++
			line, err := caseDocument(s.exam, t.failed.Case).marshal()
			if err != nil {
				return err
			}
			message := fmt.Sprintf("the cases miss a wrong mutant, with %s", t.Change)
			if first, ok := given[string(line)]; ok {
				c.report.say(Fault, pos, "%s; the case given for %d:%d catches it too", message, first.Line, first.Column)
				continue
			}
			given[string(line)] = pos
			paste := "To catch it, add this under examples, or under a group's cases:\n  - " + strings.TrimSpace(string(line))
			c.report.add(Finding{Fault, pos, message, show(s.exam, *t.failed) + "\n" + paste})
		}
	}
	c.noteAlike(alike)
	return nil
}

// noteAlike lists the mutants that nothing failed. They may still differ from the
// model on an input that was not tried, or by overflow, rounding or speed.
func (c *checker) noteAlike(alike []*trial) {
	if len(alike) == 0 {
		return
	}
	var lines []string
	for _, t := range alike {
		pos := exam.Locate(c.exam.Model(), t.Line, t.Column)
		lines = append(lines, fmt.Sprintf("%d:%d: %s", pos.Line, pos.Column, t.Change))
	}
	message := "1 mutant passes, and no further input that was tried fails it; see that it is a right answer too"
	if len(alike) > 1 {
		message = fmt.Sprintf("%d mutants pass, and no further input that was tried fails them; see that they are right answers too", len(alike))
	}
	c.report.add(Finding{Note, exam.Locate(c.exam.Model(), alike[0].Line, alike[0].Column), message, strings.Join(lines, "\n")})
}
