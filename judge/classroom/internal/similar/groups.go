package similar

import (
	"cmp"
	"slices"

	"github.com/judge/judge/internal/sorting"
)

// A Group is solutions that are alike. Its links join them all, with none to spare.
type Group struct {
	Members []int // sorted
	Links   []Match

	leader int
}

// Gather makes groups of the pairs that Find returned, which it sorts. Each solution in a pair
// is in a group, and those with one normal form are in the same. Two groups are joined only
// if their first solutions are alike, so that a chain of small differences does not
// swallow the class. A solution that this would leave alone gets a group with its nearest.
func Gather(solutions []*Text, pairs []Match) (groups []Group) {
	closeness := func(m Match) int {
		if m.Same {
			return m.Percent + 1
		}
		return m.Percent
	}
	sorting.Stable(pairs, func(a, b Match) int { return cmp.Or(closeness(b)-closeness(a), cmp.Compare(b.Weight, a.Weight)) })
	groupOf := make([]*Group, len(solutions))
	for i := range groupOf {
		groupOf[i] = &Group{Members: []int{i}, leader: i}
	}
	var refused []Match
	for _, pair := range pairs {
		large, small := groupOf[pair.A], groupOf[pair.B]
		if len(large.Members) < len(small.Members) {
			large, small = small, large
		}
		switch {
		case large == small:
		case percent(solutions[large.leader], solutions[small.leader]) == 0:
			refused = append(refused, pair)
		default:
			large.Members, large.Links = append(large.Members, small.Members...), append(append(large.Links, small.Links...), pair)
			for _, member := range small.Members {
				groupOf[member] = large
			}
		}
	}
	named := make([]bool, len(solutions))
	for i, group := range groupOf {
		if named[i] = group.Links != nil; named[i] && group.leader == i {
			slices.Sort(group.Members)
			groups = append(groups, *group)
		}
	}
	for _, pair := range refused {
		if !named[pair.A] || !named[pair.B] {
			named[pair.A], named[pair.B] = true, true
			groups = append(groups, Group{Members: []int{pair.A, pair.B}, Links: []Match{pair}})
		}
	}
	return groups
}
