package author

import (
	"context"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/growth"
)

// checkGrowth reports growth that cannot be measured or that the model does not
// meet, and names the groups that a slow solution still passes.
func (c *checker) checkGrowth(ctx context.Context) error {
	for _, group := range c.exam.Groups {
		test, err := group.GrowthTest(ctx)
		if err != nil {
			return err
		}
		if test == nil && c.level.Growth.Order != "" && group.Points > 0 && c.level.Signature.Source == "" {
			c.report.say(Note, group.Pos, "the inputs of the group %q cannot grow large, so a slow solution earns its points", group.Name)
		}
	}
	return nil
}

// addGrown adds the inputs on which the visible groups measure growth.
func addGrown(ctx context.Context, file *document, e *exam.Exam) error {
	var tests []*growth.Test
	names := map[*growth.Test][]string{}
	for _, group := range e.Groups {
		test, err := group.GrowthTest(ctx)
		if err != nil {
			return err
		}
		if test == nil || group.Hidden {
			continue
		}
		if names[test] = append(names[test], group.Name); !slices.Contains(tests, test) {
			tests = append(tests, test)
		}
	}
	var all []*document
	for _, test := range tests {
		packed, err := e.Pack(test)
		if err != nil {
			return err
		}
		d := &document{oneLine: true}
		d.set("groups", names[test])
		d.set("sizes", test.Sizes[:])
		d.set("packed", packed)
		all = append(all, d)
	}
	file.set("grown", all)
	return nil
}

// editionStatement adds to the statement the growth of hidden groups, which an edition lacks.
func editionStatement(e *exam.Exam) string {
	statement := e.Level.Statement
	for _, group := range e.Groups {
		if group.Hidden && group.Growth.Order != "" {
			statement = strings.TrimSpace(strings.TrimSpace(statement) + "\n\n" + group.GrowthRule())
		}
	}
	return statement
}
