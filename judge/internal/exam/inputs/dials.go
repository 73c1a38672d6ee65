package inputs

import (
	"math"
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A dial is a parameter with a few settings that the reference singles out. A
// rule can need two at once, such as February and a year divisible by 400, and
// random values seldom bring them together.
type dial struct {
	shape    shape
	settings []value.Value
}

const (
	maxSettings     = 8
	maxCombinations = 60 // past which a sample of them is taken
)

func (b *builder) addDial(name string, s shape) {
	inner, ok := s.(repeating)
	if !ok {
		return
	}
	var candidates []value.Value
	switch inner := inner.shape.(type) {
	case *choice:
		candidates = inner.values
	case *sequence:
		candidates = inner.words
	case *number:
		candidates = inner.singledOut(b.Constants.Named[name])
	}
	d := dial{shape: s}
	for _, v := range candidates {
		if allows(s, v) && !slices.ContainsFunc(d.settings, func(other value.Value) bool { return value.Order(v, other) == 0 }) {
			d.settings = append(d.settings, v)
		}
	}
	if 0 < len(d.settings) && len(d.settings) <= maxSettings {
		b.dials = append(b.dials, d)
	}
}

// singledOut returns the constants, and for those outside the range their first multiples inside it.
func (n *number) singledOut(constants []float64) []value.Value {
	var values []value.Value
	for _, constant := range constants {
		switch c := n.units(constant); {
		case math.Abs(constant)*n.scale > 1<<53:
		case n.has(c):
			values = append(values, n.value(c))
		case c > 0:
			first := (n.lo + c - 1) / c * c
			values = append(values, n.value(first), n.value(first+c))
		}
	}
	return values
}

// turnDials sets the dials to one of their combinations, and returns how many
// turns they take in all. Each has one more position, in which its value is random.
func (in *inventor) turnDials(dials []dial, turn int) (turns int) {
	combinations := 1
	for _, d := range dials {
		combinations = min(combinations*(len(d.settings)+1), math.MaxInt32)
	}
	if len(dials) > 1 {
		turns = min(combinations, maxCombinations)
	}
	if turn >= turns {
		return turns
	}
	if combinations > turns {
		turn = in.IntN(combinations)
	}
	in.settings = map[shape]value.Value{}
	for _, d := range dials {
		positions := len(d.settings) + 1
		if at := turn % positions; at < len(d.settings) {
			in.settings[d.shape] = d.settings[at]
		}
		turn /= positions
	}
	return turns
}
