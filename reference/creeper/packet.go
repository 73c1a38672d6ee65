package creeper

import (
	"cmp"
	"slices"
)

// A Packet is energy on its way from the base to a building. It keeps to the
// way that was quickest when it was sent.
type Packet struct {
	way       []*Building // what is left of it, from the start of the present link
	ticks     int         // that the present link takes; 0 while it waits to enter
	travelled int
}

// Progress returns the ends of the link that the packet is on, and how many of
// that link's ticks it has travelled.
func (p Packet) Progress() (from, to Point, travelled, ticks int) {
	return p.way[0].At, p.way[1].At, p.travelled, max(p.ticks, 1)
}

// connect works out which buildings the base reaches, and by which ways.
func (w *World) connect() {
	var carriers, sites []*Building
	for _, b := range w.Buildings {
		b.Feeder = nil
		switch {
		case b.Mode != Landed:
		case b.Built():
			carriers = append(carriers, b)
		default:
			sites = append(sites, b)
		}
	}
	w.connected = nil
	if !w.Lost && w.Base.Mode == Landed {
		w.connected = w.wire(carriers, sites)
	}
	slices.SortFunc(w.connected, func(a, b *Building) int { return cmp.Or(a.hops-b.hops, a.ID-b.ID) })
	w.Income = w.generation()
	w.rewire = false
}

// wire gives each building in reach its Feeder, and returns those buildings.
// Finished buildings carry packets on, and the first of them is the base; a
// site can only be the end of a way.
func (w *World) wire(carriers, sites []*Building) (reached []*Building) {
	nodes := make([]Node, len(carriers))
	for i, b := range carriers {
		nodes[i] = b.node()
	}
	hops := w.Rules.Hops(nodes)
	previous, ticks := w.Rules.quickest(nodes)
	for i, b := range carriers {
		if previous[i] >= 0 {
			b.Feeder, b.hops = carriers[previous[i]], hops[i]
			b.link, _ = w.Rules.Link(nodes[previous[i]], nodes[i])
		}
	}
	for _, site := range sites {
		soonest := 0
		for i, carrier := range carriers {
			link, ok := w.Rules.Link(nodes[i], site.node())
			if !ok || hops[i] < 0 {
				continue
			}
			if site.Feeder == nil || hops[i]+1 < site.hops {
				site.hops = hops[i] + 1
			}
			if site.Feeder == nil || ticks[i]+link.Ticks < soonest {
				site.Feeder, site.link, soonest = carrier, link, ticks[i]+link.Ticks
			}
		}
	}
	return slices.DeleteFunc(slices.Concat(carriers, sites), func(b *Building) bool { return !b.Connected() })
}

// distribute sends up to supply packets, by the rule of [Share], and returns how many it sent.
func (w *World) distribute(supply int) int {
	if supply == 0 || len(w.connected) == 0 {
		return 0
	}
	buildings := w.connected[1:]
	consumers := make([]Consumer, len(buildings))
	var queue []int
	for i, b := range buildings {
		consumers[i] = Consumer{Parent: slices.Index(buildings, b.Feeder), Rate: b.link.Rate, Need: w.Rules.need(b)}
		if consumers[i].Need > 0 {
			queue = append(queue, i)
		}
	}
	slices.SortStableFunc(queue, func(i, j int) int { return buildings[i].served - buildings[j].served })

	served := deal(consumers, queue, supply)
	for _, i := range served {
		w.send(buildings[i])
	}
	return len(served)
}

func (w *World) send(to *Building) {
	var way []*Building
	for b := to; b != nil; b = b.Feeder {
		way = append(way, b)
	}
	slices.Reverse(way)
	w.Packets = append(w.Packets, Packet{way: way})
	w.Totals.Sent++
	to.incoming++
	to.served = w.Totals.Sent
}

// carry moves every packet on by a tick. The base sends no more than the links
// admit, but when the network changes, packets that took different ways can
// meet at one link; then the younger wait.
func (w *World) carry() {
	admitted := map[[2]*Building]int{}
	flying := w.Packets[:0]
	for _, p := range w.Packets {
		if p.ticks == 0 {
			ends := [2]*Building{p.way[0], p.way[1]}
			link, _ := w.Rules.Link(ends[0].node(), ends[1].node())
			if admitted[ends] == link.Rate {
				flying = append(flying, p)
				continue
			}
			admitted[ends]++
			p.ticks = link.Ticks
		}
		if p.travelled++; p.travelled == p.ticks {
			p = Packet{way: p.way[1:]}
		}
		if len(p.way) > 1 {
			flying = append(flying, p)
			continue
		}
		p.way[0].incoming--
		w.Totals.Delivered++
		w.receive(p.way[0])
	}
	w.Packets = flying
}

// unplug takes a building out of the network. The packets whose way it cuts are lost.
func (w *World) unplug(b *Building) {
	w.rewire = true
	w.Packets = slices.DeleteFunc(w.Packets, func(p Packet) bool {
		cut := slices.Contains(p.way, b)
		if cut {
			p.way[len(p.way)-1].incoming--
			w.Totals.Lost++
		}
		return cut
	})
}
