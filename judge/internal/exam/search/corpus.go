package search

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// An entry is an input that was, when it came, the smallest to show some feature.
type entry struct {
	Candidate
	features []feature
	compared func(*rand.Rand) [2]value.Value // see inputs.Clues
	outcome  uint64
	cost     int64   // of trying it
	size     float64 // as a reader would judge it

	held   int // how many features it is the champion of
	chosen int
}

// A corpus is the entries, and what is known of the branches that they take.
type corpus struct {
	entries   []*entry
	champions map[feature]*entry
	branches  []*branch // in the order in which they were first taken
	byID      map[int]*branch
	seen      featureSet // of the latest input
}

type branch struct {
	hits   int // by all the inputs that were tried
	takers []*entry
}

func newCorpus() corpus { return corpus{champions: map[feature]*entry{}, byID: map[int]*branch{}} }

// add keeps an input if it shows something new, or something old in clearly less.
func (c *corpus) add(candidate Candidate, result Result) {
	const clearly = 0.8
	var e *entry // nil unless it is kept, as few are
	size := bulk(candidate.Args)
	c.seen.collect(candidate.Input, result)
	for _, f := range c.seen.features {
		champion := c.champions[f]
		if champion != nil && size >= clearly*champion.size {
			continue
		}
		if champion != nil {
			champion.held--
		}
		if e == nil {
			e = newEntry(candidate, result, c.seen.features)
			c.entries = append(c.entries, e)
		}
		c.champions[f] = e
		e.held++
	}
	for _, taken := range result.Branches {
		b := c.byID[taken.ID]
		if b == nil {
			b = &branch{}
			c.byID[taken.ID], c.branches = b, append(c.branches, b)
		}
		if b.hits++; e != nil {
			b.takers = append(b.takers, e)
		}
	}
}

func newEntry(candidate Candidate, result Result, features []feature) *entry {
	e := &entry{Candidate: candidate, features: slices.Clone(features), outcome: outcomeOf(result.Answer), cost: result.Cost + candidate.Cost, size: bulk(candidate.Args)}
	e.Want, e.Steps = result.Answer, max(candidate.Steps, result.Steps)
	e.compared = drawUnequal(result.Comparisons)
	return e
}

// drawUnequal returns what draws one of the unequal pairs, or nil if there is none.
func drawUnequal(comparisons protocol.Comparisons) func(*rand.Rand) [2]value.Value {
	count := 0
	for range unequal(comparisons) {
		count++
	}
	if count == 0 {
		return nil
	}
	return func(r *rand.Rand) (pair [2]value.Value) {
		before := r.IntN(count)
		for pair = range unequal(comparisons) {
			if before--; before < 0 {
				break
			}
		}
		return pair
	}
}

// unequal yields the operands of the comparisons in which they differ.
func unequal(comparisons protocol.Comparisons) iter.Seq[[2]value.Value] {
	return func(yield func([2]value.Value) bool) {
		for c := range comparisons.All() {
			if value.Order(c.X, c.Y) != 0 && !yield([2]value.Value{c.X, c.Y}) {
				return
			}
		}
	}
}

// bulk is about how long values are when they are written out.
func bulk(values []value.Value) float64 {
	n := 0.0
	for i := range values {
		v := &values[i]
		n += 1 + float64(len(v.Text)) + float64(bitLength(math.Abs(float64(v.Int)+v.Float)))/4 + bulk(v.Items)
	}
	return n
}

// choose returns an entry to vary. It favours those that take a branch which few
// inputs do, such as the one that accepts a format, and those that are new.
func (c *corpus) choose(r *rand.Rand) *entry {
	const recent = 24
	among := c.entries
	switch n := r.IntN(10); {
	case n < 5 && len(c.branches) > 0:
		if takers := c.rareBranch(r).takers; len(takers) > 0 {
			among = takers
		}
	case n < 7:
		among = among[max(0, len(among)-recent):]
	}
	best := among[r.IntN(len(among))]
	for range 2 {
		if other := among[r.IntN(len(among))]; other.price() < best.price() {
			best = other
		}
	}
	best.chosen++
	return best
}

// price is low for an entry that is cheap, little used, and still a champion.
func (e *entry) price() int64 {
	price := e.cost * int64(4+e.chosen)
	if e.held == 0 {
		price *= 4
	}
	return price
}

func (c *corpus) rareBranch(r *rand.Rand) *branch {
	best := c.branches[r.IntN(len(c.branches))]
	for range r.IntN(len(c.branches) + 1) {
		if other := c.branches[r.IntN(len(c.branches))]; other.hits < best.hits {
			best = other
		}
	}
	return best
}

// Champions returns each input that is the smallest to show some feature, the smallest first.
func (c *corpus) Champions() []Candidate { return candidatesOf(c.holders()) }

func (c *corpus) holders() []*entry {
	return slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return e.held == 0 })
}

func candidatesOf(entries []*entry) []Candidate {
	sorting.Stable(entries, func(a, b *entry) int { return cmp.Compare(a.size, b.size) })
	candidates := make([]Candidate, len(entries))
	for i, e := range entries {
		candidates[i] = e.Candidate
	}
	return candidates
}

// Cover returns at most so many inputs, which cost at most so much to try, and
// which show as much as they can of all that was found. The smallest come first.
func (c *corpus) Cover(most int, budget int64) []Candidate {
	covered := map[feature]bool{}
	worth := func(e *entry) float64 {
		gain := 0
		for _, f := range e.features {
			if !covered[f] {
				gain += f.weight()
			}
		}
		return float64(gain) / math.Sqrt(float64(e.cost))
	}
	// An entry's worth only falls, so one that still leads when it is reckoned again is the best.
	type bid struct {
		*entry
		worth float64
	}
	var bids []bid
	for _, e := range c.holders() {
		slices.Sort(e.features)
		e.features = slices.Compact(e.features)
		bids = append(bids, bid{e, worth(e)})
	}
	byWorth := func(a, b bid) int { return cmp.Compare(a.worth, b.worth) }
	sorting.Stable(bids, byWorth)
	var kept []*entry
	for len(bids) > 0 && len(kept) < most {
		top := bids[len(bids)-1]
		bids, top.worth = bids[:len(bids)-1], worth(top.entry)
		switch at, _ := slices.BinarySearchFunc(bids, top, byWorth); {
		case top.worth == 0 || top.cost > budget:
		case at < len(bids) && bids[len(bids)-1].worth > top.worth:
			bids = slices.Insert(bids, at, top)
		default:
			kept, budget = append(kept, top.entry), budget-top.cost
			for _, f := range top.features {
				covered[f] = true
			}
		}
	}
	return candidatesOf(kept)
}

// Smaller orders inputs as a reader would.
func Smaller(a, b inputs.Input) int { return cmp.Compare(bulk(a.Args), bulk(b.Args)) }
