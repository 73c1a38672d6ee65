package author

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/value"
)

// checkVariety warns of a group whose generated cases nearly all have one answer,
// since the others are then hardly tested.
func (c *checker) checkVariety(ctx context.Context) error {
	const (
		enough       = 30 // cases to tell
		nearlyAlways = 95 // in 100
		longest      = 40 // bytes of an answer
	)
	for i, group := range c.exam.Groups {
		generated := slices.DeleteFunc(slices.Clone(c.cases[i]), func(one *exam.Case) bool { return !one.Generated() })
		if len(generated) < enough || group.Points == 0 {
			continue
		}
		times, commonest := map[string]int{}, ""
		for _, one := range generated {
			answer := c.sortOfAnswer(one)
			if times[answer]++; times[answer] > times[commonest] {
				commonest = answer
			}
		}
		if 100*times[commonest] < nearlyAlways*len(generated) {
			continue
		}
		// Where a constant passes, checkConstants has said more than this.
		_, passes, err := c.constantPasses(ctx, c.cases[i])
		if err != nil {
			return err
		}
		if passes {
			continue
		}
		found, err := group.Found(ctx)
		if err != nil {
			return err
		}
		harm := "other answers are hardly tested"
		if slices.ContainsFunc(found, func(one *exam.Case) bool { return c.sortOfAnswer(one) != commonest }) {
			harm = "testing the other answers is left to the search"
		}
		c.report.say(Warning, group.Pos, `%d of the %d generated cases of the group %q have %s, so %s; narrow "inputs:", or make the inputs with "generate:"`,
			times[commonest], len(generated), group.Name, value.Cut(commonest, 0, longest), harm)
	}
	return nil
}

// sortOfAnswer names a case's answer. All errors have one name.
func (c *checker) sortOfAnswer(one *exam.Case) string {
	if slices.ContainsFunc(one.Want, func(v value.Value) bool { return v.Kind == value.Error }) {
		return "an error"
	}
	return "the answer " + c.exam.Show(one.Want)
}
