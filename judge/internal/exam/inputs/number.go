package inputs

import (
	"math"
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A span is a range of integers with both its ends.
type span struct{ lo, hi int64 }

func (s span) has(n int64) bool    { return s.lo <= n && n <= s.hi }
func (s span) clamp(n int64) int64 { return max(s.lo, min(n, s.hi)) }
func (s span) width() uint64       { return uint64(s.hi - s.lo) }

func (s span) uniform(in *inventor) int64 {
	if s.width() == math.MaxUint64 {
		return int64(in.Uint64())
	}
	return s.lo + int64(in.Uint64N(s.width()+1))
}

// A number is a range of integers or of floats. Floats are counted in small units.
type number struct {
	span
	typ   *value.Type
	usual span    // where values fall when nothing is aimed at
	scale float64 // units in 1
	grain int64   // units between neighbours

	landmarks []int64 // the most telling first
	divisors  []int64
}

func newInteger(t *value.Type, s span) *number {
	return &number{span: s, typ: t, usual: s, scale: 1, grain: 1}
}

// newFloat keeps to binary fractions when answers must be exact, so that sums
// come out the same in any order.
func newFloat(t *value.Type, lo, hi float64, exact bool) *number {
	const precise = 1 << 52
	size, scale := max(math.Abs(lo), math.Abs(hi)), 1e6
	for size*scale > precise {
		scale /= 10
	}
	for hi > lo && (hi-lo)*scale < 100 && size*scale*10 < precise && scale < 1e300 {
		scale *= 10
	}
	n := &number{typ: t, scale: scale}
	n.span = span{n.units(lo), n.units(hi)}
	n.usual, n.grain = n.span, max(1, int64(n.width()/100))
	steps := []float64{100, 1000}
	if exact {
		steps = []float64{4, 16, 64}
	}
	for _, step := range steps {
		if (hi-lo)*step >= 32 {
			n.grain = max(1, int64(scale/step))
			break
		}
	}
	return n
}

//go:noinline // for size
func (n *number) units(f float64) int64 { return int64(math.Round(f * n.scale)) }

func (n *number) value(units int64) value.Value {
	switch {
	case n.typ.Kind != value.Float:
		return value.Value{Kind: n.typ.Kind, Int: units}
	case n.typ.Bits == 32:
		return value.Value{Kind: value.Float, Float: float64(float32(float64(units) / n.scale))}
	}
	return value.Value{Kind: value.Float, Float: float64(units) / n.scale}
}

func (n *number) unitsOf(v value.Value) int64 {
	if v.Kind == value.Float {
		return n.units(v.Float)
	}
	return v.Int
}

// mark adds landmarks, leaving out those that are outside the range or known.
//
//go:noinline // for size
func (n *number) mark(places ...int64) {
	for _, place := range places {
		if n.has(place) && !slices.Contains(n.landmarks, place) {
			n.landmarks = append(n.landmarks, place)
		}
	}
}

// aimAt sets the landmarks: the constants, the ends, and the constants'
// neighbours, multiples and products.
func (n *number) aimAt(constants []int64) {
	one := max(1, int64(n.scale))
	n.mark(constants...)
	n.mark(n.usual.lo, n.usual.hi, 0, one, -one)
	for _, c := range constants {
		n.mark(c-n.grain, c+n.grain)
		if c > one && c%one == 0 && c < 1<<31*one {
			n.divisors = append(n.divisors, c)
		}
	}
	for k := range int64(3) {
		for _, c := range n.divisors {
			n.mark(n.clamp(0)/c*c + (k+1)*c)
		}
	}
	for i, c := range n.divisors[:min(len(n.divisors), 4)] {
		for _, d := range n.divisors[:i] {
			product := c / one * d
			if product > 0 {
				n.mark(n.clamp(0)/product*product + product)
			}
		}
	}
	n.mark(n.usual.lo+n.grain, n.usual.hi-n.grain)
}

func (n *number) invent(in *inventor) value.Value {
	switch {
	case in.least:
		return n.value(n.usual.lo)
	case in.most:
		return n.value(n.usual.hi)
	case in.target == n:
		in.target = nil
		return n.value(in.landmark)
	}
	window := n.window(in)
	if aimed, ok := n.aim(in); ok && (window.has(aimed) || window == n.usual && n.has(aimed)) {
		return n.value(aimed)
	}
	units := window.uniform(in)
	if window.width()/uint64(n.grain) > 1000 && in.IntN(3) == 0 {
		// Most of a wide range is huge. Give each number of digits a chance.
		origin := window.clamp(0)
		units = origin + (units-origin)>>in.IntN(int(math.Log2(float64(window.width()/uint64(n.grain)))))
	}
	return n.value(window.clamp(units / n.grain * n.grain))
}

// window returns the part of the range that this input keeps to.
func (n *number) window(in *inventor) span {
	window, chosen := in.windows[n]
	if chosen {
		return window
	}
	window = n.usual
	a, b := n.usual.uniform(in), n.usual.uniform(in)
	a, b = n.clamp(a/n.grain*n.grain), n.clamp(b/n.grain*n.grain)
	switch {
	case in.near > 0:
		window = span{n.clamp(n.clamp(0) - in.near*n.grain), n.clamp(n.clamp(0) + in.near*n.grain)}
	case in.aims(25):
		if in.aims(50) {
			a = pick(in, n.landmarks)
		}
		window = span{min(a, n.clamp(a-n.grain)), max(a, n.clamp(a+n.grain))}
	case in.aims(30):
		window = span{min(a, b), max(a, b)}
	}
	in.windows[n] = window
	return window
}

// aim may propose a landmark, a multiple of a constant, or a relative of earlier numbers.
func (n *number) aim(in *inventor) (int64, bool) {
	nudge := n.grain * int64(in.IntN(3)-1)
	a, related := in.recall(n.typ.Name)
	b, _ := in.recall(n.typ.Name)
	switch {
	case in.aims(25):
		return pick(in, n.landmarks), true
	case len(n.divisors) > 0 && in.aims(20):
		c := pick(in, n.divisors)
		return n.uniform(in)/c*c + nudge*int64(in.IntN(2)), true
	case related && in.aims(12):
		return n.unitsOf(a) + nudge, true
	case related && in.aims(20):
		return n.unitsOf(a) + n.unitsOf(b), true
	case related && in.aims(20) && n.unitsOf(a) != n.unitsOf(b):
		return max(n.unitsOf(a), n.unitsOf(b)) - min(n.unitsOf(a), n.unitsOf(b)), true
	}
	return 0, false
}

// length invents the length of a list. Short lists find most faults and cost least.
func (n *number) length(in *inventor) int {
	earlier, ok := in.recall(n.typ.Name)
	length := n.usual.uniform(in)
	switch {
	case in.least || in.most || in.target == n:
		length = n.invent(in).Int
	case ok && in.aims(20) && n.has(earlier.Int):
		length = earlier.Int
	case in.aims(15):
		length = pick(in, n.landmarks)
	case in.aims(30):
		length = n.usual.clamp(n.lo + 1 + in.Int64N(3))
	}
	in.earlier[n.typ.Name] = append(in.earlier[n.typ.Name], n.value(length))
	return int(length)
}

// transcribe writes a number as its distance from the simplest one, and its
// side. A float's distance has three digits: wholes, grains and units.
func (n *number) transcribe(t *tape, v value.Value) value.Value {
	origin, units := n.clamp(0), n.clamp(n.unitsOf(v))
	rest := span{min(origin, units), max(origin, units)}.width()
	above, below := span{origin, n.hi}.width(), span{n.lo, origin}.width()

	var distance uint64
	most := max(above, below)
	for _, size := range slices.Compact([]uint64{max(uint64(n.scale), uint64(n.grain)), uint64(n.grain), 1}) {
		distance += size * t.draw(rest/size, t.within(most/size, 0))
		if rest, most = rest%size, size-1; t.reach > 0 {
			most = 0 // a tiny float is a whole one
		}
	}
	negative := above == 0
	if above > 0 && below > 0 {
		negative = t.flag(units < origin)
	}
	if negative {
		return n.value(origin - int64(min(distance, below)))
	}
	return n.value(origin + int64(min(distance, above)))
}
