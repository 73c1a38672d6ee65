package growth

import (
	"math"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// measured measures a solution whose steps are a function of the size.
func measured(t *testing.T, order string, most int64, steps func(n float64) float64) Measurement {
	t.Helper()
	sizes, ok := Plan{Order: order}.sizes(0, most)
	if !ok {
		t.Fatalf("%s has no sizes up to %d", order, most)
	}
	test := &Test{Order: order, Sizes: sizes, Series: make([]Series, 1)}
	for i, size := range sizes {
		test.Series[0].Args[i] = []value.Value{{Kind: value.Int, Int: size}}
	}
	m, err := test.Measure(Subject{Steps: 2_000_000, Call: func(args []value.Value, limit int64) (protocol.Outcome, error) {
		return protocol.Outcome{Steps: int64(min(steps(float64(args[0].Int)), float64(limit+1)))}, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnyFactorPassesAndAHigherOrderFails(t *testing.T) {
	type steps = func(n float64) float64
	var (
		log       = math.Log2
		linear    = func(n float64) float64 { return n }
		sorting   = func(n float64) float64 { return n * (log(n) - 1) }
		quadratic = func(n float64) float64 { return n * (n - 1) / 2 }
		doubling  = func(n float64) float64 { return n + math.Exp2(math.Ceil(log(n))) }
	)
	for order, test := range map[string]struct{ right, wrong []steps }{
		"1":       {[]steps{func(float64) float64 { return 1 }}, []steps{math.Sqrt, linear}},
		"log n":   {[]steps{log, func(n float64) float64 { return math.Floor(log(n)) - 1 }}, []steps{linear}},
		"n":       {[]steps{log, linear, doubling, func(n float64) float64 { return n - 7 }}, []steps{sorting, quadratic}},
		"n log n": {[]steps{linear, sorting}, []steps{quadratic, math.Exp2}},
		"n^2": {
			[]steps{quadratic, func(n float64) float64 { return (n - 3) * (n - 3) }},
			[]steps{func(n float64) float64 { return n * n * n }, math.Exp2},
		},
	} {
		for _, most := range []int64{500, 777, 1000, 2000, 1e6} {
			for _, factor := range []float64{20, 100, 3000, 10_000} {
				for i, f := range test.right {
					for _, fixed := range []float64{0, 1e3, 1e6} {
						if m := measured(t, order, most, func(n float64) float64 { return fixed + factor*f(n) }); m.TooSlow {
							t.Errorf("%s: right solution %d fails\n%s", order, i, m.Table())
						}
					}
				}
				for i, f := range test.wrong {
					if m := measured(t, order, most, func(n float64) float64 { return factor * f(n) }); !m.TooSlow && factor < 1000 {
						t.Errorf("%s: wrong solution %d passes\n%s", order, i, m.Table())
					}
				}
			}
		}
	}
}
