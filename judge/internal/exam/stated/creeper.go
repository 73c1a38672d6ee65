package stated

import (
	"cmp"

	"github.com/judge/judge/reference/creeper"
)

func creeperStore(capacity, stored int, seconds []creeper.Second) string {
	return cmp.Or(within("capacity", capacity, 0, 100), within("stored", stored, 0, capacity), list("seconds", seconds, 0, 8, func(s creeper.Second) string {
		return cmp.Or(within("Generated", s.Generated, 0, 100), within("Demand", s.Demand, 0, 100))
	}))
}

func creeperTank(tank creeper.Tank, ticks []creeper.Tick) string {
	return cmp.Or(within("Health", tank.Health, 1, 100), within("Ammo", tank.Ammo, 0, 10), within("the number of ticks", len(ticks), 0, 10))
}

func rectangle(grid [][]int, longest, highest int) string {
	return list("rows", grid, 1, longest, func(row []int) string {
		return cmp.Or(require(len(row) == len(grid[0]), "all rows must be equally long"), list("columns", row, 1, longest, each("a cell", 0, highest)))
	})
}

// places returns a check that points are in a rectangle, and that none comes twice.
func places(width, height int) func(creeper.Point) string {
	taken := map[creeper.Point]bool{}
	return func(p creeper.Point) string {
		isNew := !taken[p]
		taken[p] = true
		return cmp.Or(within("X", p.X, 0, width-1), within("Y", p.Y, 0, height-1), require(isNew, "no two may be on the same cell"))
	}
}

func onMap(what string, points []creeper.Point, grid [][]int) string {
	if len(grid) == 0 {
		return ""
	}
	return list(what, points, 0, 4, places(len(grid[0]), len(grid)))
}

func creeperNullifier(fluid [][]int, bases []creeper.Point, radius int) string {
	return cmp.Or(rectangle(fluid, 6, 100), onMap("bases", bases, fluid), within("radius", radius, 0, 5))
}

func creeperCollectors(terrain [][]int, collectors []creeper.Point, radius int) string {
	return cmp.Or(rectangle(terrain, 7, 200), onMap("collectors", collectors, terrain), within("radius", radius, 0, 5))
}

func creeperFlow(terrain, fluid [][]int) string {
	if objection := cmp.Or(rectangle(terrain, 4, 100), rectangle(fluid, 4, 100)); objection != "" {
		return objection
	}
	return require(len(terrain) == len(fluid) && len(terrain[0]) == len(fluid[0]), "the grids must be of the same size")
}

func network(nodes []creeper.Node, most int) string {
	place := places(121, 121)
	return cmp.Or(
		list("nodes", nodes, 1, most, func(node creeper.Node) string { return place(node.At) }),
		require(len(nodes) == 0 || !nodes[0].Relay, "the base must not be a relay"))
}

func creeperNetwork(nodes []creeper.Node) string { return network(nodes, 8) }

func creeperRoute(nodes []creeper.Node, target int) string {
	return cmp.Or(network(nodes, 30), within("target", target, 0, len(nodes)-1))
}

func creeperShare(consumers []creeper.Consumer, supply []int) string {
	at, lastParent := -1, -1
	return cmp.Or(list("consumers", consumers, 1, 6, func(c creeper.Consumer) string {
		at++
		inOrder := lastParent <= c.Parent && c.Parent < at
		lastParent = c.Parent
		return cmp.Or(require(inOrder, "the consumers must be in breadth-first order, each after its Parent"), within("Rate", c.Rate, 1, 9), within("Need", c.Need, 0, 9))
	}), list("ticks", supply, 1, 4, each("a supply", 0, 6)))
}

// A baseSecond is the Second of creeper-energy's driver.
type baseSecond struct {
	Energy    []int
	Buildings int
}

func creeperEnergy(capacity, stored int, seconds []baseSecond) string {
	return cmp.Or(within("capacity", capacity, 100, 3000), within("stored", stored, 0, capacity), list("seconds", seconds, 0, 3, func(s baseSecond) string {
		return cmp.Or(list("collectors", s.Energy, 0, 3, each("a collector's energy", 0, 200)), within("Buildings", s.Buildings, 0, 3))
	}))
}
