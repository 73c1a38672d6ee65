// Package waves holds the rules by which pirates buy a wave of ships, and those
// of a game in which a colony defends itself against one wave after another.
//
// The pirates roll a budget, may spend about half of it on a flagship, and
// share the rest among a few ships of about the same price. [Rules.RandomWave]
// is the whole picker, and the other functions of waves.go are its steps.
//
// Ruling: the colony is our addition, so every rule in colony.go and battle.go
// is a ruling. Begin with [Colony.Defend].
package waves

import (
	"math"
	"math/rand/v2"
)

// A Ship is a model in the catalogue. It can be bought any number of times.
type Ship struct {
	Name  string
	Price int // at least 1
}

// A Wave is one attack of the pirates.
type Wave struct {
	Budget   int    // before anything was bought
	Flagship bool   // whether the wave opens with a flagship
	Ships    []Ship // in order of purchase
}

// Budget is the roll times the difficulty, rounded to the nearest, halves up.
func (r Rules) Budget(roll int, difficulty float64) int {
	exact := float64(roll) * difficulty
	return int(math.Round(exact/float64(r.RoundTo))) * r.RoundTo
}

// FindShip returns the index of the affordable ship whose price is nearest to
// the desired one: on a tie the cheaper, then the earlier. It returns -1 when
// the budget pays for no ship.
func (r Rules) FindShip(catalogue []Ship, desired, budget int) int {
	best := -1
	for i, ship := range catalogue {
		if ship.Price <= budget && (best < 0 || r.suitsBetter(ship.Price, catalogue[best].Price, desired)) {
			best = i
		}
	}
	return best
}

func (r Rules) suitsBetter(price, other, desired int) bool {
	gap, otherGap := max(price-desired, desired-price), max(other-desired, desired-other)
	switch {
	case gap != otherGap:
		return gap < otherGap
	case r.DearerOnTie:
		return price > other
	default:
		return price < other
	}
}

// FillWave buys count ships. Each purchase desires an equal share of the budget
// that is left. The wave ends early when nothing is affordable.
func (r Rules) FillWave(catalogue []Ship, budget, count int) []Ship {
	var wave []Ship
	for toBuy := count; toBuy > 0; toBuy-- {
		i := r.FindShip(catalogue, budget/toBuy, budget)
		if i < 0 {
			break
		}
		wave = append(wave, catalogue[i])
		budget -= catalogue[i].Price
	}
	return wave
}

// PickWave buys the flagship, if there is to be one, and then count more ships.
// The flagship may cost up to the whole budget.
func (r Rules) PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
	var wave []Ship
	if flagship {
		if i := r.FindShip(catalogue, budget/r.FlagshipDivisor, budget); i >= 0 {
			wave = append(wave, catalogue[i])
			budget -= catalogue[i].Price
		}
	}
	return append(wave, r.FillWave(catalogue, budget, count)...)
}

// RandomWave rolls the dice for the budget, the flagship and the count, and
// picks the wave that they call for.
func (r Rules) RandomWave(dice *rand.Rand, catalogue []Ship, difficulty float64) Wave {
	budget := r.Budget(between(dice, r.MinRoll, r.MaxRoll), difficulty)
	flagship := between(dice, 1, 100) <= r.FlagshipPercent
	count := between(dice, r.MinShips, r.MaxShips)
	return Wave{budget, flagship, r.PickWave(catalogue, budget, flagship, count)}
}

func between(dice *rand.Rand, lo, hi int) int { return lo + dice.IntN(hi-lo+1) }

// Cost is the sum of the prices.
func Cost(ships []Ship) int {
	cost := 0
	for _, ship := range ships {
		cost += ship.Price
	}
	return cost
}
