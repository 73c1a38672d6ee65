package gems

import (
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/gems"
)

// The generators of this file start from a pattern, because random values
// hardly ever make one, or anything close to one.

// The ranges that the statements of gems-strongest and gems-reinforce promise.
const (
	smallHandSize = 8
	fullHandSize  = 40
	handLevels    = 10 // the powers are from 1 to this many pattern steps
)

// pattern draws the powers of a pattern, in rising order. They stay within top,
// unless there is no room for a run of that length.
func (k kit) pattern(s *draw.Source, length, copies, top int) []int {
	lowest := s.Int(1, top-(length-1)*k.PatternStep)
	var powers []int
	for i := range length {
		powers = append(powers, slices.Repeat([]int{lowest + i*k.PatternStep}, copies)...)
	}
	return powers
}

// perturb changes a pattern in one small way, half of the time. The result may
// still be a pattern, and is no longer than maxGems.
func (k kit) perturb(s *draw.Source, powers []int) []int {
	if !s.OneIn(2) {
		return powers
	}
	powers = slices.Clone(powers)
	i := s.Int(0, len(powers)-1)
	chosen := powers[i]
	switch s.Int(1, 6) {
	case 1: // one is missing
		return slices.Delete(powers, i, i+1)
	case 2: // one too many
		return append(powers[:min(len(powers), maxGems-1)], near(s, chosen))
	case 3: // one is off, perhaps onto its neighbour, which keeps the total count right
		powers[i] = near(s, chosen+draw.Pick(s, -1, 1)*k.PatternStep)
	case 4: // a whole power is missing
		return slices.DeleteFunc(powers, func(power int) bool { return power == chosen })
	case 5: // a gap opens
		gap := s.Int(1, 3)
		for j := range powers {
			if powers[j] > chosen {
				powers[j] = min(powers[j]+gap, maxPower)
			}
		}
	case 6: // two move in opposite directions, which keeps the sum right
		j := s.Int(0, len(powers)-1)
		powers[i] = min(powers[i]+k.PatternStep, maxPower)
		powers[j] = max(powers[j]-k.PatternStep, 1)
	}
	return powers
}

func shuffled[T any](s *draw.Source, items []T) []T {
	draw.Shuffle(s, items)
	return items
}

// nearRun draws powers without repeats, which are consecutive or nearly so.
func (k kit) nearRun(s *draw.Source) []int {
	powers := k.perturb(s, k.pattern(s, s.Int(1, maxGems), 1, draw.Pick(s, 9, maxPower)))
	slices.Sort(powers)
	return shuffled(s, slices.Compact(powers))
}

// nearPattern draws a pattern with repeats, or something close to one.
func (k kit) nearPattern(s *draw.Source) []int {
	copies := s.Int(2, 4)
	return shuffled(s, k.perturb(s, k.pattern(s, s.Int(1, maxGems/copies), copies, topPower(s))))
}

// withKinds makes gems of the powers, in a random order.
func withKinds(s *draw.Source, powers []int, kinds []string) []gems.Gem {
	made := make([]gems.Gem, len(powers))
	for i, power := range powers {
		made[i] = gems.Gem{Kind: draw.Pick(s, kinds...), Power: power}
	}
	return shuffled(s, made)
}

func (k kit) smallPattern(s *draw.Source, top int) []int {
	return k.pattern(s, s.Int(1, 3), draw.Pick(s, 1, 1, 2), top)
}

func (k kit) ownedBase(s *draw.Source, team string, top int) gems.Base {
	return gems.Base{Team: team, Gems: withKinds(s, k.smallPattern(s, top), someKinds(s))}
}

func (k kit) unownedDeploy(s *draw.Source) (base gems.Base, team string, deployed []gems.Gem) {
	powers := k.perturb(s, k.pattern(s, s.Int(1, 4), s.Int(1, 3), topPower(s)))
	return base, anyTeam(s), withKinds(s, powers, someKinds(s))
}

// ownDeploy cuts a pattern in two: a smaller pattern for the base, and the rest
// to deploy, which is often no pattern by itself. Sometimes it deploys an
// unrelated pattern instead.
func (k kit) ownDeploy(s *draw.Source) (base gems.Base, team string, deployed []gems.Gem) {
	team = anyTeam(s)
	top, length, copies := topPower(s), s.Int(1, 4), s.Int(1, 3)
	first := s.Int(0, length-1)
	last, placedCopies := s.Int(first, length-1), s.Int(1, copies)
	var placed, rest []int
	for i, power := range k.pattern(s, length, copies, top) {
		if first <= i/copies && i/copies <= last && i%copies < placedCopies {
			placed = append(placed, power)
		} else {
			rest = append(rest, power)
		}
	}
	if s.OneIn(5) {
		rest = k.smallPattern(s, top)
	} else if len(rest) > 0 {
		rest = k.perturb(s, rest)
	}
	return gems.Base{Team: team, Gems: withKinds(s, placed, someKinds(s))}, team, withKinds(s, rest, someKinds(s))
}

// enemyDeploy draws an attack. Often one side is a single gem that just about
// matches the other side's combined power.
func (k kit) enemyDeploy(s *draw.Source) (base gems.Base, team string, deployed []gems.Gem) {
	team = anyTeam(s)
	top := topPower(s)
	base = k.ownedBase(s, gems.Enemy(team), top)
	deployed = withKinds(s, k.perturb(s, k.smallPattern(s, top)), someKinds(s))
	switch s.Int(1, 4) {
	case 3:
		base.Gems = withKinds(s, []int{near(s, k.CombinedPower(deployed)-k.AttackMargin)}, gems.Kinds())
	case 4:
		deployed = withKinds(s, []int{near(s, k.PowerToTake(base))}, gems.Kinds())
	}
	return base, team, deployed
}

// hand draws gems whose powers crowd into a narrow band, so that they hold many
// patterns, with a few outliers.
func (k kit) hand(s *draw.Source, fewest, most int, kinds []string) []gems.Gem {
	lowest := s.Int(1, handLevels)
	highest := s.Int(lowest, handLevels)
	if most > smallHandSize {
		lowest, highest = s.Int(1, 3), s.Int(handLevels-4, handLevels)
	}
	return draw.Slice(s, fewest, most, func() gems.Gem {
		level := s.Int(lowest, highest)
		if s.OneIn(4) {
			level = s.Int(1, handLevels)
		}
		return gems.Gem{Kind: draw.Pick(s, kinds...), Power: level * k.PatternStep}
	})
}

// handKinds draws the kinds of a hand. A hand with few kinds has its best
// pattern in one kind, and a hand with all four often has it in a mixture.
func handKinds(s *draw.Source) []string {
	count := draw.Pick(s, 2, 1, 3, 4, 4)
	return shuffled(s, gems.Kinds())[:count]
}

func (k kit) smallHand(s *draw.Source) []gems.Gem { return k.hand(s, 0, smallHandSize, handKinds(s)) }

func (k kit) fullHand(s *draw.Source) []gems.Gem {
	return k.hand(s, 28, fullHandSize, handKinds(s))
}

// baseToReinforce draws an own base whose powers are among those of a hand.
func (k kit) baseToReinforce(s *draw.Source, kinds []string) gems.Base {
	levels := kit{gems.Standard()}.smallPattern(s, handLevels)
	for i := range levels {
		levels[i] *= k.PatternStep
	}
	return gems.Base{Team: anyTeam(s), Gems: withKinds(s, levels, kinds[:s.Int(1, min(2, len(kinds)))])}
}

// smallReinforce draws a hand whose powers lie on and beside those of the base.
func (k kit) smallReinforce(s *draw.Source) (hand []gems.Gem, base gems.Base) {
	kinds := handKinds(s)
	base = k.baseToReinforce(s, kinds)
	return draw.Slice(s, 0, smallHandSize, func() gems.Gem {
		level := draw.Pick(s, base.Gems...).Power/k.PatternStep + draw.Pick(s, 0, 1, -1, 0, 1, -1, 2, -2)
		return gems.Gem{Kind: draw.Pick(s, kinds...), Power: min(max(level, 1), handLevels) * k.PatternStep}
	}), base
}

func (k kit) fullReinforce(s *draw.Source) (hand []gems.Gem, base gems.Base) {
	kinds := handKinds(s)
	return k.hand(s, 28, fullHandSize, kinds), k.baseToReinforce(s, kinds)
}
