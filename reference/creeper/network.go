package creeper

import "slices"

// A Node is a place in the network. In a list of nodes, the first is the base.
type Node struct {
	At    Point
	Relay bool
}

// A Link joins two nodes.
type Link struct {
	Ticks int // that a packet takes from end to end
	Rate  int // the packets that it admits in a tick
}

// Link returns the link between two nodes, if they are in range of each other.
// A relay at either end boosts its range, speed and rate. Terrain plays no part.
func (r Rules) Link(a, b Node) (link Link, ok bool) {
	boost := 1
	if a.Relay || b.Relay {
		boost = r.RelayBoost
	}
	if !a.At.Within(r.LinkRange*boost, b.At) {
		return Link{}, false
	}
	// The time is length * TicksPerCell / boost, rounded up. Comparing squares keeps it exact.
	squared := a.At.SquaredDistance(b.At) * r.TicksPerCell * r.TicksPerCell
	ticks := 0
	for ticks*boost*ticks*boost < squared {
		ticks++
	}
	return Link{Ticks: ticks, Rate: r.LinkRate * boost}, true
}

// Hops returns the fewest links from the base to each node, or -1 where there is no way.
func (r Rules) Hops(nodes []Node) []int {
	hops := slices.Repeat([]int{-1}, len(nodes))
	hops[0] = 0
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for to := range nodes {
			if hops[to] >= 0 {
				continue
			}
			if _, ok := r.Link(nodes[from], nodes[to]); ok {
				hops[to] = hops[from] + 1
				queue = append(queue, to)
			}
		}
	}
	return hops
}

// Route returns a quickest way from the base to a node, as the indexes of the
// nodes on it, both ends included. It is empty if there is no way.
func (r Rules) Route(nodes []Node, target int) []int {
	previous, ticks := r.quickest(nodes)
	if ticks[target] < 0 {
		return nil
	}
	var route []int
	for at := target; at >= 0; at = previous[at] {
		route = append(route, at)
	}
	slices.Reverse(route)
	return route
}

// quickest is Dijkstra's search. For each node it returns the one before it on
// a quickest way from the base, and the ticks that way takes; -1 means none.
func (r Rules) quickest(nodes []Node) (previous, ticks []int) {
	previous = slices.Repeat([]int{-1}, len(nodes))
	ticks = slices.Repeat([]int{-1}, len(nodes))
	settled := make([]bool, len(nodes))
	ticks[0] = 0
	for from := 0; from >= 0; {
		settled[from] = true
		nearest := -1
		for to := range nodes {
			if settled[to] {
				continue
			}
			link, ok := r.Link(nodes[from], nodes[to])
			if arrival := ticks[from] + link.Ticks; ok && (ticks[to] < 0 || arrival < ticks[to]) {
				previous[to], ticks[to] = from, arrival
			}
			if ticks[to] >= 0 && (nearest < 0 || ticks[to] < ticks[nearest]) {
				nearest = to
			}
		}
		from = nearest
	}
	return previous, ticks
}
