package creeper

import (
	"slices"

	"github.com/judge/judge/reference/creeper"
)

// raidParty is how many tanks the raider sends at once.
const raidParty = 8

// raid builds and loads a party of tanks at home, and lands them all beside a
// creeper base. Those that have fired all they had fly home for more.
func raid(rules creeper.Rules, view View) (commands []Command) {
	if view.Second == 0 {
		return collectorsAround(rules, view)
	}
	camp := standingRoom(rules, view, view.Base.At)
	var tanks, loaded, spent []Building
	building := false
	for _, b := range view.Buildings {
		building = building || b.Connected && !b.Built
		if b.Kind != creeper.CannonTank {
			continue
		}
		tanks = append(tanks, b)
		if b.Connected && b.Ammo == rules.TankAmmo {
			loaded = append(loaded, b)
		} else if b.Built && b.Mode == creeper.Landed && !b.Connected && b.Ammo == 0 {
			spent = append(spent, b)
		}
	}
	switch {
	case len(loaded) >= raidParty && len(view.CreeperBases) > 0:
		return landAll(loaded, standingRoom(rules, view, view.CreeperBases[0]))
	case len(spent) == 0 && len(tanks) < raidParty && !building && len(camp) > 0:
		return []Command{build(creeper.CannonTank, camp[0])}
	}
	return landAll(spent, camp)
}

// collectorsAround lays out a square of collectors, a link's length apart, around the base.
func collectorsAround(rules creeper.Rules, view View) (commands []Command) {
	for _, dy := range []int{-rules.LinkRange, 0, rules.LinkRange} {
		for _, dx := range []int{-rules.LinkRange, 0, rules.LinkRange} {
			if p := (creeper.Point{X: view.Base.At.X + dx, Y: view.Base.At.Y + dy}); p != view.Base.At && buildable(rules, view, p) {
				commands = append(commands, build(creeper.Collector, p))
			}
		}
	}
	return commands
}

// standingRoom returns the cells within a shot's radius of centre that are no
// wall, and that nothing stands on or is flying to.
func standingRoom(rules creeper.Rules, view View, centre creeper.Point) (cells []creeper.Point) {
	for p := range creeper.Disc(view.Terrain, centre, rules.ShotRadius) {
		taken := slices.ContainsFunc(view.Buildings, func(b Building) bool { return b.Goal == p })
		if p != centre && !taken && view.Terrain[p.Y][p.X] < rules.WallHeight {
			cells = append(cells, p)
		}
	}
	return cells
}

// landAll sends each tank to a cell of its own, while there are cells.
func landAll(tanks []Building, cells []creeper.Point) (commands []Command) {
	for i := range min(len(tanks), len(cells)) {
		commands = append(commands, Command{Do: doLand, ID: tanks[i].ID, At: cells[i]})
	}
	return commands
}
