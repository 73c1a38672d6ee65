package creeper

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func flat(width, height int) [][]int {
	return cloneGrid(slices.Repeat([][]int{make([]int, width)}, height))
}

func TestFlow(t *testing.T) {
	type grid = [][]int
	for name, test := range map[string]struct{ terrain, fluid, want grid }{
		"flat ground":            {grid{{0, 0, 0}}, grid{{0, 100, 0}}, grid{{20, 60, 20}}},
		"the lowest first":       {grid{{0, 100, 50}}, grid{{0, 30, 0}}, grid{{26, 0, 4}}},
		"east before west":       {grid{{0, 100, 0}}, grid{{0, 30, 0}}, grid{{4, 0, 26}}},
		"north before east":      {grid{{0, 99}, {50, 0}}, grid{{0, 0}, {3, 0}}, grid{{3, 0}, {0, 0}}},
		"east before south":      {grid{{50, 0}, {0, 99}}, grid{{3, 0}, {0, 0}}, grid{{0, 3}, {0, 0}}},
		"south before west":      {grid{{0, 50}, {99, 0}}, grid{{0, 3}, {0, 0}}, grid{{0, 0}, {0, 3}}},
		"by level, not by share": {grid{{0, 50, 1}}, grid{{0, 3, 0}}, grid{{3, 0, 0}}},
		"rounded down":           {grid{{0, 0}}, grid{{0, 4}}, grid{{0, 4}}},
		"all at once":            {grid{{100, 50, 0}}, grid{{20, 1, 0}}, grid{{7, 13, 1}}},
		"no diagonals":           {flat(2, 2), grid{{54, 0}, {0, 0}}, grid{{34, 10}, {10, 0}}},
		"trapped":                {grid{{0, 100}}, grid{{100, 0}}, grid{{100, 0}}},
		"overflowing":            {grid{{0, 100}}, grid{{150, 0}}, grid{{140, 10}}},
		"nothing leaves the map": {grid{{100}}, grid{{50}}, grid{{50}}},
	} {
		before := cloneGrid(test.fluid)
		equal(t, name, DefaultRules().Flow(test.terrain, test.fluid), test.want)
		equal(t, name+": the old grid", test.fluid, before)
	}
}

func TestCoveredArea(t *testing.T) {
	equal(t, "its own cell", CoveredArea(flat(5, 5), []Point{{2, 2}}, 0), 1)
	equal(t, "radius 1", CoveredArea(flat(5, 5), []Point{{2, 2}}, 1), 5)
	equal(t, "radius 2", CoveredArea(flat(5, 5), []Point{{2, 2}}, 2), 13)
	equal(t, "in a corner", CoveredArea(flat(5, 3), []Point{{4, 0}}, 1), 3)
	equal(t, "behind a ridge and a ditch", CoveredArea([][]int{{1, 5, 0, 1}}, []Point{{0, 0}}, 3), 2)
	equal(t, "overlapping", CoveredArea(flat(4, 1), []Point{{0, 0}, {1, 0}}, 1), 3)
	equal(t, "no collectors", CoveredArea(flat(4, 1), nil, 1), 0)
}

func TestStoreLevels(t *testing.T) {
	equal(t, "surplus and shortfall", StoreLevels(10, 5, []Second{{3, 1}, {0, 4}}), []int{7, 3})
	equal(t, "demand is met before the cap", StoreLevels(10, 9, []Second{{4, 0}, {6, 6}}), []int{10, 10})
	equal(t, "nothing is owed", StoreLevels(10, 2, []Second{{0, 5}, {1, 0}}), []int{0, 1})
}

func TestRunTank(t *testing.T) {
	wet, fed := Tick{Fluid: true}, Tick{Packet: true}
	run := DefaultRules().RunTank
	equal(t, "fires the packet it just got", run(Tank{100, 0}, []Tick{{Packet: true, Fire: true}}), Tank{100, 0})
	equal(t, "cannot fire when empty", run(Tank{100, 0}, []Tick{{Fire: true}, fed}), Tank{100, 1})
	equal(t, "holds 10", run(Tank{100, 9}, []Tick{fed, fed}), Tank{100, 10})
	equal(t, "a second in fluid", run(Tank{100, 0}, slices.Repeat([]Tick{wet}, 10)), Tank{95, 0})
	equal(t, "wet, dry, wet", run(Tank{100, 0}, []Tick{wet, {}, wet}), Tank{99, 0})
	equal(t, "hovering", run(Tank{50, 3}, []Tick{wet, {true, true, false, true}, {Hovering: true, Fire: true}}), Tank{50, 3})
	equal(t, "destroyed", run(Tank{1, 0}, []Tick{wet, wet, wet, wet, fed}), Tank{0, 0})
}

func TestPlaceNullifier(t *testing.T) {
	equal(t, "between two", PlaceNullifier(flat(5, 1), []Point{{0, 0}, {4, 0}}, 2), Point{2, 0})
	equal(t, "out of reach", PlaceNullifier([][]int{{0, 1, 0}}, []Point{{0, 0}}, 1), Point{2, 0})
	equal(t, "no room", PlaceNullifier([][]int{{0, 1}}, []Point{{0, 0}}, 1), Nowhere)
}

func TestLink(t *testing.T) {
	for _, test := range []struct {
		to   Point
		ends [2]bool // which are relays
		want Link    // zero for none
	}{
		{Point{4, 0}, [2]bool{}, Link{8, 1}},
		{Point{2, 1}, [2]bool{}, Link{5, 1}},
		{Point{4, 1}, [2]bool{}, Link{}},
		{Point{2, 1}, [2]bool{true, false}, Link{3, 2}},
		{Point{0, 8}, [2]bool{false, true}, Link{8, 2}},
		{Point{8, 0}, [2]bool{true, true}, Link{8, 2}},
		{Point{8, 1}, [2]bool{true, true}, Link{}},
	} {
		got, ok := DefaultRules().Link(Node{Relay: test.ends[0]}, Node{test.to, test.ends[1]})
		if got != test.want || ok != (test.want != Link{}) {
			t.Errorf("to %v with relays %v: got %v, %t, want %v", test.to, test.ends, got, ok, test.want)
		}
	}
}

func TestHopsAndRoute(t *testing.T) {
	rules := DefaultRules()
	nodes := []Node{{At: Point{0, 0}}, {At: Point{4, 0}}, {Point{2, 1}, true}, {At: Point{14, 1}}, {At: Point{10, 1}}, {At: Point{19, 1}}}
	equal(t, "hops", rules.Hops(nodes), []int{0, 1, 1, 3, 2, -1})
	equal(t, "a quick detour", rules.Route(nodes, 1), []int{0, 2, 1})
	equal(t, "through a later node", rules.Route(nodes, 3), []int{0, 2, 4, 3})
	equal(t, "to the base", rules.Route(nodes, 0), []int{0})
	equal(t, "out of reach", rules.Route(nodes, 5), nil)
}

func TestShare(t *testing.T) {
	equal(t, "leftovers rotate until a need is covered",
		Share([]Consumer{{-1, 9, 9}, {-1, 9, 9}, {-1, 9, 2}}, []int{4, 4, 4}), [][]int{{2, 1, 1}, {1, 2, 1}, {2, 2, 0}})
	equal(t, "rates bind, and unused supply is not kept",
		Share([]Consumer{{-1, 1, 9}, {-1, 2, 9}}, []int{6, 1}), [][]int{{1, 2}, {1, 0}})
	equal(t, "nobody starves behind a busy link",
		Share([]Consumer{{-1, 1, 9}, {-1, 1, 9}, {0, 1, 9}}, []int{3, 3, 3}), [][]int{{1, 1, 0}, {0, 1, 1}, {1, 1, 0}})
}
