// Package growth tells whether the steps of a solution grow more quickly than an
// order such as n log n.
//
// A Plan makes a Test: inputs of four sizes in several arrangements, from a
// level's types or from its generator. Test.Measure counts a solution's steps on
// them. Nothing here depends on the seed.
package growth

import (
	"context"
	"math"
	"slices"

	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// Sizes is how many sizes a Test has.
const Sizes = 4

const longestInput = 4096

// A Test holds inputs of growing sizes.
type Test struct {
	Order string // as in levels.Growth
	// Walked says that any solution goes through all of a list or a text, as a
	// program or a driver does. The orders 1 and log n are then for each item.
	Walked bool
	Sizes  [Sizes]int64
	Series []Series
}

// A Series is the arguments at each size, in one arrangement.
type Series struct {
	Args [Sizes][]value.Value
	// optional is set where the numbers beside a list grow with it, which the level may not mean.
	optional bool
}

// PerItem reports whether the order bounds the steps for each item of the input.
func (t *Test) PerItem() bool {
	isLong := func(arg value.Value) bool { return elementsIn(arg) >= t.Sizes[Sizes-1]/2 }
	return t.Walked && (t.Order == "1" || t.Order == "log n") && slices.ContainsFunc(t.Series[0].Args[Sizes-1], isLong)
}

// HasLength reports whether the values of a type can be longer or shorter.
func HasLength(t *value.Type) bool {
	return t.Kind == value.String || (t.Kind == value.List || t.Kind == value.Map) && !t.Array
}

// A Plan says what Test is wanted.
type Plan struct {
	Order    string
	Params   []value.Field
	ByNumber bool // the size is a number, and not a length
	// Make is the group's generator. It gives no inputs where the level's own Go fails.
	Make func(context.Context, []inputs.Recipe) ([]inputs.Input, error)
	// Valid is nil if all that can be made is valid.
	Valid func(context.Context, []value.Value) (bool, error)
}

// A grower makes large inputs within what a group allows.
type grower interface {
	// extent returns the least and the greatest size that it can make, as far as those matter.
	extent() (least, most int64)
	// grown returns arguments of about a size, or nil if it has none.
	grown(ctx context.Context, a arrangement, size int64) ([]value.Value, error)
}

// test returns nil if the inputs cannot grow enough.
func (p Plan) test(ctx context.Context, source grower) (*Test, error) {
	least, most := source.extent()
	tops := []int64{most}
	if p.Valid != nil {
		tops = append(tops, min(most, 1000)) // what it allows is found only by asking it
	}
	for _, top := range slices.Compact(tops) {
		sizes, ok := p.sizes(least, top)
		if !ok {
			break
		}
		t := &Test{Order: p.Order, Sizes: sizes}
		for a := range arrangements {
			if err := p.addSeries(ctx, t, source, a); err != nil {
				return nil, err
			}
		}
		if len(t.Series) > 0 {
			return t, nil
		}
	}
	return nil, nil
}

// longest returns the greatest size that is worth its time.
func (p Plan) longest() int64 {
	switch {
	case p.Order == "n^2":
		return 216
	case p.ByNumber && (p.Order == "1" || p.Order == "log n"):
		return 1 << 30
	}
	return longestInput
}

// sizes returns sizes that rise by one factor, unless that would be too small to tell orders apart.
func (p Plan) sizes(least, most int64) (sizes [Sizes]int64, ok bool) {
	const usualSpan, leastSpan, leastTop, greatestTop = 64, 27, 500, 4 * longestInput
	top := min(most, max(p.longest(), min(usualSpan*min(least, greatestTop), greatestTop)))
	// At the smallest sizes, even (n-3)² grows much faster than n².
	bottom := max(least, min(8, top/leastSpan), min(top/usualSpan, usualSpan))
	if top < min(leastTop, p.longest()*9/10) || top/bottom < leastSpan {
		return sizes, false
	}
	for i := range sizes {
		sizes[i] = int64(math.Round(float64(bottom) * math.Pow(float64(top)/float64(bottom), float64(i)/(Sizes-1))))
	}
	return sizes, true
}

// addSeries adds an arrangement, if it is new and is valid at every size.
func (p Plan) addSeries(ctx context.Context, t *Test, source grower, a arrangement) error {
	series := Series{optional: a >= firstWithNumbers}
	for i, size := range t.Sizes {
		args, err := source.grown(ctx, a, size)
		same := func(other Series) bool { return slices.CompareFunc(other.Args[i], args, value.Order) == 0 }
		if err != nil || args == nil || i == 0 && slices.ContainsFunc(t.Series, same) {
			return err
		}
		if p.Valid != nil {
			if valid, err := p.Valid(ctx, args); !valid {
				return err
			}
		}
		series.Args[i] = args
	}
	t.Series = append(t.Series, series)
	return nil
}
