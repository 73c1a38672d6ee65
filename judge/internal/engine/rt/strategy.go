package rt

import (
	"container/heap"
	"math/rand/v2"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A strategy chooses turns at random. It ranks the goroutines, and the one with
// the lowest rank runs. Strategies differ in how they rank.
//
// Half are PCT (Burckhardt and others, "A Randomized Scheduler with Probabilistic
// Guarantees of Finding Bugs", 2010): ranks are fixed, but at a few points the
// running goroutine drops behind all others. PCT spreads those points over a
// run of known length. Here they get rarer as the run goes on.
type strategy struct {
	random *rand.Rand
	order  order
	ready  heapOf[*goroutine]

	drops    float64 // for a fixed order: about how many while the run gets three times as long
	patience int     // for a fixed order: how many points a goroutine may be kept waiting
	stay     float64 // for the others: the chance that a goroutine just goes on at a point

	// gathers says that a goroutine is not interrupted after starting another, so
	// that those of one loop begin together.
	gathers bool

	points      int
	front, back float64 // the bounds of the ranks so far
}

// An order is a way to rank.
type order int

const (
	shuffled    order = iota // at random, once for each goroutine
	newestFirst              // a goroutine runs as soon as it is started
	wokenFirst               // and also as soon as it is woken
	inTurn                   // each does one operation or a few, and then goes to the back
	lottery                  // all have the same chance each time
)

// A standing is what a strategy knows of a goroutine.
type standing struct {
	heapIndex
	rank   float64
	ranked bool
	since  int                // the point at which it became ready
	polls  int                // the points that it has passed without changing anything
	last   protocol.Operation // what it has done since its last point, if anything
}

func (s *standing) note(operation protocol.Operation) {
	if s.last = operation; operation != protocol.AtomicLoad {
		s.polls = 0
	}
}

func newStrategy(seed uint64) *strategy {
	random := rand.New(rand.NewPCG(seed, 2))
	s := &strategy{random: random, back: 1, patience: 128 << random.IntN(3)}
	s.order = anyOf(random, shuffled, shuffled, shuffled, newestFirst, wokenFirst, inTurn, inTurn, lottery, lottery, lottery)
	s.drops, s.stay = anyOf(random, 0.3, 1.5, 3), anyOf(random, 0, 0.2, 0.5)
	s.gathers = s.order != newestFirst && s.order != wokenFirst && random.IntN(2) > 0
	return s
}

func anyOf[T any](random *rand.Rand, all ...T) T { return all[random.IntN(len(all))] }

// woken ranks a goroutine that is new or has been waiting.
func (s *strategy) woken(g *goroutine) {
	switch {
	case s.order == lottery:
		s.drawLot(g)
	case s.order == inTurn:
		s.demote(g)
	case s.order == wokenFirst, s.order == newestFirst && !g.ranked:
		s.promote(g)
	case !g.ranked:
		g.rank = s.random.Float64()
	}
	g.ranked = true
}

// drawLot gives g a random time to wait, from the front. Such waits have no
// memory, so that each of them is as likely to be the shortest, however old it is.
func (s *strategy) drawLot(g *goroutine) { g.rank = s.front + s.random.ExpFloat64() }

func (s *strategy) promote(g *goroutine) {
	s.front--
	g.rank = s.front
}

// demote puts g, which is running, behind the others.
func (s *strategy) demote(g *goroutine) {
	if s.order == lottery {
		s.drawLot(g)
		g.rank += 3
		return
	}
	s.back++
	g.rank = s.back
}

func (s *strategy) add(g *goroutine) {
	g.since = s.points
	heap.Push(&s.ready, g)
}

func (s *strategy) remove(g *goroutine) { heap.Remove(&s.ready, g.index) }

// next chooses among the ready goroutines, and usual if that is still running.
// oldest has been ready for longest, and crowd counts all the goroutines.
func (s *strategy) next(usual, oldest *goroutine, crowd int) *goroutine {
	s.points++
	best := s.ready[0]
	if best.ringer {
		return best
	}
	if s.order != lottery && s.points-oldest.since > s.patience+4*crowd {
		s.promote(oldest)
		return oldest
	}
	if usual.queued == nil && s.goesOn(usual, best) {
		return usual
	}
	if s.order == lottery {
		s.front = best.rank
	}
	return best
}

// goesOn reports whether g, which is running, keeps its turn against rival.
func (s *strategy) goesOn(g, rival *goroutine) bool {
	const spinning = 16 // polls in a row
	last := g.last
	g.last = ""
	switch g.polls++; {
	case g.polls%spinning == 0:
		s.demote(g)
	case last == "" && s.random.IntN(8) > 0: // a switch here differs little from one at its last point
		return true
	case s.gathers && (last == protocol.Start || last == protocol.GroupAdd):
		return true
	case s.order != lottery && s.order != inTurn:
		if s.random.Float64()*float64(s.points+4) < s.drops {
			s.demote(g)
		}
	case s.random.Float64() < s.stay:
		return true
	case s.order == inTurn:
		s.demote(g)
	default:
		if s.drawLot(g); g.rank < rival.rank {
			s.front = g.rank
		}
	}
	return g.rank < rival.rank
}

// before puts ringers first, in their order, and then the lowest rank.
func (g *goroutine) before(other *goroutine) bool {
	if g.ringer || other.ringer {
		return g.ringer && (!other.ringer || g.id > other.id)
	}
	return g.rank < other.rank
}
