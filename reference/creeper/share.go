package creeper

import "slices"

// A Consumer is a node of the network, with the link by which packets reach it.
type Consumer struct {
	Parent int // the index of the consumer at the link's other end, or -1 for the base
	Rate   int // the packets that the link admits in a tick
	Need   int // the packets that it needs in all
}

// Share returns the packets that each consumer is sent in each tick, when the
// base has supply[tick] of them. The consumers come in breadth-first order, and
// queue in it. A packet goes to the first in the queue that needs one and has
// room on every link of its way, which then goes to the back. So shares are
// equal, leftovers rotate, and nobody starves behind a busy link.
func Share(consumers []Consumer, supply []int) [][]int {
	consumers = slices.Clone(consumers)
	queue := make([]int, len(consumers))
	for i := range queue {
		queue[i] = i
	}
	sent := make([][]int, len(supply))
	for tick, packets := range supply {
		sent[tick] = make([]int, len(consumers))
		for _, i := range deal(consumers, queue, packets) {
			sent[tick][i]++
		}
	}
	return sent
}

// deal hands out one tick's packets, and returns who got each. It lowers the
// consumers' needs and reorders the queue, ready for the next tick.
func deal(consumers []Consumer, queue []int, packets int) (served []int) {
	load := make([]int, len(consumers))
	hasRoom := func(i int) bool {
		for ; i >= 0; i = consumers[i].Parent {
			if load[i] >= consumers[i].Rate {
				return false
			}
		}
		return true
	}
	// A consumer that is skipped stays skipped for the rest of the tick, so place never goes back.
	for place := 0; place < len(queue) && len(served) < packets; {
		i := queue[place]
		if consumers[i].Need == 0 || !hasRoom(i) {
			place++
			continue
		}
		served = append(served, i)
		consumers[i].Need--
		for on := i; on >= 0; on = consumers[on].Parent {
			load[on]++
		}
		copy(queue[place:], queue[place+1:])
		queue[len(queue)-1] = i
	}
	return served
}
