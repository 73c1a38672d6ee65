package gems

import (
	"maps"
	"slices"
)

// PickGem returns the index of a weakest gem that takes the base in beginner
// play, or -1 if none does. An own base cannot be taken.
func (r Rules) PickGem(hand []Gem, base Base, team string) int {
	if base.Team == team {
		return -1
	}
	best, needed := -1, r.PowerToTake(base)
	for i, gem := range hand {
		if gem.Power >= needed && (best < 0 || gem.Power < hand[best].Power) {
			best = i
		}
	}
	return best
}

// Strongest returns a pattern from the hand with the greatest combined power.
func (r Rules) Strongest(hand []Gem) []Gem { return r.Reinforce(hand, Base{}) }

// Reinforce returns the gems from the hand that raise the combined power of an
// own base most, and none if no legal addition raises it.
//
// The best addition is either all of one kind, or counts as a plain sum, for
// which kinds do not matter. So there are only five pools to choose from: the
// gems of each kind, and the whole hand.
func (r Rules) Reinforce(hand []Gem, base Base) []Gem {
	pools := [][]Gem{hand}
	for _, kind := range Kinds() {
		pools = append(pools, slices.DeleteFunc(slices.Clone(hand), func(gem Gem) bool { return gem.Kind != kind }))
	}
	var best []Gem
	bestPower := r.CombinedPower(base.Gems)
	for _, pool := range pools {
		for _, addition := range r.fullestAdditions(pool, base.Gems) {
			if power := r.CombinedPower(slices.Concat(base.Gems, addition)); power > bestPower {
				best, bestPower = addition, power
			}
		}
	}
	return best
}

// fullestAdditions returns, for every run of powers that can be made, the most
// gems from the pool that make a pattern of that run with all the placed gems.
func (r Rules) fullestAdditions(pool, placed []Gem) [][]Gem {
	byPower := map[int][]Gem{} // the placed gems first, so that they are used first
	for _, gem := range slices.Concat(placed, pool) {
		byPower[gem.Power] = append(byPower[gem.Power], gem)
	}
	var additions [][]Gem
	for _, lowest := range slices.Sorted(maps.Keys(byPower)) {
		copies := len(byPower[lowest])
		for highest := lowest; len(byPower[highest]) > 0; highest += r.PatternStep {
			copies = min(copies, len(byPower[highest]))
			var pattern []Gem
			for power := lowest; power <= highest; power += r.PatternStep {
				pattern = append(pattern, byPower[power][:copies]...)
			}
			if addition, missing := Without(pattern, placed); len(missing) == 0 {
				additions = append(additions, addition)
			}
		}
	}
	return additions
}

// Without takes the wanted gems out of a hand, each gem at most once. It
// returns the rest of the hand, and the wanted gems that were not in it.
func Without(hand, wanted []Gem) (rest, missing []Gem) {
	rest = slices.Clone(hand)
	for _, gem := range wanted {
		if i := slices.Index(rest, gem); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		} else {
			missing = append(missing, gem)
		}
	}
	return rest, missing
}
