package waves_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/reference/waves"
)

func pirates(hulls ...int) (wave []waves.Pirate) {
	for _, hull := range hulls {
		wave = append(wave, waves.Pirate{Hull: hull})
	}
	return wave
}

func newColony(seed uint64) *waves.Colony {
	return rules.NewColony(rand.New(rand.NewPCG(seed, 0)), ships(500, 12_000, 45_000, 160_000), 0.5)
}

func TestFight(t *testing.T) {
	for _, test := range []struct {
		name     string
		defences waves.Defences
		hulls    [4][]int // as sighted, and after each volley
	}{
		{"the statement's example", waves.Defences{Mortars: 2, Cannons: 4, Torpedoes: 1}, [4][]int{{25, 85}, {15, 75}, {0, 55}, {0, 5}}},
		{"mortars hit every ship", waves.Defences{Mortars: 2}, [4][]int{{6, 12, 12}, {0, 2, 2}, {0, 2, 2}, {0, 2, 2}}},
		{"spare damage is lost", waves.Defences{Torpedoes: 2}, [4][]int{{6, 6, 6}, {6, 6, 6}, {6, 6, 6}, {0, 0, 6}}},
		{"a sunk ship takes no shot", waves.Defences{Mortars: 2, Cannons: 1}, [4][]int{{6, 20}, {0, 10}, {0, 0}, {0, 0}}},
		{"no ships", waves.Defences{Cannons: 1}, [4][]int{}},
	} {
		want := waves.Battle{
			Sighted: pirates(test.hulls[0]...), AfterMortars: pirates(test.hulls[1]...),
			AfterCannons: pirates(test.hulls[2]...), AfterTorpedoes: pirates(test.hulls[3]...),
		}
		if got := rules.Fight(pirates(test.hulls[0]...), test.defences); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", test.name, got, want)
		}
	}
}

func TestAnOrderIsPaidInFullOrChangesNothing(t *testing.T) {
	c := newColony(1)
	before := c.View
	for want, order := range map[string]waves.Order{
		"it costs 430 coins, and the colony has 400": {Mines: 4},
		"it costs 410 coins":                         {Cannons: 20, Torpedoes: 1},
		"negative":                                   {Cannons: 21, Mortars: -1},
		"above the limit":                            {Torpedoes: math.MaxInt/10 + 1},
	} {
		if err := c.Buy(order); err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(c.View, before) || c.Torpedoes > 0 {
			t.Errorf("%+v: got %v and %+v, want %q", order, err, c.View, want)
		}
	}
	if err := c.Buy(waves.Order{Mines: 3, Mortars: 1, Cannons: 2, Torpedoes: 1}); err != nil || c.Coins != 5 || c.MinePrice != 115 {
		t.Errorf("got %v and %+v", err, c.View)
	}
}

func TestATurnOfTheColony(t *testing.T) {
	c := newColony(1)
	c.Pirates = pirates(100)
	if err := c.Buy(waves.Order{Mines: 2, Cannons: 1, Torpedoes: 1}); err != nil {
		t.Fatal(err)
	}
	c.Defend()
	if got, want := []int{c.Wall, c.Coins, c.Cannons, c.Torpedoes, c.Survived()}, []int{260, 165 + 150, 1, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("wall, coins, cannons, torpedoes and waves survived are %v, want %v", got, want)
	}
	c.Pirates = pirates(270)
	if c.Defend(); !c.Fallen() || c.Survived() != 1 {
		t.Errorf("after a blow of just the wall's strength: %+v", c.View)
	}
}

func TestTheDifficultyRisesInEighthsAndTheColonyChangesNoWave(t *testing.T) {
	idle, busy := newColony(7), newColony(7)
	idle.Wall, busy.Wall = math.MaxInt, math.MaxInt
	for _, want := range []float64{0.5, 0.625, 0.75, 0.875, 1.125, 1.375, 1.625, 1.875, 2.25} {
		if idle.Difficulty != want || !slices.Equal(idle.Pirates, busy.Pirates) || slices.Contains(idle.Pirates, waves.Pirate{Name: "0"}) {
			t.Fatalf("want difficulty %v, and the same ships, each with some hull: %+v and %+v", want, idle.View, busy.View)
		}
		if err := busy.Buy(waves.Order{Cannons: 2}); err != nil {
			t.Fatal(err)
		}
		idle.Defend()
		busy.Defend()
	}
}
