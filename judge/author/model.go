package author

import (
	"context"
	"fmt"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
)

// A student's right solution may well take this many times the model's steps.
const (
	neededSpare = 2
	wantedSpare = 4
)

// checkModel runs the model solution on every case.
func (c *checker) checkModel(context.Context) error {
	c.steps = map[*exam.Case]int64{}
	model := c.exam.Model()
	if model.Source == "" {
		if c.level.Signature.Source == "" {
			c.report.say(Warning, c.level.Reference.Pos, `nothing shows that the level can be passed within its limits; add "solution:" with a right answer in Go`)
		}
		return nil
	}
	if err := load(c.exam, c.runner, model); err != nil {
		return err
	}
	for i, group := range c.exam.Groups {
		for _, one := range c.cases[i] {
			attempt, err := c.runner.Try(one)
			if err != nil {
				return err
			}
			if !attempt.Passed() {
				return c.modelFailed(attempt, fmt.Sprintf("the group %q", group.Name))
			}
			c.steps[one] = attempt.Steps
		}
	}
	c.checkSpare()
	return nil
}

// checkRequired asks of the model what judging asks of a solution, on the cases that students have.
func (c *checker) checkRequired(context.Context) error {
	visible := slices.DeleteFunc(slices.Clone(c.exam.Groups), func(g *exam.Group) bool { return g.Hidden })
	unused, err := c.runner.Unused(visible, c.exam.ModelFiles())
	if len(unused) > 0 {
		c.report.say(Fault, c.level.RequirePos, "no visible case leads %s to all that is required, so it would not pass; add a case that does", c.modelName())
	}
	return err
}

func (c *checker) modelName() string {
	if c.level.Solution.Source != "" {
		return "the solution"
	}
	return "the reference"
}

func (c *checker) modelFailed(failed exam.Attempt, where string) error {
	failed, err := c.runner.Shrink(failed)
	if err != nil {
		return err
	}
	fix := "fix it, or the reference"
	switch {
	case c.exam.HasMatches():
		fix = "fix it, or ease the goal"
	case c.level.Solution.Source == "":
		fix = "fix it, or the check that refuses its answer"
	}
	c.report.add(Finding{Fault, c.exam.Model().Pos, fmt.Sprintf("%s fails %s; %s", c.modelName(), where, fix), show(c.exam, failed)})
	return nil
}

func (c *checker) checkSpare() {
	var most int64
	for _, steps := range c.steps {
		most = max(most, steps)
	}
	limit, severity := c.exam.Limits.Steps, Warning
	if most*neededSpare > limit {
		severity = Fault
	}
	if most*wantedSpare > limit {
		c.report.say(severity, c.exam.Model().Pos,
			`%s takes %d of the %d steps allowed, so a slower right answer would fail; shorten the inputs, or write "limits: {steps: %d}"`,
			c.modelName(), most, limit, roundUp(most*wantedSpare))
	}
}

// roundUp returns the least number from n on that has one digit followed by zeros.
func roundUp(n int64) int64 {
	unit := int64(1)
	for n/unit >= 10 {
		unit *= 10
	}
	return (n + unit - 1) / unit * unit
}

// checkReference runs a reference that is source again under other orders of
// maps, other random numbers and another clock. Students' solutions cannot
// match an answer that depends on those.
func (c *checker) checkReference(context.Context) error {
	const runs = 2
	reference := c.level.Reference
	if reference.Source == "" {
		return nil
	}
	if err := load(c.exam, c.runner, reference); err != nil {
		return err
	}
	var again []*exam.Case
	for run := range uint64(runs) {
		for _, one := range c.allCases() {
			again = append(again, one.Reseeded(run))
		}
	}
	failed, err := c.runner.FirstFailure(again)
	if err != nil || failed == nil || c.report.Count(Fault) > 0 {
		return err
	}
	const message = "the reference is not repeatable: its answer depends on the order of a map, on random numbers or on the clock; " +
		`sort the map's keys, or allow every right answer with "compare: unordered" or a check`
	c.report.add(Finding{Fault, reference.Pos, message, show(c.exam, *failed)})
	return nil
}
