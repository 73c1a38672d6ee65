// Package gems holds the rules of a game in which two teams dig for gems, and
// deploy them to take the bases of a map.
//
// Read gems.go for what gems are worth and where they may go, choose.go for
// the best gems to play, and match.go for the turns of a whole match.
package gems

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Gem is dug by a player, and deployed on a base.
type Gem struct {
	Kind  string // one of Kinds
	Power int    // at least 1
}

// A Base is one tile of the map.
type Base struct {
	Team string // Red, Blue or Unowned
	Gems []Gem  // a pattern, or none when the base is unowned
}

// The owners of a base.
const (
	Red     = "red"
	Blue    = "blue"
	Unowned = ""
)

// Kinds returns the four kinds of gem.
func Kinds() []string { return []string{"ruby", "diamond", "emerald", "sapphire"} }

// CountKinds says how many gems there are of each kind that is present.
func CountKinds(gems []Gem) map[string]int {
	counts := map[string]int{}
	for _, gem := range gems {
		counts[gem.Kind]++
	}
	return counts
}

// Powers lists the powers of the gems, in their order.
func Powers(gems []Gem) []int {
	powers := make([]int, len(gems))
	for i, gem := range gems {
		powers[i] = gem.Power
	}
	return powers
}

// CombinedPower is the sum of the powers, times the number of gems if all are
// of one kind.
func (r Rules) CombinedPower(gems []Gem) int {
	sum, oneKind := 0, true
	for _, gem := range gems {
		sum += gem.Power
		oneKind = oneKind && gem.Kind == gems[0].Kind
	}
	if oneKind {
		return sum * (1 + r.KindBonus*(len(gems)-1))
	}
	return sum
}

// IsPattern reports whether, in any order, the distinct powers are consecutive
// and each appears equally often. No powers are no pattern.
func (r Rules) IsPattern(powers []int) bool {
	if len(powers) == 0 {
		return false
	}
	counts := map[int]int{}
	for _, power := range powers {
		counts[power]++
	}
	lowest := slices.Min(powers)
	for i := range len(counts) {
		if counts[lowest+i*r.PatternStep] != counts[lowest] {
			return false
		}
	}
	return true
}

// CanDeploy reports whether a player of the team may put the gems on the base.
func (r Rules) CanDeploy(base Base, team string, gems []Gem) bool {
	_, err := r.Deploy(base, team, gems)
	return err == nil
}

// Deploy returns the base after a player of the team has put the gems on it.
// For an illegal deploy it returns the base as it was, and the reason.
func (r Rules) Deploy(base Base, team string, gems []Gem) (Base, error) {
	switch {
	case len(gems) == 0:
		return base, errors.New("a deploy needs at least one gem")
	case r.Beginner && len(gems) > 1:
		return base, fmt.Errorf("deploying %s is too much: beginners play one gem at a time", Describe(gems))
	case r.Beginner && base.Team == team:
		return base, errors.New("this base is yours already, and beginners cannot add to it")
	case base.Team == team:
		together := slices.Concat(base.Gems, gems)
		if !r.IsPattern(Powers(together)) {
			return base, fmt.Errorf("adding %s to %s is not a pattern", Describe(gems), Describe(base.Gems))
		}
		return Base{team, together}, nil
	case !r.IsPattern(Powers(gems)):
		return base, fmt.Errorf("deploying %s is not a pattern", Describe(gems))
	case r.CombinedPower(gems) < r.PowerToTake(base):
		return base, fmt.Errorf("deploying %s has power %d, but it takes %d to beat %s",
			Describe(gems), r.CombinedPower(gems), r.PowerToTake(base), Describe(base.Gems))
	}
	return Base{team, slices.Clone(gems)}, nil // any defenders are destroyed
}

// PowerToTake is the least combined power that takes an unowned or enemy base.
func (r Rules) PowerToTake(base Base) int {
	if base.Team == Unowned {
		return 1
	}
	return r.CombinedPower(base.Gems) + r.AttackMargin
}

// Bomb returns the gems that survive a bomb, weakened, in their old order.
func (r Rules) Bomb(gems []Gem, power int) []Gem {
	var survivors []Gem
	for _, gem := range gems {
		gem.Power -= power * r.BombFactor
		if gem.Power > 0 {
			survivors = append(survivors, gem)
		}
	}
	return survivors
}

// Describe writes the powers of the gems as "[3,5]".
func Describe(gems []Gem) string {
	powers := make([]string, len(gems))
	for i, gem := range gems {
		powers[i] = strconv.Itoa(gem.Power)
	}
	return "[" + strings.Join(powers, ",") + "]"
}
