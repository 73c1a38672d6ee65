package author

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/prose"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// These checks look for generated inputs that the statement does not mean, on
// which a right solution may differ from the reference.

// checkUnstated finds gaps in the level's inputs, and gives one line that fills them all.
func (c *checker) checkUnstated(ctx context.Context) error {
	params := c.exam.Parameters()
	said := prose.Inputs(c.level.Statement, params)
	for _, group := range c.exam.Groups {
		cases, err := group.Described(ctx)
		if err != nil {
			return err
		}
		if len(cases) == 0 {
			continue
		}
		samples := make([][]value.Value, len(cases))
		for i, one := range cases {
			samples[i] = one.Args
		}
		filled, ruledOut := prose.Fill(params, c.level.Inputs, said, samples)
		if _, here := prose.Fill(params, overridden(c.level.Inputs, group.Inputs), said, samples); here < 0 {
			ruledOut = -1 // the group chose its inputs
		}
		message, err := c.narrowNumbers(ctx, group, cases, filled)
		if ruledOut >= 0 {
			message = fmt.Sprintf("the statement rules out some generated cases, such as %s, so a right solution can fail", c.brief(cases[ruledOut]))
		}
		if err != nil {
			return err
		}
		if message != "" {
			fix := "; add this line, with the ends that you mean"
			if len(c.level.Inputs) > 0 {
				fix = "; put this line in place of the level's inputs, with the ends that you mean"
			}
			c.report.add(Finding{Warning, c.level.Pos, message + fix, "inputs: " + prose.Write(filled)})
			break
		}
	}
	return nil
}

func overridden(level, group map[string]*levels.Input) map[string]*levels.Input {
	inputs := map[string]*levels.Input{}
	maps.Copy(inputs, level)
	maps.Copy(inputs, group)
	return inputs
}

func (c *checker) brief(one *exam.Case) string {
	const longest = 80 // bytes
	return value.Cut(c.exam.Call(one), 0, longest)
}

// narrowNumbers raises the numbers that a level leaves unstated to a little past
// their usual range. If the reference then panics or overflows, it says so, and
// narrows filled to where that does not happen.
func (c *checker) narrowNumbers(ctx context.Context, group *exam.Group, cases []*exam.Case, filled map[string]*levels.Input) (string, error) {
	const furthest, steps = 100, 50_000
	params, reference := c.exam.Parameters(), c.level.Reference
	open := c.openNumbers(group)
	if len(open) == 0 || reference.Source == "" || c.level.Valid.Source+group.Valid.Source != "" || c.report.Count(Fault) > 0 {
		return "", nil
	}
	if err := load(c.exam, c.runner, reference); err != nil {
		return "", err
	}
	wraps := strings.Contains(reference.Source, "uint") || strings.Contains(reference.Source, "^") // as a hash does, on purpose
	for n := int64(2); n <= furthest && ctx.Err() == nil; n++ {
		probe := &exam.Case{Args: slices.Clone(cases[len(cases)-1].Args)}
		for _, i := range open {
			lo, hi := ends(filled[params[i].Name], params[i].Type)
			probe.Args[i].Int = max(lo, min(n, hi))
		}
		fault, overflowed, err := c.runner.Mishap(probe, steps)
		if err != nil || fault != nil && fault.Kind != protocol.RuntimeError {
			return "", err
		}
		if fault == nil && (wraps || !overflowed) {
			continue
		}
		for _, i := range open {
			lo, hi := ends(filled[params[i].Name], params[i].Type)
			hi = min(hi, n-1)
			lo = min(hi, max(lo, -hi, slices.MinFunc(cases, func(a, b *exam.Case) int { return value.Order(a.Args[i], b.Args[i]) }).Args[i].Int))
			filled[params[i].Name] = &levels.Input{Range: &levels.Range{Min: strconv.FormatInt(lo, 10), Max: strconv.FormatInt(hi, 10)}}
		}
		what := "overflows"
		if fault != nil {
			what = "panics"
		}
		return fmt.Sprintf("the reference %s on %s, and nothing says how large the numbers may be", what, c.brief(probe)), nil
	}
	return "", nil
}

// openNumbers returns the indexes of the integer parameters to which neither inputs nor the statement gives an upper end.
func (c *checker) openNumbers(group *exam.Group) (open []int) {
	params := c.exam.Parameters()
	stated, _ := prose.Fill(params, overridden(c.level.Inputs, group.Inputs), nil, nil)
	said := prose.Inputs(c.level.Statement, params)
	for i, param := range params {
		t, bounds := param.Type, said[param.Name]
		integer := (t.Kind == value.Int || t.Kind == value.Uint) && !t.IsChar() && t.Members == nil
		if integer && stated[param.Name] == nil && (bounds == nil || bounds.Range.Max == "") {
			open = append(open, i)
		}
	}
	return open
}

// ends returns the lower end of an integer's input, and the type's upper end.
func ends(input *levels.Input, t *value.Type) (lo, hi int64) {
	lo, hi = t.Bounds()
	if input != nil {
		lo, _ = strconv.ParseInt(input.Range.Min, 10, 64)
	}
	return lo, hi
}

// checkPromises warns where the statement says more of the inputs than inputs: can.
func (c *checker) checkPromises(ctx context.Context) error {
	const fix = `make the inputs with "generate:", or keep to the right ones with "valid:"`
	params := c.exam.Parameters()
	for _, promise := range prose.Promises(c.level.Statement, params) {
		for _, group := range c.exam.Groups {
			cases, err := group.Described(ctx)
			if err != nil {
				return err
			}
			broken := slices.DeleteFunc(slices.Clone(cases), func(one *exam.Case) bool { return !promise.BrokenBy(one.Args) })
			if len(broken) > 0 {
				smallest := slices.MinFunc(broken, func(a, b *exam.Case) int { return len(c.exam.Call(a)) - len(c.exam.Call(b)) })
				c.report.say(Warning, c.level.Pos, "the statement says that the inputs are %s, but one generated case is %s; %s", promise.Trait, c.brief(smallest), fix)
				break
			}
			bare := len(c.level.Inputs)+len(group.Inputs) == 0 && c.level.Valid.Source+group.Valid.Source == ""
			if promise.Trait == prose.Valid && len(cases) > 0 && bare && slices.ContainsFunc(params, func(p value.Field) bool { return p.Type.Members == nil }) {
				c.report.say(Warning, c.level.Pos, "the statement says that the inputs are valid, but they are any small values, such as %s; %s", c.brief(cases[len(cases)-1]), fix)
				break
			}
		}
	}
	return nil
}
