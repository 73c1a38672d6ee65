package creeper

import (
	"math"
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/creeper"
)

func (p puzzles) plainNetwork(s *draw.Source) []creeper.Node { return p.growNetwork(s, 0, false) }
func (p puzzles) relayNetwork(s *draw.Source) []creeper.Node { return p.growNetwork(s, 1, true) }

func (p puzzles) plainTrip(s *draw.Source) (nodes []creeper.Node, target int) {
	return p.trip(s, p.growNetwork(s, 1, false))
}

func (p puzzles) relayTrip(s *draw.Source) (nodes []creeper.Node, target int) {
	return p.trip(s, p.growNetwork(s, 1, true))
}

// longTrip crosses a network with far too many ways to try them all.
func (p puzzles) longTrip(s *draw.Source) (nodes []creeper.Node, target int) {
	const rows = 3
	gap := max(p.rules.LinkRange/2, 1)
	for i := range s.Int(2, 10) * rows {
		at := creeper.Point{X: i/rows*gap + s.Int(0, gap-1), Y: i%rows*gap + s.Int(0, gap-1)}
		nodes = append(nodes, creeper.Node{At: at, Relay: s.OneIn(8) && i > 0})
	}
	return nodes, len(nodes) - 1
}

// trip mostly aims at the node that is most hops away, where there are ways to choose between.
func (p puzzles) trip(s *draw.Source, nodes []creeper.Node) ([]creeper.Node, int) {
	if s.OneIn(4) {
		return nodes, s.Int(0, len(nodes)-1)
	}
	hops := p.rules.Hops(nodes)
	return nodes, slices.Index(hops, slices.Max(hops))
}

// growNetwork adds up to 7 nodes to a base. Each lies near an earlier
// one: well inside a link's range, at its very end, or just beyond it. Some
// networks are one chain, which has the longest ways.
func (p puzzles) growNetwork(s *draw.Source, least int, relays bool) []creeper.Node {
	nodes, chain := []creeper.Node{{}}, s.OneIn(6)
	draw.Slice(s, least, 7, func() (none struct{}) {
		from := nodes[len(nodes)-1-s.Int(0, min(len(nodes)-1, 2))]
		node := creeper.Node{Relay: relays && s.OneIn(3)}
		if last := nodes[len(nodes)-1]; chain {
			node.At = creeper.Point{X: last.At.X + p.rules.LinkRange, Y: last.At.Y}
			nodes = append(nodes, node)
			return none
		}
		reach := p.rules.LinkRange
		if relays && (node.Relay || from.Relay || s.OneIn(4)) {
			// Twice boosted is the mistaken range of a link between two relays.
			boost := p.rules.RelayBoost
			reach *= draw.Pick(s, boost, boost, boost, 1, 1, boost*boost)
		}
		step := stepNear(s, reach)
		node.At = creeper.Point{X: from.At.X + step.X, Y: from.At.Y + step.Y}
		if !slices.ContainsFunc(nodes, func(n creeper.Node) bool { return n.At == node.At }) {
			nodes = append(nodes, node)
		}
		return none
	})
	// A way that runs backwards through the list takes the most passes to follow.
	if s.OneIn(4) {
		slices.Reverse(nodes[1:])
	} else {
		draw.Shuffle(s, nodes[1:])
	}

	var corner creeper.Point
	for _, n := range nodes {
		corner = creeper.Point{X: min(corner.X, n.At.X), Y: min(corner.Y, n.At.Y)}
	}
	for i := range nodes {
		nodes[i].At.X -= corner.X
		nodes[i].At.Y -= corner.Y
	}
	return nodes
}

// stepNear draws a step in any direction, whose length is often about reach.
func stepNear(s *draw.Source, reach int) creeper.Point {
	across := s.Int(0, draw.Pick(s, 0, 1, reach, reach))
	furthest := int(math.Sqrt(float64(reach*reach - across*across)))
	along := draw.Pick(s, furthest, furthest, s.Int(0, furthest), s.Int(0, furthest), furthest+1)
	if s.OneIn(2) {
		along, across = across, along
	}
	return creeper.Point{X: along * draw.Pick(s, 1, 1, -1), Y: across * draw.Pick(s, 1, 1, -1)}
}

// wideLinks is about equal shares and rotation: no link is ever full.
func wideLinks(s *draw.Source) (consumers []creeper.Consumer, supply []int) {
	consumers = draw.Slice(s, 1, 4, func() creeper.Consumer {
		return creeper.Consumer{Parent: -1, Rate: 9, Need: s.Int(0, 9)}
	})
	return consumers, drawSupply(s)
}

// narrowLinks gives each consumer a link of its own, which is often full.
func narrowLinks(s *draw.Source) (consumers []creeper.Consumer, supply []int) {
	consumers = draw.Slice(s, 1, 4, func() creeper.Consumer {
		return creeper.Consumer{Parent: -1, Rate: s.Int(1, 3), Need: s.Int(0, 9)}
	})
	return consumers, drawSupply(s)
}

// sharedLinks draws a tree. Parents never decrease, which makes the order breadth-first.
func sharedLinks(s *draw.Source) (consumers []creeper.Consumer, supply []int) {
	parent, last := -1, -1
	consumers = draw.Slice(s, 2, 6, func() creeper.Consumer {
		parent = min(parent+draw.Pick(s, 0, 0, 1, 1, 2), last)
		last++
		return creeper.Consumer{Parent: parent, Rate: s.Int(1, 3), Need: s.Int(0, draw.Pick(s, 9, 9, 1))}
	})
	return consumers, drawSupply(s)
}

func drawSupply(s *draw.Source) []int {
	return draw.Slice(s, 1, 4, func() int { return s.Int(0, 6) })
}
