package gems

import (
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/gems"
)

var standard = kit{gems.Standard()}

func rubies(powers ...int) []gems.Gem { return withKinds(draw.Replay(nil), powers, []string{"ruby"}) }

func validGems(stack []gems.Gem, most, top int) bool {
	return len(stack) <= most && !slices.ContainsFunc(stack, func(gem gems.Gem) bool {
		return gem.Power < 1 || gem.Power > top || !slices.Contains(gems.Kinds(), gem.Kind)
	})
}

func TestGeneratorsKeepToTheStatedRanges(t *testing.T) {
	for step := 1; step <= 3; step++ {
		k := standard
		k.PatternStep = step
		validBase := func(base gems.Base, most, top int) bool {
			if base.Team == gems.Unowned {
				return len(base.Gems) == 0
			}
			return validGems(base.Gems, most, top) && k.IsPattern(gems.Powers(base.Gems))
		}
		list := func(stack []gems.Gem) bool { return validGems(stack, 12, 100) }
		bomb := func(stack []gems.Gem, power int) bool { return list(stack) && power >= 1 && power <= 100 }
		pick := func(hand []gems.Gem, base gems.Base, _ string) bool { return list(hand) && validBase(base, 6, 100) }
		deploy := func(base gems.Base, _ string, stack []gems.Gem) bool { return list(stack) && validBase(base, 12, 100) }
		hand := func(hand []gems.Gem) bool { return validGems(hand, 40, 10*step) }
		reinforce := func(stack []gems.Gem, base gems.Base) bool {
			return hand(stack) && base.Team != gems.Unowned && validBase(base, 6, 10*step)
		}
		for seed := range uint64(2000) {
			s := draw.New(seed)
			if seed == 0 {
				s = draw.Replay(nil) // where shrinking ends
			}
			if i := slices.Index([]bool{
				list(anyGems(s)), list(everyKind(s)), list(mixedKinds(s)), list(oneKind(s)),
				bomb(k.weakBomb(s)), bomb(k.strongBomb(s)), pick(k.peacefulPick(s)), pick(k.attackingPick(s)),
				list(rubies(k.nearRun(s)...)), list(rubies(k.nearPattern(s)...)),
				deploy(k.unownedDeploy(s)), deploy(k.ownDeploy(s)), deploy(k.enemyDeploy(s)),
				hand(k.smallHand(s)), hand(k.fullHand(s)), reinforce(k.smallReinforce(s)), reinforce(k.fullReinforce(s)),
			}, false); i >= 0 {
				t.Fatalf("step %d, seed %d: generator %d leaves its range", step, seed, i)
			}
		}
	}
}

func TestGeneratorsLandOnBothSidesOfEachRule(t *testing.T) {
	k, s := standard, draw.New(1)
	for name, holds := range map[string]func() bool{
		"NearRun":        func() bool { return k.IsPattern(k.nearRun(s)) },
		"NearPattern":    func() bool { return k.IsPattern(k.nearPattern(s)) },
		"UnownedDeploy":  func() bool { return k.CanDeploy(k.unownedDeploy(s)) },
		"OwnDeploy":      func() bool { return k.CanDeploy(k.ownDeploy(s)) },
		"EnemyDeploy":    func() bool { return k.CanDeploy(k.enemyDeploy(s)) },
		"AttackingPick":  func() bool { return k.PickGem(k.attackingPick(s)) >= 0 },
		"SmallHand":      func() bool { return len(gems.CountKinds(k.Strongest(k.smallHand(s)))) > 1 },
		"SmallReinforce": func() bool { return len(k.Reinforce(k.smallReinforce(s))) > 0 },
	} {
		yes := 0
		for range 2000 {
			if holds() {
				yes++
			}
		}
		if yes < 300 || yes > 1700 {
			t.Errorf("%s is lopsided: %d of 2000", name, yes)
		}
	}
}

func TestChecks(t *testing.T) {
	k := standard
	enemy, own := gems.Base{Team: gems.Blue, Gems: rubies(2)}, gems.Base{Team: gems.Red, Gems: rubies(1, 2)}
	hand, diamond := rubies(3, 2, 9, 3), []gems.Gem{{Kind: "diamond", Power: 3}}
	for i, test := range []struct {
		got game.Mark
		why string // empty for a right answer
	}{
		{k.checkPick(hand, enemy, gems.Red, 0), ""},
		{k.checkPick(hand, enemy, gems.Red, 3), ""},
		{k.checkPick(hand, enemy, gems.Red, 1), "does not beat"},
		{k.checkPick(hand, enemy, gems.Red, 2), "the weaker hand[0]"},
		{k.checkPick(hand, enemy, gems.Red, -1), "hand[0], of power 3, takes the base"},
		{k.checkPick(hand, enemy, gems.Red, 4), "neither an index"},
		{k.checkPick(nil, enemy, gems.Red, -2), "neither an index"},
		{k.checkPick(hand, own, gems.Red, 2), "your own team"},

		{k.checkStrongest(nil, nil), ""},
		{k.checkStrongest(hand, rubies(3, 3)), ""},
		{k.checkStrongest(rubies(1, 2, 6), rubies(6)), ""},
		{k.checkStrongest(rubies(1, 2, 6), rubies(2, 1)), ""},
		{k.checkStrongest(hand, rubies(2, 3)), "power of 10, but the hand holds a pattern of 12"},
		{k.checkStrongest(hand, nil), "power of 0"},
		{k.checkStrongest(hand, hand), "not a pattern"},
		{k.checkStrongest(hand, rubies(9, 9)), "more often than the hand holds it"},
		{k.checkStrongest(hand, diamond), "not in the hand"},

		{k.checkReinforce(hand, own, rubies(3)), ""},
		{k.checkReinforce(diamond, own, nil), ""},
		{k.checkReinforce(diamond, own, diamond), "from 6 to 6, which is no gain"},
		{k.checkReinforce(hand, own, nil), "18 is possible"},
		{k.checkReinforce(hand, own, rubies(9)), "not a pattern"},
		{k.checkReinforce(hand, own, rubies(3, 4)), "not in the hand"},
	} {
		if (test.got.Share == game.Full) != (test.why == "") || !strings.Contains(test.got.Why, test.why) {
			t.Errorf("row %d: got %+v, want %q", i, test.got, test.why)
		}
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	_, err := parts(func(into any) error {
		into.(*gems.Rules).MinPower = 5
		return nil
	})
	if err == nil || err.Error() != "max_power is 4, but must be from 5 to 100" {
		t.Errorf("got %v", err)
	}
}
