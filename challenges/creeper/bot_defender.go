package creeper

import "github.com/judge/judge/reference/creeper"

// Where the defender builds, as steps from its base, in order of choice.
var (
	collectorSpots = [...][2]int{{2, 2}, {-2, -2}, {2, -2}, {-2, 2}, {5, 0}, {-5, 0}, {0, 5}, {0, -5}}
	reactorSpots   = [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	tankSpots      = [...][2]int{{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {3, 2}, {-3, -2}, {-2, 3}, {2, -3}}
)

// defend rings its base with tanks, as fast as its energy can feed them. It
// builds little at a time, and reactors where collectors would not pay.
func defend(rules creeper.Rules, view View) []Command {
	taken := map[creeper.Point]bool{}
	tanks, sites := 0, 0
	for _, b := range view.Buildings {
		taken[b.At] = true
		if b.Kind == creeper.CannonTank {
			tanks++
		}
		if b.Connected && !b.Built {
			sites++
		}
	}
	place := func(kind creeper.Kind, spots [][2]int) []Command {
		for _, spot := range spots {
			p := creeper.Point{X: view.Base.At.X + spot[0], Y: view.Base.At.Y + spot[1]}
			if !taken[p] && buildable(rules, view, p) && (kind != creeper.Collector || pays(rules, view, p)) {
				return []Command{build(kind, p)}
			}
		}
		return nil
	}
	rich := view.Income >= 50+20*tanks
	for _, deposit := range view.Deposits {
		if !taken[deposit.At] && buildable(rules, view, deposit.At) {
			return []Command{build(creeper.Siphon, deposit.At)}
		}
		rich = rich || tanks < 3 && deposit.Reserve > 0
	}
	switch {
	case sites > 0:
		return nil
	case rich:
		return place(creeper.CannonTank, tankSpots[:])
	}
	if commands := place(creeper.Collector, collectorSpots[:]); commands != nil {
		return commands
	}
	return place(creeper.Reactor, reactorSpots[:])
}

// pays reports whether a collector at p would cover enough to be worth its cost.
func pays(rules creeper.Rules, view View, p creeper.Point) bool {
	return creeper.CoveredArea(view.Terrain, []creeper.Point{p}, rules.CollectorRadius) > 2
}
