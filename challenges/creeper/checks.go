package creeper

import (
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

func wrong(format string, args ...any) game.Mark {
	return game.Mark{Why: fmt.Sprintf(format, args...)}
}

// checkNullifier accepts any of the best places.
func checkNullifier(fluid [][]int, bases []creeper.Point, radius int, got creeper.Point) game.Mark {
	best := creeper.PlaceNullifier(fluid, bases, radius)
	switch {
	case got == best:
		return game.Mark{Share: game.Full}
	case best == creeper.Nowhere:
		return wrong("no cell is free, so the answer is Point{-1, -1}")
	case got == creeper.Nowhere:
		return wrong("there is a free cell, such as %v", best)
	case !got.On(fluid):
		return wrong("%v is off the map, which is %d wide and %d high", got, len(fluid[0]), len(fluid))
	case fluid[got.Y][got.X] > 0:
		return wrong("there is fluid on %v", got)
	case slices.Contains(bases, got):
		return wrong("a creeper base stands on %v", got)
	}
	if n, most := creeper.Nullified(got, bases, radius), creeper.Nullified(best, bases, radius); n < most {
		return wrong("%v reaches %d of the creeper bases, but %v reaches %d", got, n, best, most)
	}
	return game.Mark{Share: game.Full}
}

// checkRoute accepts any of the quickest ways.
func (p puzzles) checkRoute(nodes []creeper.Node, target int, got []int) game.Mark {
	best := p.rules.Route(nodes, target)
	switch {
	case slices.Equal(got, best):
		return game.Mark{Share: game.Full}
	case len(got) == 0:
		return wrong("node %d can be reached, for example by %v", target, best)
	case got[0] != 0 || got[len(got)-1] != target:
		return wrong("a route begins with the base, node 0, and ends with the target, node %d", target)
	}
	ticks, err := p.routeTicks(nodes, got)
	if err != nil {
		return wrong("%v", err)
	}
	if fewest, _ := p.routeTicks(nodes, best); ticks > fewest {
		return wrong("that route takes %d ticks, but %v takes %d", ticks, best, fewest)
	}
	return game.Mark{Share: game.Full}
}

// routeTicks times a route that begins at the base, or says why it is none.
func (p puzzles) routeTicks(nodes []creeper.Node, route []int) (int, error) {
	ticks := 0
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		if to < 0 || to >= len(nodes) {
			return 0, fmt.Errorf("there is no node %d", to)
		}
		if slices.Contains(route[:i], to) {
			return 0, fmt.Errorf("node %d is on the route twice", to)
		}
		link, ok := p.rules.Link(nodes[from], nodes[to])
		if !ok {
			return 0, fmt.Errorf("nodes %d and %d are too far apart for a link", from, to)
		}
		ticks += link.Ticks
	}
	return ticks, nil
}
