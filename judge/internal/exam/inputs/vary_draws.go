package inputs

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/judge/judge/challenges/draw"
)

// VaryDraws returns the recipe of an input like parent, which a level's own
// generator made. All that is known of such an input is its draws and their
// ranges. Draws with the same range are taken to mean the same sort of thing.
func VaryDraws(r *rand.Rand, parent, other Input, clues Clues) Recipe {
	m := drawVariers.Get().(*drawVarier)
	defer drawVariers.Put(m)
	m.Rand, m.Clues = r, clues
	m.tape, m.ranges = append(m.tape[:0], parent.Tape...), append(m.ranges[:0], parent.Ranges...)
	for changes := pick(m.inventor, []int{1, 1, 1, 2, 2, 3, 5}); changes > 0 && len(m.tape) > 0 && len(m.tape) == len(m.ranges); changes-- {
		switch n := m.IntN(100); {
		case n < 50:
			m.varyOne()
		case n < 68:
			m.varyAlike()
		case n < 94:
			m.varyStretch()
		case len(other.Tape) == len(other.Ranges):
			at := m.IntN(min(len(m.tape), len(other.Tape)) + 1)
			m.tape, m.ranges = append(m.tape[:at], other.Tape[at:]...), append(m.ranges[:at], other.Ranges[at:]...)
		}
	}
	// Past the end of the tape, zeros keep an input simple and fresh draws make it new.
	return Recipe{Tape: append([]uint64{}, m.tape...), Fresh: !m.oneIn(4), Seed: m.Uint64(), Ranged: true}
}

// A drawVarier is used again, with its lists: a search varies thousands of inputs.
type drawVarier struct {
	varier
	tape, spareTape     []uint64
	ranges, spareRanges []draw.Range
	places              []int
}

var drawVariers = sync.Pool{New: func() any { return &drawVarier{varier: varier{inventor: new(inventor)}} }}

// another returns a new draw for a place.
func (m *drawVarier) another(at int) uint64 {
	r, was := m.ranges[at], m.tape[at]
	standing := func(f float64) uint64 { return uint64(max(0, min(f-float64(r.Lo), 1<<62))) }
	var n uint64
	switch m.IntN(12) {
	case 0:
		n = 0
	case 1:
		n = r.Most
	case 2:
		n = m.Uint64N(4)
	case 3:
		n = was + 1
	case 4:
		n = was - min(was, 1)
	case 5:
		n = standing(float64(r.Lo) + float64(was) + m.gap() + float64(m.nudge()))
	case 6:
		n = standing(m.notable())
	case 7:
		n = standing(float64(m.nudge()))
	case 8:
		from := pick(m.inventor, m.alike(make([]int, 0, 64), at))
		n = m.tape[from] + uint64(m.IntN(2))
	default:
		n = m.Uint64()
	}
	if n > r.Most {
		n %= r.Most + 1
	}
	return n
}

// alike appends the places whose range is that of one place.
func (m *drawVarier) alike(places []int, at int) []int {
	for i, r := range m.ranges {
		if r == m.ranges[at] {
			places = append(places, i)
		}
	}
	return places
}

func (m *drawVarier) varyOne() {
	at := m.IntN(len(m.tape))
	if from, to, ok := m.pair(); ok && m.oneIn(3) {
		// Where a draw was one side of a comparison, make it the other.
		for i := range m.tape {
			i = (at + i) % len(m.tape)
			r := m.ranges[i]
			if target := to.Int + m.nudge() - int64(r.Lo); int64(r.Lo)+int64(m.tape[i]) == from.Int && 0 <= target && uint64(target) <= r.Most {
				m.tape[i] = uint64(target)
				return
			}
		}
	}
	m.tape[at] = m.another(at)
}

// varyAlike gives many draws of one sort the same value, or few values, or puts them in order.
func (m *drawVarier) varyAlike() {
	at := m.IntN(len(m.tape))
	m.places = m.alike(m.places[:0], at)
	places := m.places
	if m.oneIn(2) {
		from, to := m.stretch(len(places))
		places = places[from:max(to, min(from+2, len(places)))]
	}
	m.spareTape = slices.Grow(m.spareTape[:0], len(places))
	values := m.spareTape[:len(places)]
	few := []uint64{m.another(at), m.another(at), m.another(at)}[:pick(m.inventor, []int{1, 1, 2, 3})]
	way := m.IntN(6)
	for i, place := range places {
		if values[i] = m.tape[place]; way > 1 {
			values[i] = pick(m.inventor, few)
		}
	}
	if way <= 1 {
		slices.Sort(values)
	}
	if way == 1 {
		slices.Reverse(values)
	}
	for i, place := range places {
		m.tape[place] = values[i]
	}
}

// varyStretch repeats, copies or cuts the draws between two that are alike, which
// are likely to be whole elements.
func (m *drawVarier) varyStretch() {
	m.places = m.alike(m.places[:0], m.IntN(len(m.tape)))
	places := m.places
	first, last := m.stretch(len(places))
	from, to := places[first], len(m.tape)
	if last < len(places) {
		to = places[last]
	}
	replace := func(at, end, times int) {
		times = min(times, 1+maxSize/(to-from))
		m.tape, m.spareTape = spliced(m.spareTape, m.tape[:at], m.tape[from:to], times, m.tape[end:]), m.tape
		m.ranges, m.spareRanges = spliced(m.spareRanges, m.ranges[:at], m.ranges[from:to], times, m.ranges[end:]), m.ranges
	}
	switch at := pick(m.inventor, places); m.IntN(6) {
	case 0:
		replace(from, to, 0)
	case 1:
		replace(from, to, 1+m.count())
	case 2:
		replace(at, at, 1)
	case 3:
		replace(to, len(m.tape), 1)
	default:
		replace(at, min(at+to-from, len(m.tape)), 1)
	}
}

// spliced overwrites room with head, middle so many times, and tail.
//
//go:noinline // for size
func spliced[T any](room, head, middle []T, times int, tail []T) []T {
	room = append(room[:0], head...)
	for range times {
		room = append(room, middle...)
	}
	return append(room, tail...)
}
