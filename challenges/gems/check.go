package gems

import (
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/gems"
)

func right() game.Mark { return game.Mark{Share: game.Full} }

func wrong(format string, args ...any) game.Mark { return game.Mark{Why: fmt.Sprintf(format, args...)} }

// checkPick accepts any of the equally weak gems that take the base.
func (k kit) checkPick(hand []gems.Gem, base gems.Base, team string, got int) game.Mark {
	best := k.PickGem(hand, base, team)
	switch {
	case got == best:
		return right()
	case base.Team == team:
		return wrong("the base belongs to your own team, so the answer is -1")
	case got == -1:
		return wrong("hand[%d], of power %d, takes the base", best, hand[best].Power)
	case got < 0 || got >= len(hand):
		return wrong("%d is neither an index of the hand nor -1", got)
	case hand[got].Power < k.PowerToTake(base):
		return wrong("hand[%d], of power %d, does not beat defenders with a combined power of %d",
			got, hand[got].Power, k.CombinedPower(base.Gems))
	case hand[got].Power > hand[best].Power:
		return wrong("hand[%d] has power %d, but the weaker hand[%d], of power %d, takes the base too",
			got, hand[got].Power, best, hand[best].Power)
	}
	return right()
}

// checkStrongest accepts any of the strongest patterns, in any order.
func (k kit) checkStrongest(hand, got []gems.Gem) game.Mark {
	if _, missing := gems.Without(hand, got); len(missing) > 0 {
		return notInHand(hand, missing[0])
	}
	if len(got) > 0 && !k.IsPattern(gems.Powers(got)) {
		return wrong("%s is not a pattern", gems.Describe(got))
	}
	if power, best := k.CombinedPower(got), k.CombinedPower(k.Strongest(hand)); power < best {
		return wrong("your gems have a combined power of %d, but the hand holds a pattern of %d", power, best)
	}
	return right()
}

// checkReinforce accepts any of the best additions, in any order.
func (k kit) checkReinforce(hand []gems.Gem, base gems.Base, got []gems.Gem) game.Mark {
	if _, missing := gems.Without(hand, got); len(missing) > 0 {
		return notInHand(hand, missing[0])
	}
	together := slices.Concat(base.Gems, got)
	before, after := k.CombinedPower(base.Gems), k.CombinedPower(together)
	best := k.CombinedPower(slices.Concat(base.Gems, k.Reinforce(hand, base)))
	switch {
	case len(got) > 0 && !k.IsPattern(gems.Powers(together)):
		return wrong("adding %s to %s is not a pattern", gems.Describe(got), gems.Describe(base.Gems))
	case len(got) > 0 && after <= before:
		return wrong("your gems take the base's combined power from %d to %d, which is no gain", before, after)
	case after < best:
		return wrong("your answer leaves the base with a combined power of %d, but %d is possible", after, best)
	}
	return right()
}

func notInHand(hand []gems.Gem, gem gems.Gem) game.Mark {
	if slices.Contains(hand, gem) {
		return wrong("Gem{%q, %d} is used more often than the hand holds it", gem.Kind, gem.Power)
	}
	return wrong("Gem{%.20q, %d} is not in the hand", gem.Kind, gem.Power)
}
