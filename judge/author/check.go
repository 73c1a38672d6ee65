package author

import (
	"context"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// A checker checks one level.
type checker struct {
	level  *levels.Level
	seed   string
	jobs   int
	report *Report

	exam   *exam.Exam
	runner *exam.Runner
	cases  [][]*exam.Case // of each of the exam's groups
	// steps holds what the model solution takes on each case that it has passed.
	steps map[*exam.Case]int64
}

// check works in stages. A stage runs only if those before it found no fault,
// since its findings would then mean little.
func (c *checker) check(ctx context.Context) error { return c.run(ctx, c.stages()) }

// stages ends with the mutants, which take the longest by far.
func (c *checker) stages() [][]step {
	if c.level.Folder != nil {
		return c.packageStages()
	}
	return [][]step{
		{c.checkForbidden, c.makeCases, c.checkUnstated, c.checkPromises},
		{c.checkModel, c.checkReference, c.checkGrowth, c.checkRequired},
		{c.checkText, c.checkKept, c.checkRounding, c.checkUndescribed, c.checkCheck, c.checkUnjudged, c.checkTwins, c.checkGoroutines},
		{c.checkStarter, c.checkIdle, c.checkConstants, c.checkVariety, c.checkMistakes, c.checkMutants},
	}
}

type step func(context.Context) error

func (c *checker) run(ctx context.Context, stages [][]step) (err error) {
	if c.exam, err = exam.New(c.level, c.seed); err != nil {
		c.checkBroken(ctx)
		return err
	}
	defer c.exam.Close()
	if c.exam.Functions != nil {
		return c.checkFunctions(ctx)
	}
	if c.exam.Subject() != nil {
		return c.checkSubject(ctx)
	}
	if c.runner, err = c.exam.Start(ctx); err != nil {
		return err
	}
	defer c.runner.Close()

	for _, stage := range stages {
		for _, step := range stage {
			if err := c.report.absorb(step(ctx)); err != nil {
				return err
			}
		}
		if c.report.Count(Fault) > 0 {
			break
		}
	}
	return nil
}

// makeCases runs the reference on every case, which tests it against the examples.
func (c *checker) makeCases(ctx context.Context) error {
	for _, group := range c.exam.Groups {
		cases, err := group.Cases(ctx)
		if err := c.report.absorb(err); err != nil {
			return err
		}
		c.cases = append(c.cases, cases)
		c.report.Cases += len(cases)
	}
	return nil
}

func (c *checker) allCases() []*exam.Case { return slices.Concat(c.cases...) }

func (c *checker) checkText(context.Context) error {
	if c.level.Statement == "" {
		c.report.say(Warning, c.level.Pos, `the level has no statement; add "statement:" and tell students what to write`)
	}
	c.checkChars(c.level.Inputs)
	for _, group := range c.level.Groups {
		c.checkChars(group.Inputs)
	}
	if c.level.Signature.Source != "" {
		c.report.say(Note, c.level.Pos, "this is a students' edition, which has no reference, mistakes or mutants to try; check the teacher's file")
	}
	return nil
}

// checkChars warns of characters that are written as in a regular expression.
func (c *checker) checkChars(inputs map[string]*levels.Input) {
	for _, input := range inputs {
		if input == nil {
			continue
		}
		for _, run := range []string{"a-z", "A-Z", "0-9"} {
			if strings.Contains(input.Chars, run) {
				c.report.say(Warning, input.Pos, "in chars, %s is just those three characters; for the whole run write %s", run, strings.Replace(run, "-", "..", 1))
			}
		}
		c.checkChars(input.Fields)
		c.checkChars(map[string]*levels.Input{"each": input.Each, "keys": input.Keys})
	}
}
