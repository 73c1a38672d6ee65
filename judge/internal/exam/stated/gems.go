package stated

import (
	"cmp"
	"slices"

	"github.com/judge/judge/reference/gems"
)

func gemList(what string, all []gems.Gem, fewest, most, strongest int) string {
	return list(what, all, fewest, most, func(gem gems.Gem) string {
		return cmp.Or(
			require(slices.Contains(gems.Kinds(), gem.Kind), `a Kind must be "diamond", "emerald", "ruby" or "sapphire"`),
			within("a Power", gem.Power, 1, strongest))
	})
}

func someGems(all []gems.Gem) string { return gemList("gems", all, 0, 12, 100) }

func fullHand(hand []gems.Gem) string { return gemList("gems in the hand", hand, 0, 40, 10) }

func teamName(team string) string {
	return require(team == gems.Red || team == gems.Blue, `a team must be "red" or "blue"`)
}

func anyBase(base gems.Base, most, strongest int) string {
	if base.Team == gems.Unowned {
		return require(len(base.Gems) == 0, "an unowned base must have no gems")
	}
	return cmp.Or(teamName(base.Team), gemList("gems on an owned base", base.Gems, 1, most, strongest))
}

func isPattern(onBase []gems.Gem) string {
	var powers []int
	for _, gem := range onBase {
		powers = append(powers, gem.Power)
	}
	return require(len(onBase) == 0 || gems.Standard().IsPattern(powers), "the gems on the base must be a pattern")
}

func gemsBomb(all []gems.Gem, power int) string {
	return cmp.Or(someGems(all), within("the bomb's power", power, 1, 100))
}

func gemsPick(hand []gems.Gem, base gems.Base, team string) string {
	return cmp.Or(someGems(hand), anyBase(base, 6, 100), teamName(team))
}

func gemsPattern(powers []int) string { return list("powers", powers, 0, 12, each("a power", 1, 100)) }

func gemsDeploy(base gems.Base, team string, added []gems.Gem) string {
	return cmp.Or(anyBase(base, 12, 100), isPattern(base.Gems), teamName(team), someGems(added))
}

func gemsReinforce(hand []gems.Gem, base gems.Base) string {
	return cmp.Or(fullHand(hand), gemList("gems on the base", base.Gems, 1, 6, 10), isPattern(base.Gems))
}
