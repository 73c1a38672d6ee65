package author

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// These checks look for ways in which a sound level can wrong a student.

// checkRounding warns where a float that was rounded has to be matched to its last bit.
func (c *checker) checkRounding(context.Context) error {
	if c.level.Compare.Tolerance > 0 || c.level.Check != (levels.Code{}) {
		return nil
	}
	for _, one := range c.allCases() {
		given := floatsIn(one.Args)
		if slices.ContainsFunc(floatsIn(one.Want), func(f float64) bool { return isRounded(f) && !slices.Contains(given, f) }) {
			c.report.say(Warning, c.level.Reference.Pos,
				`floats are compared exactly, so a right answer that calculates in another order can fail by rounding; add "tolerance: 1e-9"`)
			break
		}
	}
	return nil
}

func floatsIn(values []value.Value) (floats []float64) {
	for _, v := range values {
		if v.Kind == value.Float {
			floats = append(floats, v.Float)
		}
		floats = append(floats, floatsIn(v.Items)...)
	}
	return floats
}

// isRounded reports whether a fraction fills the digits of a float64 or of a float32.
func isRounded(f float64) bool {
	digits := 53 - bits.TrailingZeros64(math.Float64bits(f))
	return f != math.Trunc(f) && (digits > 50 || 22 < digits && digits <= 24)
}

// checkKept names what a statement might take to be given, and is not.
func (c *checker) checkKept(context.Context) error {
	if kept := c.exam.Outline.Kept(); len(kept) > 0 && c.level.Reference.Source != "" {
		c.report.say(Note, c.level.Reference.Pos, "students are not given %s; put in a starter what they need of that", strings.Join(kept, ", "))
	}
	return nil
}

// checkUnjudged warns of exported functions that a solution can get wrong, or leave out, for nothing.
func (c *checker) checkUnjudged(context.Context) error {
	names := strings.Join(c.exam.Outline.Unjudged(), ", ")
	switch {
	case names == "" || c.level.Reference.Source == "" || c.level.Func != "":
	case c.level.Driver.Source == "":
		c.report.say(Warning, c.level.Reference.Pos, "a solution without %s gets full marks; %s", names, unjudgedFix(c.exam))
	default:
		c.report.say(Warning, c.level.Driver.Pos, "the driver never calls %s, so a solution without that gets full marks; "+
			"call it there, or begin the name of a helper with a lower-case letter", names)
	}
	return nil
}

// checkUndescribed warns where a group draws any small values, and the task is sure to expect more of them.
func (c *checker) checkUndescribed(context.Context) error {
	bare := slices.IndexFunc(c.level.Groups, func(g levels.Group) bool { return g.Count > 0 && !hasOwnInputs(g) })
	if harm := c.exam.Undescribed(); harm != "" && bare >= 0 && len(c.level.Inputs) == 0 && c.level.Generate == (levels.Code{}) {
		c.report.say(Warning, c.level.Groups[bare].Pos, "%s", harm)
	}
	return nil
}

// checkCheck gives a teacher's check the kinds of answer that a wrong solution
// can. A student on whose answer it panics is left ungraded.
func (c *checker) checkCheck(ctx context.Context) error {
	const most = 20 // cases
	if c.level.Check.Source == "" {
		return nil
	}
	cases := scattered(c.allCases())
	for _, one := range cases[:min(len(cases), most)] {
		for _, answer := range c.exam.MalformedAnswers(one) {
			_, err := c.exam.Mark(ctx, one, answer)
			if problems, ok := errors.AsType[levels.Problems](err); ok {
				c.report.say(Warning, problems[0].Pos, "a student can be left ungraded: %s", problems[0].Message)
				return nil
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}
