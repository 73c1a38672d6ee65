package exam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// canMake searches for the draws from which a generator makes the given arguments.
// It climbs towards them for a counted time, so false does not mean that there are none.
func canMake(ctx context.Context, g generator, args []value.Value) (bool, error) {
	const budget, batch, patience = 1_500_000, 32, 25
	random := rand.New(rand.NewPCG(1, 1))
	var best inputs.Input
	nearest, stuck := math.Inf(1), 0
	for spent := int64(0); spent < budget; stuck++ {
		if stuck > patience {
			nearest, stuck = math.Inf(1), 0
		}
		recipes := make([]inputs.Recipe, batch)
		for i := range recipes {
			recipes[i] = inputs.Recipe{Fresh: true, Seed: random.Uint64(), N: -1, Ranged: true}
			if !math.IsInf(nearest, 1) {
				recipes[i] = nudged(random, best)
			}
		}
		made, err := g.make(ctx, recipes)
		if err != nil && !isLevelFault(err) {
			return false, err
		}
		spent += batch
		for _, input := range made {
			spent += input.Cost
			d := distance(input.Args, args)
			if d == 0 {
				return sameArgs(input.Args, args), nil
			}
			if d < nearest {
				stuck = 0
			}
			if d <= nearest {
				best, nearest = input, d
			}
		}
	}
	return false, nil
}

// nudged returns the recipe of an input with one small change to its draws.
func nudged(random *rand.Rand, input inputs.Input) inputs.Recipe {
	tape := append([]uint64{}, input.Tape...)
	recipe := inputs.Recipe{Fresh: random.IntN(2) == 0, Seed: random.Uint64(), Ranged: true}
	if len(tape) == 0 || len(input.Ranges) != len(tape) {
		recipe.Tape = tape
		return recipe
	}
	const longestElement = 8 // in draws
	at := random.IntN(len(tape))
	end := min(len(tape), at+1+random.IntN(longestElement))
	switch step := uint64(1) << random.IntN(1+random.IntN(16)); random.IntN(8) {
	case 0:
		tape = slices.Delete(tape, at, end)
	case 1:
		tape = slices.Insert(tape, at, slices.Clone(tape[at:end])...)
	case 2:
		tape = tape[:at]
	case 3:
		tape[at] += step
	case 4:
		tape[at] -= min(step, tape[at])
	default:
		tape[at] = random.Uint64N(max(input.Ranges[at].Most+1, 1))
	}
	recipe.Tape = tape
	return recipe
}

// distance is 0 for equal values, and otherwise grows with how much of them differs.
func distance(a, b []value.Value) (d float64) {
	const missing = 2 // an item that is absent is worse than one that is wrong
	if len(a) > len(b) {
		a, b = b, a
	}
	for i, v := range a {
		w := b[i]
		d += distance(v.Items, w.Items) + textDistance(v.Text, w.Text) + apart(math.Abs(float64(v.Int)-float64(w.Int)+v.Float-w.Float))
	}
	return d + missing*float64(inputs.Size(b[len(a):]))
}

func textDistance(a, b string) float64 {
	d := math.Abs(float64(len(a) - len(b)))
	for i := range min(len(a), len(b)) {
		d += apart(math.Abs(float64(a[i]) - float64(b[i])))
	}
	return apart(d)
}

// apart maps a difference to 0 if there is none, and else to between a half and 1.
func apart(difference float64) float64 {
	if difference == 0 {
		return 0
	}
	return 1 - 0.5/(1+math.Log1p(difference))
}
