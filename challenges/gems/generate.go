package gems

import (
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/gems"
)

// The ranges that the statements promise.
const (
	maxGems  = 12
	maxPower = 100
)

// topPower draws the scale of a case. Small powers bring ties.
func topPower(s *draw.Source) int { return draw.Pick(s, 3, 9, 9, maxPower) }

// someKinds draws the kinds that a case uses: often just one, or two.
func someKinds(s *draw.Source) []string {
	kinds := gems.Kinds()
	count := draw.Pick(s, 1, 2, len(kinds))
	draw.Shuffle(s, kinds)
	return kinds[:count]
}

func gemsOf(s *draw.Source, fewest, most int, kinds []string, top int) []gems.Gem {
	return draw.Slice(s, fewest, most, func() gems.Gem {
		return gems.Gem{Kind: draw.Pick(s, kinds...), Power: s.Int(1, top)}
	})
}

func anyGems(s *draw.Source) []gems.Gem { return gemsOf(s, 0, maxGems, someKinds(s), topPower(s)) }

func oneKind(s *draw.Source) []gems.Gem {
	return gemsOf(s, 1, maxGems, []string{draw.Pick(s, gems.Kinds()...)}, topPower(s))
}

// everyKind draws gems among which no kind is absent.
func everyKind(s *draw.Source) []gems.Gem {
	kinds, top := gems.Kinds(), topPower(s)
	all := gemsOf(s, 0, maxGems-len(kinds), kinds, top)
	for _, kind := range kinds {
		all = append(all, gems.Gem{Kind: kind, Power: s.Int(1, top)})
	}
	draw.Shuffle(s, all)
	return all
}

// mixedKinds draws gems of several kinds. Often a single gem, in any place, is
// the odd one out.
func mixedKinds(s *draw.Source) []gems.Gem {
	kinds, top := gems.Kinds(), topPower(s)
	draw.Shuffle(s, kinds)
	rest := gemsOf(s, 1, maxGems-1, kinds[:draw.Pick(s, 1, 3)], top)
	return slices.Insert(rest, s.Int(0, len(rest)), gems.Gem{Kind: kinds[3], Power: s.Int(1, top)})
}

// weakBomb draws a bomb that destroys no gem.
func (k kit) weakBomb(s *draw.Source) (targets []gems.Gem, power int) {
	targets = gemsOf(s, 1, maxGems, someKinds(s), topPower(s))
	power = s.Int(1, 9)
	for i := range targets {
		targets[i].Power = min(targets[i].Power+power*k.BombFactor, maxPower)
	}
	return targets, power
}

// strongBomb draws a bomb that just destroys one of the gems, or just fails to.
func (k kit) strongBomb(s *draw.Source) (targets []gems.Gem, power int) {
	targets = anyGems(s)
	if len(targets) == 0 {
		return targets, s.Int(1, maxPower)
	}
	return targets, near(s, draw.Pick(s, targets...).Power/k.BombFactor)
}

// near returns a power that is n or one of its neighbours, as far as the range allows.
func near(s *draw.Source, n int) int { return min(max(1, n+draw.Pick(s, 0, -1, 1)), maxPower) }

func anyTeam(s *draw.Source) string { return draw.Pick(s, gems.Red, gems.Blue) }

// peacefulPick draws an unowned base, or sometimes an own one.
func (k kit) peacefulPick(s *draw.Source) (hand []gems.Gem, base gems.Base, team string) {
	hand, team = anyGems(s), anyTeam(s)
	if s.OneIn(3) {
		base = k.ownedBase(s, team, 3)
	}
	return hand, base, team
}

// attackingPick draws an enemy base, and a hand whose powers lie around the
// defenders' combined power, or around their plain sum.
func (k kit) attackingPick(s *draw.Source) (hand []gems.Gem, base gems.Base, team string) {
	team = anyTeam(s)
	base = k.ownedBase(s, gems.Enemy(team), topPower(s))
	needed := k.PowerToTake(base)
	hand = draw.Slice(s, 0, maxGems/2, func() gems.Gem {
		power := draw.Pick(s, needed, needed-1, s.Int(1, needed), s.Int(needed, 2*needed))
		return gems.Gem{Kind: draw.Pick(s, gems.Kinds()...), Power: near(s, power)}
	})
	return hand, base, team
}
