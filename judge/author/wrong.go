package author

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// passedGroups tells, for each group of an exam, whether code passes it. It goes
// through what judging does, in the same order: the cases, the growth and the search.
func passedGroups(ctx context.Context, e *exam.Exam, runner *exam.Runner, code levels.Code) ([]bool, error) {
	if err := load(e, runner, code); err != nil {
		return nil, err
	}
	passed := make([]bool, len(e.Groups))
	for i, group := range e.Groups {
		cases, err := group.Cases(ctx)
		if err != nil {
			return nil, err
		}
		if failed, err := runner.FirstFailure(cases); err != nil {
			return nil, err
		} else if failed != nil {
			continue
		}
		_, measured, err := runner.Measure(group)
		if err != nil {
			return nil, err
		}
		passed[i] = !measured.TooSlow
	}
	further := !slices.Contains(passed, false)
	for i, group := range e.Groups {
		if passed[i] && group.Searched() {
			finding, err := runner.Search(group, further)
			if err != nil {
				return nil, err
			}
			passed[i] = finding.Failed == nil
		}
	}
	return passed, nil
}

func (c *checker) checkStarter(ctx context.Context) error {
	starter := c.level.Starter
	if starter.Source == "" {
		return nil // the derived one only panics
	}
	_, diagnostics := worker.Check(c.exam.Source(exam.Trusted(starter)))
	if len(diagnostics) == 0 {
		return c.mustFail(ctx, "the starter", starter, "take the answer out of it")
	}
	// A starter may be an exercise in fixing compile errors.
	for _, problem := range located(c.level, starter, diagnostics) {
		c.report.say(Warning, problem.Pos, "the starter does not compile: %s", problem.Message)
	}
	return nil
}

// checkIdle tries a solution that does nothing, where that is not a constant answer.
func (c *checker) checkIdle(ctx context.Context) error {
	if c.exam.HasAnswers() && c.level.Driver.Source == "" && !c.level.Compare.Arguments {
		return nil
	}
	outline := c.exam.Outline
	idle, err := mutate.Idle(outline.Imports(outline.Starter) + outline.Starter)
	if err != nil {
		return err
	}
	return c.mustFail(ctx, "a solution that does nothing", levels.Code{Source: idle, Pos: c.level.Pos}, "make the tests ask for more")
}

func (c *checker) mustFail(ctx context.Context, name string, code levels.Code, fix string) error {
	passed, err := passedGroups(ctx, c.exam, c.runner, code)
	if err != nil {
		return err
	}
	if !slices.Contains(passed, false) {
		c.report.say(Fault, code.Pos, "%s passes the level; %s", name, fix)
		return nil
	}
	for i, group := range c.exam.Groups {
		if passed[i] && group.Points > 0 {
			c.report.say(Warning, group.Pos, "%s earns the points of the group %q; add cases that it fails", name, group.Name)
		}
	}
	return nil
}

// checkConstants tries the one answer that does best, on the level and on each group.
func (c *checker) checkConstants(ctx context.Context) error {
	all := c.allCases()
	if !c.exam.HasAnswers() {
		return nil
	}
	if !slices.ContainsFunc(all, c.exam.HasInput) {
		c.report.say(Warning, c.level.Pos, "no case has any input, so a solution need only repeat the answer")
		return nil
	}
	fix := "give it inputs or cases that have other answers"
	if c.level.Check != (levels.Code{}) {
		fix += ", or make the check stricter"
	}
	answer, passes, err := c.constantPasses(ctx, all)
	if err != nil || passes {
		if passes {
			c.report.say(Fault, c.exam.Groups[len(c.cases)-1].Pos, "the constant answer %s passes the level; %s", answer, fix)
		}
		return err
	}
	for i, group := range c.exam.Groups {
		if group.Points == 0 {
			continue
		}
		answer, passes, err := c.constantPasses(ctx, c.cases[i])
		if err != nil {
			return err
		}
		if passes {
			c.report.say(Warning, group.Pos, "the constant answer %s earns the points of the group %q; %s", answer, group.Name, fix)
		}
	}
	return nil
}

func (c *checker) constantPasses(ctx context.Context, cases []*exam.Case) (answer string, passes bool, err error) {
	best, shares, err := c.exam.BestConstant(ctx, cases)
	if err != nil || len(shares) == 0 || slices.Min(shares) < game.Full {
		return "", false, err
	}
	return c.exam.Show(best), true, nil
}

// checkMistakes tries each declared mistake, on this seed and on others.
func (c *checker) checkMistakes(ctx context.Context) error {
	if c.level.Signature.Source != "" || len(c.level.Mistakes) == 0 {
		return nil
	}
	seeds := 5
	if c.exam.HasMatches() {
		seeds = 2 // a match takes as long as a hundred cases
	}
	passes := make([][][]bool, len(c.level.Mistakes)) // by mistake, seed and group
	for n := range seeds {
		if err := c.tryMistakes(ctx, n, passes); err != nil {
			return err
		}
	}
	c.report.Mistakes = len(passes)
	for i, mistake := range c.level.Mistakes {
		if !slices.Contains(passes[i][0], false) {
			c.report.say(Fault, mistake.Pos, "this mistake passes the level; add a case that it fails, or delete it if it is right after all")
		} else if names := c.unsteadyGroups(passes[i]); len(names) > 0 {
			c.report.say(Warning, mistake.Pos, "this mistake's score depends on the seed: %s catches it on only some of %d seeds; raise the count there, or write out a case that it fails",
				strings.Join(names, " and "), seeds)
		}
	}
	return nil
}

// tryMistakes adds to passes how the mistakes do on the nth seed.
func (c *checker) tryMistakes(ctx context.Context, n int, passes [][][]bool) (err error) {
	e, runner := c.exam, c.runner
	if n > 0 {
		if e, err = exam.New(c.level, fmt.Sprintf("%s %d", c.seed, n)); err != nil {
			return err
		}
		defer e.Close()
		if runner, err = e.Start(ctx); err != nil {
			return err
		}
		defer runner.Close()
	}
	for i, mistake := range c.level.Mistakes {
		passed, err := passedGroups(ctx, e, runner, mistake.Code)
		if err != nil {
			return err
		}
		passes[i] = append(passes[i], passed)
	}
	return nil
}

// unsteadyGroups names the groups with points that are passed on some seeds and not on others.
func (c *checker) unsteadyGroups(bySeed [][]bool) []string {
	var names []string
	for i, group := range c.exam.Groups {
		if group.Points > 0 && slices.ContainsFunc(bySeed, func(passed []bool) bool { return passed[i] != bySeed[0][i] }) {
			names = append(names, fmt.Sprintf("%q", group.Name))
		}
	}
	return names
}
