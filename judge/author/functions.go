package author

import (
	"context"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// checkFunctions checks each function of a level that has several.
func (c *checker) checkFunctions(ctx context.Context) error {
	for _, e := range c.exam.Functions {
		one := &checker{level: e.Level, seed: c.seed, jobs: c.jobs, report: &Report{}}
		if err := one.report.absorb(one.check(ctx)); err != nil {
			return err
		}
		for _, finding := range one.report.Findings {
			c.report.add(finding)
		}
		all, its := c.report, one.report
		all.Cases, all.Mistakes = all.Cases+its.Cases, all.Mistakes+its.Mistakes
		all.Caught, all.Missed, all.Alike = all.Caught+its.Caught, all.Missed+its.Missed, all.Alike+its.Alike
	}
	return c.checkUnjudged(ctx)
}

// functionsDocument is the students' edition of a level with several functions.
func functionsDocument(ctx context.Context, e *exam.Exam) (*document, error) {
	file, functions := levelDocument(e).only(func(key string) bool { return !levels.IsFunctionKey(key) }), &document{}
	for _, function := range e.Functions {
		whole, err := editionDocument(ctx, function)
		if err != nil {
			return nil, err
		}
		own := whole.only(levels.IsFunctionKey)
		own.set("statement", strings.TrimSpace(strings.TrimPrefix(editionStatement(function), e.Level.Statement)))
		functions.always(function.Level.Func, own)
	}
	file.set("functions", functions)
	return file, nil
}

// unjudgedFix says how a level can judge more functions than it does.
func unjudgedFix(e *exam.Exam) string {
	const orHide = ", or begin the name of a helper with a lower-case letter"
	if e.Functions != nil {
		return "list the rest under functions" + orHide
	}
	all := slices.Concat([]string{e.Outline.Entry}, e.Outline.Unjudged())
	return `to judge each for its own points, add "functions: [` + strings.Join(all, ", ") + `]"` + orHide
}
