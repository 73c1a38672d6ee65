package gems_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/judge/judge/reference/gems"
)

var rules = gems.Standard()

// stack reads gems such as "r3 d4": a ruby 3 and a diamond 4.
func stack(text string) []gems.Gem {
	kinds := map[byte]string{'r': "ruby", 'd': "diamond", 'e': "emerald", 's': "sapphire"}
	var all []gems.Gem
	for word := range strings.FieldsSeq(text) {
		power, _ := strconv.Atoi(word[1:])
		all = append(all, gems.Gem{Kind: kinds[word[0]], Power: power})
	}
	return all
}

func red(text string) gems.Base  { return gems.Base{Team: gems.Red, Gems: stack(text)} }
func blue(text string) gems.Base { return gems.Base{Team: gems.Blue, Gems: stack(text)} }

func TestCountKinds(t *testing.T) {
	if got := gems.CountKinds(stack("r3 d1 r5")); !maps.Equal(got, map[string]int{"ruby": 2, "diamond": 1}) {
		t.Errorf("got %v", got)
	}
}

func TestCombinedPower(t *testing.T) {
	for text, want := range map[string]int{"d3 d4 d5": 36, "d3 r4 d5": 12, "d3 d4 r5": 12, "r7": 7, "": 0} {
		if got := rules.CombinedPower(stack(text)); got != want {
			t.Errorf("%q has %d, want %d", text, got, want)
		}
	}
}

func TestIsPattern(t *testing.T) {
	for want, lists := range map[bool][][]int{
		true:  {{1}, {3, 4}, {8, 9, 10}, {3, 3, 3, 4, 4, 4}, {6, 6, 7, 7, 8, 8}, {5, 5}, {4, 3, 3, 4}},
		false: {{}, {3, 5}, {3, 3, 4}, {3, 4, 8, 9}, {3, 3, 3, 4}, {3, 3, 5, 5}},
	} {
		for _, powers := range lists {
			if rules.IsPattern(powers) != want {
				t.Errorf("IsPattern(%v) is not %t", powers, want)
			}
		}
	}
}

func TestDeploy(t *testing.T) {
	for _, test := range []struct {
		beginner bool
		base     gems.Base
		deployed string
		after    string // the red gems on the base, if the deploy is legal
		why      string // if it is not
	}{
		{base: gems.Base{}, deployed: "r1", after: "r1"},
		{base: gems.Base{}, deployed: "r4 d3", after: "r4 d3"},
		{base: gems.Base{}, deployed: "r3 r5", why: "deploying [3,5] is not a pattern"},
		{base: gems.Base{}, why: "at least one gem"},
		{base: red("r3 r4"), why: "at least one gem"},
		{base: red("r3 r4"), deployed: "d2", after: "r3 r4 d2"},
		{base: red("r3 r4"), deployed: "d5", after: "r3 r4 d5"},
		{base: red("r3 r4"), deployed: "d2 d5", after: "r3 r4 d2 d5"},
		{base: red("r3 r4"), deployed: "d3 d4", after: "r3 r4 d3 d4"},
		{base: red("r3 r4"), deployed: "d3 d3 d4 d4", after: "r3 r4 d3 d3 d4 d4"},
		{base: red("r3 r4"), deployed: "d2 d2 d3 d4", after: "r3 r4 d2 d2 d3 d4"},
		{base: red("r3 r4"), deployed: "d3", why: "adding [3] to [3,4] is not a pattern"},
		{base: red("r3 r4"), deployed: "d6 d7", why: "not a pattern"},
		{base: blue("d13"), deployed: "r3 r4", after: "r3 r4"},
		{base: blue("d14"), deployed: "r3 r4", why: "has power 14, but it takes 15"},
		{base: blue("d1"), deployed: "r3 r5", why: "not a pattern"},
		{beginner: true, base: gems.Base{}, deployed: "r1", after: "r1"},
		{beginner: true, base: blue("d1"), deployed: "r2", after: "r2"},
		{beginner: true, base: gems.Base{}, deployed: "r1 r2", why: "one gem at a time"},
		{beginner: true, base: red("r1"), deployed: "r2", why: "yours already"},
	} {
		r := rules
		r.Beginner = test.beginner
		want := test.base
		if test.why == "" {
			want = red(test.after)
		}
		got, err := r.Deploy(test.base, gems.Red, stack(test.deployed))
		if got.Team != want.Team || !slices.Equal(got.Gems, want.Gems) || !refusedFor(err, test.why) {
			t.Errorf("%+v: got %v, %v", test, got, err)
		}
		if r.CanDeploy(test.base, gems.Red, stack(test.deployed)) != (test.why == "") {
			t.Errorf("%+v: CanDeploy disagrees", test)
		}
	}
}

// refusedFor reports whether err gives the reason, or is nil when there is none.
func refusedFor(err error, why string) bool {
	if err == nil {
		return why == ""
	}
	return why != "" && strings.Contains(err.Error(), why)
}

func TestBomb(t *testing.T) {
	for before, after := range map[string]string{"r5 r5 d6 r6": "r3 r3 d4 r4", "r4 r1 e2 s3": "r2 s1", "r2": "", "": ""} {
		if got := rules.Bomb(stack(before), 2); !slices.Equal(got, stack(after)) {
			t.Errorf("%q bombed with 2 is %v, want %q", before, got, after)
		}
	}
}

func TestPickGem(t *testing.T) {
	for _, test := range []struct {
		base gems.Base
		want int
	}{
		{gems.Base{}, 1}, {blue("r4"), 0}, {blue("r5"), 2}, {blue("r9"), -1},
		{blue("r1 d2"), 0}, {blue("r1 r2"), 2}, {red("r1"), -1},
	} {
		if got := rules.PickGem(stack("r5 e2 d9"), test.base, gems.Red); got != test.want {
			t.Errorf("against %v: got %d, want %d", test.base, got, test.want)
		}
	}
}

func TestOtherRules(t *testing.T) {
	r := rules
	r.KindBonus, r.PatternStep, r.AttackMargin, r.BombFactor = 2, 2, 3, 2
	for claim, holds := range map[string]bool{
		"each further gem adds twice the sum": r.CombinedPower(stack("d3 d4 d5")) == 60,
		"patterns go in twos":                 r.IsPattern([]int{3, 5}) && !r.IsPattern([]int{3, 4}),
		"an attack needs 3 more":              r.PickGem(stack("r7 r8"), blue("r5"), gems.Red) == 1,
		"any gem takes an unowned base":       r.CanDeploy(gems.Base{}, gems.Red, stack("r1")),
		"bombs count double":                  slices.Equal(r.Bomb(stack("r5"), 2), stack("r1")),
	} {
		if !holds {
			t.Error("false:", claim)
		}
	}
}

// bestBySubsets is the greatest combined power that any legal addition gives.
func bestBySubsets(r gems.Rules, hand, placed []gems.Gem) int {
	best := 0
	for subset := range 1 << len(hand) {
		together := slices.Clone(placed)
		for i, gem := range hand {
			if subset>>i&1 == 1 {
				together = append(together, gem)
			}
		}
		if r.IsPattern(gems.Powers(together)) {
			best = max(best, r.CombinedPower(together))
		}
	}
	return best
}

func TestStrongestAndReinforceAgreeWithTryingEverySubset(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	randomHand := func(most int) []gems.Gem {
		hand, kinds := make([]gems.Gem, dice.IntN(most+1)), 1+dice.IntN(4)
		for i := range hand {
			hand[i] = gems.Gem{Kind: gems.Kinds()[dice.IntN(kinds)], Power: 1 + dice.IntN(6)}
		}
		return hand
	}
	for range 3000 {
		r := rules
		r.KindBonus, r.PatternStep = dice.IntN(3), 1+dice.IntN(2)
		hand, placed := randomHand(8), r.Strongest(randomHand(4))
		added := r.Reinforce(hand, gems.Base{Team: gems.Red, Gems: placed})
		if len(placed) == 0 {
			added = r.Strongest(hand)
		}
		_, missing := gems.Without(hand, added)
		together, want := slices.Concat(placed, added), bestBySubsets(r, hand, placed)
		pointless := len(added) > 0 && want == r.CombinedPower(placed)
		legal := len(missing) == 0 && (len(together) == 0 || r.IsPattern(gems.Powers(together)))
		if !legal || pointless || r.CombinedPower(together) != want {
			t.Fatalf("%+v: from %v, %v is added to %v, but the best power is %d", r, hand, added, placed, want)
		}
	}
}
