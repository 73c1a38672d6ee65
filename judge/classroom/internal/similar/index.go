package similar

import (
	"cmp"

	"github.com/judge/judge/internal/sorting"
)

const (
	// reach is how many earlier holders of a fingerprint are looked at. It keeps
	// a common idiom cheap, while the members of a large ring still find each other.
	reach = 12
	// candidates is how many earlier families each one is compared with in full.
	candidates = 4
	// smallFamily is the size up to which every pair in a family is reported.
	smallFamily = 5
)

// A family is the solutions that have exactly the same fingerprints.
type family struct {
	*Text
	members []int
	first   int // of its entries in the index, which are in the order of its set
}

// pairs joins every two members of a small family, and of a large one each to the first.
func (f family) pairs(match Match) (pairs []Match) {
	for i, a := range f.members[:len(f.few())] {
		for _, b := range f.members[i+1:] {
			match.A, match.B = a, b
			pairs = append(pairs, match)
		}
	}
	return pairs
}

func (f family) pairsWith(other family, match Match) (pairs []Match) {
	for _, a := range f.few() {
		for _, b := range other.few() {
			match.A, match.B = min(a, b), max(a, b)
			pairs = append(pairs, match)
		}
	}
	return pairs
}

// few returns the members that stand for the family.
func (f family) few() []int {
	if len(f.members) > smallFamily {
		return f.members[:1]
	}
	return f.members
}

// An entry says that a family has a fingerprint.
type entry struct {
	family  int32
	earlier int32 // the fingerprint's entry before this one, or -1
	print   int32 // numbers the fingerprint
}

type index struct {
	families []family
	entries  []entry
	holders  []int     // by fingerprint: how many solutions have it
	scores   []float64 // by family; zero between calls of neighbours
}

func newIndex(solutions []*Text) *index {
	x := &index{}
	known := map[uint64]int{}
	for i, text := range solutions {
		if len(text.prints) == 0 {
			continue
		}
		var whole uint64
		for _, fingerprint := range text.prints {
			whole = mix(whole, fingerprint)
		}
		if _, ok := known[whole]; !ok {
			known[whole] = len(x.families)
			x.families = append(x.families, family{Text: text})
		}
		f := &x.families[known[whole]]
		f.members = append(f.members, i)
	}
	size := 0
	for _, f := range x.families {
		size += len(f.set)
	}
	x.entries = make([]entry, 0, size)
	latest := map[uint64]int32{}
	for i := range x.families {
		f := &x.families[i]
		f.first = len(x.entries)
		for _, fingerprint := range f.set {
			e := entry{family: int32(i), earlier: -1, print: int32(len(x.holders))}
			if earlier, ok := latest[fingerprint]; ok {
				e.earlier, e.print = earlier, x.entries[earlier].print
			} else {
				x.holders = append(x.holders, 0)
			}
			x.holders[e.print] += len(f.members)
			latest[fingerprint] = int32(len(x.entries))
			x.entries = append(x.entries, e)
		}
	}
	x.scores = make([]float64, len(x.families))
	return x
}

// rarity is 1 for a fingerprint that only two solutions have, and falls as more do.
func (x *index) rarity(e entry) float64 { return 1 / float64(max(x.holders[e.print]-1, 1)) }

// neighbours returns the earlier families that have the most in common with f.
func (x *index) neighbours(f int) []int {
	var met []int
	for _, e := range x.entries[x.families[f].first:][:len(x.families[f].set)] {
		for step := 0; step < reach && e.earlier >= 0; step++ {
			e = x.entries[e.earlier]
			if x.scores[e.family] == 0 {
				met = append(met, int(e.family))
			}
			x.scores[e.family] += x.rarity(e)
		}
	}
	sorting.Sort(met, func(a, b int) int { return cmp.Or(cmp.Compare(x.scores[b], x.scores[a]), a-b) })
	for _, g := range met {
		x.scores[g] = 0
	}
	return met[:min(len(met), candidates)]
}

// weight adds up the rarity of the fingerprints of family f that other has.
func (x *index) weight(f int, other *Text) (sum float64) {
	for i, fingerprint := range x.families[f].set {
		if other.has(fingerprint) {
			sum += x.rarity(x.entries[x.families[f].first+i])
		}
	}
	return sum
}
