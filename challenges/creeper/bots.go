package creeper

import (
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

// A strategy is a reference bot. It sees what a student's bot sees, and knows
// the rules, so that it can set par under a teacher's. The model solutions of
// the built-in levels play the same moves, with the numbers written in.
type strategy func(rules creeper.Rules, view View) []Command

func strategies() map[string]strategy {
	return map[string]strategy{"settler": settle, "defender": defend, "fugitive": flee, "conqueror": conquer, "raider": raid}
}

func (s strategy) bot(rules creeper.Rules) game.Bot {
	return func(view, commands any) (string, error) {
		*commands.(*[]Command) = s(rules, view.(View))
		return "", nil
	}
}

func build(kind creeper.Kind, at creeper.Point) Command {
	return Command{Do: doBuild, Kind: kind, At: at}
}

// buildable reports whether p is dry ground.
func buildable(rules creeper.Rules, view View, p creeper.Point) bool {
	return p.On(view.Terrain) && view.Fluid[p.Y][p.X] == 0 && view.Terrain[p.Y][p.X] < rules.WallHeight
}

// settle lays out its whole plan at once: the siphon, and a collector at every
// link's length from the base, or a relay where the next would be in a wall.
func settle(rules creeper.Rules, view View) (commands []Command) {
	if view.Second > 0 {
		return nil
	}
	for _, deposit := range view.Deposits {
		commands = append(commands, build(creeper.Siphon, deposit.At))
	}
	gap := rules.LinkRange
	wall := func(x, y int) bool {
		return creeper.Point{X: x, Y: y}.On(view.Terrain) && view.Terrain[y][x] >= rules.WallHeight
	}
	for y := view.Base.At.Y % gap; y < len(view.Terrain); y += gap {
		for x := view.Base.At.X % gap; x < len(view.Terrain[y]); x += gap {
			kind := creeper.Collector
			if y == view.Base.At.Y && (wall(x-gap, y) || wall(x+gap, y)) {
				kind = creeper.Relay
			}
			commands = append(commands, build(kind, creeper.Point{X: x, Y: y}))
		}
	}
	return commands
}

// flee takes the base to the highest ground that it can reach and that is clear
// of the creeper bases: by hovering if there is time, and otherwise through orbit.
func flee(rules creeper.Rules, view View) []Command {
	const clearance = 8
	base := view.Base
	if view.Second > 0 && (base.Mode != creeper.Orbiting || view.OrbitLeft > 0) {
		return nil
	}
	ticksLeft := view.AwayLeft * creeper.TicksPerSecond
	canHover := func(to creeper.Point) bool {
		dx, dy := to.X-base.At.X, to.Y-base.At.Y
		return max(dx, -dx, dy, -dy)*rules.BaseHoverTicks <= ticksLeft
	}
	anywhere := base.Mode == creeper.Orbiting || ticksLeft >= rules.OrbitTicks
	refuge, highest := base.At, -1
	for y, row := range view.Terrain {
		for x, height := range row {
			p := creeper.Point{X: x, Y: y}
			if height > highest && height < rules.WallHeight && (anywhere || canHover(p)) &&
				creeper.Nullified(p, view.CreeperBases, clearance) == 0 {
				refuge, highest = p, height
			}
		}
	}
	if base.Mode == creeper.Landed && !canHover(refuge) {
		return []Command{{Do: doOrbit}}
	}
	return []Command{{Do: doLand, At: refuge}}
}
