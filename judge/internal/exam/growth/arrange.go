package growth

import (
	"math/big"
	"math/rand/v2"
)

// An arrangement is a way to fill a large input. An early exit or a lucky order
// hides a slow loop on some of them, but seldom on all.
type arrangement int

const (
	atRandom arrangement = iota
	ascending
	descending
	allLeast
	allGreatest
	fewValues
	allDifferent
	thenZeros // as a driver's steps add many things, and then take them away
	// These are the first three again, with the numbers beside a list growing too, as the width of a window may.
	firstWithNumbers
	arrangements = firstWithNumbers + descending + 1
)

// A spot says which of its values an element has, from 0 for the least up to 1.
type spot struct {
	at   float64
	zero bool // it is the nearest to zero instead
	// mixed, unless it is nil, gives each further part of the element a spot of its own.
	mixed *rand.Rand
}

func (p spot) next() spot {
	if p.mixed != nil {
		p.at = p.mixed.Float64()
	}
	return p
}

// spots arranges n elements of the argument with an index.
func spots(a arrangement, n, index int) []spot {
	random := rand.New(rand.NewPCG(uint64(a), uint64(index)))
	order := random.Perm(n)
	all := make([]spot, n)
	for i := range all {
		rising := float64(i) / float64(n)
		switch a {
		case atRandom:
			all[i] = spot{at: random.Float64(), mixed: random}
		case ascending:
			all[i].at = rising
		case descending:
			all[i].at = float64(n-1-i) / float64(n)
		case allLeast: // a second list has nothing in common with the first
			all[i].at = float64(index % 2)
		case allGreatest:
			all[i].at = 1
		case fewValues:
			all[i] = spot{at: float64(random.IntN(2)), zero: random.IntN(3) == 0}
		case allDifferent:
			all[i] = spot{at: float64(order[i]) / float64(n), mixed: random}
		default:
			all[i] = spot{at: 1 - rising/2, zero: i >= n/2}
		}
	}
	return all
}

// hardNumber returns a number of about a size, and no greater. Primes and
// numbers with every bit set are the slowest for many loops.
func hardNumber(a arrangement, size int64, index int) int64 {
	switch {
	case a == ascending && index > 0, a == descending && index == 0:
		return 1 // beside a large one
	case a == allLeast:
		return size - 1
	case a == allGreatest:
		return size
	case a == atRandom || a == fewValues:
		return size - int64(scatter(uint64(a), uint64(index))*float64(size/16))
	}
	for size -= int64(index); size > 2 && !big.NewInt(size).ProbablyPrime(0); {
		size--
	}
	return size
}

// scatter returns a random-looking fraction from 0 up to 1.
func scatter(a, b uint64) float64 { return rand.New(rand.NewPCG(a, b)).Float64() }
