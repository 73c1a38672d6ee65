package rt

import (
	"cmp"
	"math"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// A Recorder gathers what the observed form of a program does during one call.
// The program counts its branches itself. For the rest it calls functions that
// the Recorder makes for it, one for each place in the source.
type Recorder struct {
	// Branches point at the program's counters, by the branches' IDs. One is nil
	// if the entry point cannot reach its function.
	Branches []*int

	probes             []*probe
	overflow, rounding int // sites
	taken              protocol.Observation
	packed             []byte // room for its Comparisons
}

// A probe holds the nearest operands so far with X < Y, X == Y and X > Y.
type probe [3]struct {
	seen     bool
	distance uint64
	protocol.Comparison
}

// NewRecorder returns the recorder for a program with so many forks.
func NewRecorder(forks int) *Recorder { return &Recorder{Branches: make([]*int, 2*forks)} }

// Take returns what has been seen since the last Take, whose lists it overwrites. sites are the Machine's.
func (r *Recorder) Take(sites []Site) protocol.Observation {
	seen := &r.taken
	seen.Branches, r.packed = seen.Branches[:0], r.packed[:0]
	seen.Overflow, seen.Rounding = protocol.Frame(sites[r.overflow]), protocol.Frame(sites[r.rounding])
	r.overflow, r.rounding = 0, 0
	for id, times := range r.Branches {
		if times != nil && *times > 0 {
			seen.Branches = append(seen.Branches, protocol.Branch{ID: id, Times: *times})
			*times = 0
		}
	}
	for _, p := range r.probes {
		for i := range p {
			if pair := &p[i]; pair.seen {
				r.packed, pair.seen = pair.AppendTo(r.packed), false
			}
		}
	}
	seen.Comparisons = protocol.Comparisons(r.packed)
	return *seen
}

// Discard drops what has been seen since the last Take, and leaves the lists of that alone.
func (r *Recorder) Discard(sites []Site) {
	r.taken = protocol.Observation{}
	r.Take(sites)
}

// newProbe adds a probe. distance is given the lesser operand first.
//
//go:noinline // for size
func newProbe[T cmp.Ordered](r *Recorder, distance func(low, high T) uint64, export func(T) value.Value) func(x, y T) {
	p := new(probe)
	for i := range p {
		p[i].Probe = len(r.probes)
	}
	r.probes = append(r.probes, p)
	return func(x, y T) {
		pair, d := &p[1], uint64(0)
		switch {
		case x < y:
			pair, d = &p[0], distance(x, y)
		case x > y:
			pair, d = &p[2], distance(y, x)
		case x != y: // NaN
			return
		}
		if !pair.seen || d < pair.distance {
			pair.seen, pair.distance, pair.X, pair.Y = true, d, export(x), export(y)
		}
	}
}

// IntProbe adds a probe for signed integers.
func (r *Recorder) IntProbe() func(x, y int) {
	return newProbe(r, func(low, high int) uint64 { return uint64(high) - uint64(low) },
		func(x int) value.Value { return value.Value{Kind: value.Int, Int: int64(x)} })
}

// UintProbe adds a probe for unsigned integers.
func (r *Recorder) UintProbe() func(x, y uint64) {
	return newProbe(r, func(low, high uint64) uint64 { return high - low },
		func(x uint64) value.Value { return value.Value{Kind: value.Uint, Int: int64(x)} })
}

// FloatProbe adds a probe for floats of a size in bits. It also notes two that all but equal each other.
func (r *Recorder) FloatProbe(site, size int) func(x, y float64) {
	// The bits of positive floats are in the order of their values.
	record := newProbe(r, func(low, high float64) uint64 { return math.Float64bits(high - low) },
		func(x float64) value.Value { return value.Value{Kind: value.Float, Float: x} })
	return func(x, y float64) {
		record(x, y)
		r.noteRounding(site, allButEqual(x, y, size))
	}
}

// StringProbe adds a probe for strings.
func (r *Recorder) StringProbe() func(x, y string) {
	const kept = 32
	distance := func(low, high string) uint64 {
		common := 0
		for common < min(len(low), len(high), kept) && low[common] == high[common] {
			common++
		}
		return uint64(kept - common)
	}
	return newProbe(r, distance, func(x string) value.Value {
		if len(x) > kept {
			x = strings.Clone(x[:kept]) // so as not to keep the rest in memory
		}
		return value.Value{Kind: value.String, Text: x}
	})
}
