package gems_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/judge/judge/reference/gems"
)

func dice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// duel starts a match on 3 by 2 bases, in which red acts first, from the north-west corner.
func duel() (m *gems.Match, me *gems.Seat, here *gems.Base) {
	m = rules.NewMatch(dice(1), 3, 2, 1, 1_000_000)
	m.Seats[0].Player = gems.Player{Team: gems.Red, Level: 1}
	m.Seats[1].Player = gems.Player{Team: gems.Blue, Level: 1}
	return m, &m.Seats[0], &m.Bases[0][0]
}

// turn plays red's action, and lets blue wait.
func turn(t *testing.T, m *gems.Match, action gems.Action) {
	t.Helper()
	for _, action := range []gems.Action{action, {Do: "wait"}} {
		if err := m.Act(action); err != nil {
			t.Fatal(err)
		}
	}
}

func deploy(text string) gems.Action    { return gems.Action{Do: "deploy", Gems: stack(text)} }
func walk(direction string) gems.Action { return gems.Action{Do: "walk", Direction: direction} }
func bomb(power int) gems.Action        { return gems.Action{Do: "bomb", Power: power} }

func TestPlayersAreDealtEvenlyAndAtRandom(t *testing.T) {
	deals := map[string]bool{}
	for seed := range uint64(100) {
		deal := ""
		for _, seat := range rules.NewMatch(dice(seed), 3, 2, 2, 10).Seats {
			deal += seat.Team[:1]
		}
		deals[deal] = true
	}
	if got := slices.Sorted(maps.Keys(deals)); !slices.Equal(got, []string{"bbrr", "brbr", "brrb", "rbbr", "rbrb", "rrbb"}) {
		t.Errorf("the deals are %v", got)
	}
}

func TestWalk(t *testing.T) {
	m, me, _ := duel()
	for _, step := range []struct {
		direction string
		x, y      int
	}{{"east", 1, 0}, {"south", 1, 1}, {"west", 0, 1}, {"north", 0, 0}} {
		if turn(t, m, walk(step.direction)); me.X != step.x || me.Y != step.y {
			t.Errorf("%s leads to %d, %d", step.direction, me.X, me.Y)
		}
	}
}

func TestAnIllegalActionOnlyWastesTheTurn(t *testing.T) {
	for _, test := range []struct {
		base   gems.Base
		action gems.Action
		why    string
	}{
		{action: gems.Action{}, why: `Action.Do is "", but must be "walk"`},
		{action: walk("up"), why: `Action.Direction is "up"`},
		{action: walk("north"), why: "walking north from x=0, y=0 leaves the map"},
		{action: walk("west"), why: "leaves the map"},
		{action: deploy("r3 r5"), why: "deploying [3,5] is not a pattern"},
		{action: deploy("d3"), why: `no Gem{"diamond", 3}`},
		{action: deploy("r3 r3"), why: `no Gem{"ruby", 3} left`},
		{action: bomb(2), why: "only on an enemy base"},
		{base: red("r5"), action: bomb(2), why: "only on an enemy base"},
		{base: blue("r5"), action: bomb(3), why: "no bomb of power 3"},
	} {
		m, me, here := duel()
		me.Hand, me.Bombs, *here = stack("r3 r5"), []int{2}, test.base
		before := fmt.Sprint(m.Bases, m.Seats)
		if err := m.Act(test.action); !refusedFor(err, test.why) {
			t.Errorf("%+v: got %v", test, err)
		}
		if after := fmt.Sprint(m.Bases, m.Seats); after != before || m.Next() != 1 {
			t.Errorf("%+v: %s became %s, and seat %d is next", test, before, after, m.Next())
		}
	}
}

func TestBombsEmptyABase(t *testing.T) {
	m, me, here := duel()
	me.Bombs, *here = []int{1, 4, 4}, blue("r4 d5")
	if turn(t, m, bomb(4)); here.Team != gems.Blue || !slices.Equal(here.Gems, stack("d1")) {
		t.Errorf("after one bomb the base is %v", *here)
	}
	if turn(t, m, bomb(1)); here.Team != gems.Unowned || len(here.Gems) > 0 || !slices.Equal(me.Bombs, []int{4}) {
		t.Errorf("after two bombs the base is %v, and the bombs are %v", *here, me.Bombs)
	}
}

func TestTheLevelRisesWithBasesTaken(t *testing.T) {
	m, me, here := duel()
	var levels []int
	for i := range 19 {
		me.Hand, *here = stack("r2 r3"), []gems.Base{{}, blue("r1")}[i%2]
		turn(t, m, deploy("r2"))
		turn(t, m, deploy("r3")) // reinforcing is not taking
		levels = append(levels, me.Level)
	}
	if want := []int{1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6}; !slices.Equal(levels, want) {
		t.Errorf("the levels are %v", levels)
	}
}

func TestDig(t *testing.T) {
	const digs = 20_000
	for level, top := range map[int]int{1: 4, 3: 6, 6: 9} {
		m, me, _ := duel()
		me.Level = level
		var found []gems.Gem
		var bombs []int
		for range digs {
			turn(t, m, gems.Action{Do: "dig"})
			found, bombs = append(found, me.Hand...), append(bombs, me.Bombs...)
			me.Hand, me.Bombs = nil, nil
		}
		for _, powers := range [][]int{gems.Powers(found), bombs} {
			if slices.Min(powers) != 1 || slices.Max(powers) != top {
				t.Errorf("level %d digs %d to %d", level, slices.Min(powers), slices.Max(powers))
			}
		}
		counts := gems.CountKinds(found)
		counts["bomb"] = len(bombs)
		for _, what := range []string{"diamond", "emerald", "ruby", "sapphire", "bomb"} {
			if counts[what] < digs*0.19 || counts[what] > digs*0.21 {
				t.Errorf("level %d digs %v, but each should be a fifth", level, counts)
			}
		}
	}
}

func TestAFullHandLosesItsWeakest(t *testing.T) {
	m, me, _ := duel()
	strong := slices.Repeat(stack("r50"), 11)
	me.Hand, me.Bombs = append(stack("r50"), strong...), slices.Repeat([]int{50}, 11)
	for range 200 {
		turn(t, m, gems.Action{Do: "dig"})
	}
	if !slices.Equal(me.Hand, append(strong, strong[0])) || !slices.Equal(me.Bombs, append(gems.Powers(strong), 4)) {
		t.Errorf("the hand is %v, and the bombs are %v", me.Hand, me.Bombs)
	}
}

func TestTheLeadAfterTheLastTurn(t *testing.T) {
	m, me, _ := duel()
	m.Turns, me.Hand, m.Bases[1][2] = 3, stack("r1 r1"), blue("r1")
	for i, action := range []gems.Action{deploy("r1"), walk("east"), deploy("r1")} {
		if m.Over() {
			t.Fatalf("over after %d turns", i)
		}
		if turn(t, m, action); m.Lead(gems.Red) != i/2 || m.Lead(gems.Blue) != -i/2 {
			t.Errorf("after turn %d red leads by %d", i+1, m.Lead(gems.Red))
		}
	}
	if !m.Over() {
		t.Error("not over after the last turn")
	}
}

// playAtRandom plays a whole match of actions that are often legal, and calls
// watch after each.
func playAtRandom(seed uint64, watch func(*gems.Match, gems.Action, error)) {
	d := dice(seed)
	m := rules.NewMatch(d, 3, 3, 2, 150)
	for !m.Over() {
		view := m.View()
		action := walk([]string{"north", "east", "south", "west"}[d.IntN(4)])
		action.Do = []string{"walk", "dig", "dig", "deploy", "bomb"}[d.IntN(5)]
		for _, i := range d.Perm(len(view.Hand))[:min(len(view.Hand), 1+d.IntN(3))] {
			action.Gems = append(action.Gems, view.Hand[i])
		}
		action.Power = 1 + d.IntN(4)
		watch(m, action, m.Act(action))
	}
}

func TestEveryActionLeavesPatterns(t *testing.T) {
	legal := map[string]int{}
	for seed := range uint64(60) {
		playAtRandom(seed, func(m *gems.Match, action gems.Action, err error) {
			if err == nil {
				legal[action.Do]++
			}
			for _, base := range slices.Concat(m.Bases...) {
				owned := base.Team != gems.Unowned
				if owned && !rules.IsPattern(gems.Powers(base.Gems)) || !owned && len(base.Gems) > 0 {
					t.Fatalf("seed %d: %+v leaves %v", seed, action, base)
				}
			}
		})
	}
	if legal["deploy"] < 1000 || legal["bomb"] < 500 {
		t.Errorf("too few legal actions to tell: %v", legal)
	}
}

func TestASeedReplaysExactly(t *testing.T) {
	history := func(seed uint64) (views []string) {
		playAtRandom(seed, func(m *gems.Match, _ gems.Action, err error) { views = append(views, fmt.Sprint(m.View(), err)) })
		return views
	}
	if !slices.Equal(history(1), history(1)) || slices.Equal(history(1), history(2)) {
		t.Error("a match is not decided by its seed")
	}
}
