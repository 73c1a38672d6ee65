package waves

import (
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/waves"
)

// The ranges of waves-thrifty. They are small enough both for a search of every
// wave and for a table of every cost.
const (
	thriftyModels = 6
	thriftyPrice  = 60
	thriftyBudget = 300
)

// smallThrifty draws a wave of a few ships, which the budget may not pay for.
func smallThrifty(s *draw.Source) (catalogue []waves.Ship, budget, count int) {
	catalogue, count = named(prices(s, 0, 4, 12)), s.Int(1, 3)
	if len(catalogue) == 0 || s.OneIn(3) {
		return catalogue, s.Int(0, 12*count), count
	}
	bought := draw.Slice(s, count, count, func() waves.Ship { return draw.Pick(s, catalogue...) })
	return catalogue, nudged(s, waves.Cost(bought)), count
}

// awkwardThrifty draws a wave that can be paid for, and looks for one on which
// the pirates' usual way of buying wastes more than it must.
func (k kit) awkwardThrifty(s *draw.Source) (catalogue []waves.Ship, budget, count int) {
	for range 8 {
		all := prices(s, 2, thriftyModels, thriftyPrice-10)
		all[0] += s.Int(0, 10) // the cheapest stays low enough for six of it
		catalogue, count = named(all), s.Int(2, 6)
		budget = s.Int(count*slices.Min(all), min(count*slices.Max(all), thriftyBudget))
		if waves.Cost(k.FillWave(catalogue, budget, count)) < waves.Cost(waves.ThriftyWave(catalogue, budget, count)) {
			break
		}
	}
	return catalogue, budget, count
}

// checkThrifty gives full marks to any best wave. Another legal wave earns up
// to half, by how far its cost has come from the cheapest wave's to the best.
func checkThrifty(catalogue []waves.Ship, budget, count int, got []waves.Ship) game.Mark {
	best := waves.ThriftyWave(catalogue, budget, count)
	for _, ship := range got {
		if !slices.Contains(catalogue, ship) {
			return wrong("Ship{%.20q, %d} is not in the catalogue", ship.Name, ship.Price)
		}
	}
	cost, bestCost := waves.Cost(got), waves.Cost(best)
	switch {
	case len(best) == 0 && len(got) > 0:
		return wrong("the budget cannot pay for a wave of %d, so the answer is no ships", count)
	case len(got) != len(best):
		return wrong("the wave must have a size of exactly %d, not %d", count, len(got))
	case cost > budget:
		return wrong("the wave costs %d, which is more than the budget of %d", cost, budget)
	case cost == bestCost:
		return game.Mark{Share: game.Full}
	}
	cheapest := count * slices.MinFunc(catalogue, func(a, b waves.Ship) int { return a.Price - b.Price }).Price
	return game.Mark{
		Share: game.Full / 2 * (cost - cheapest) / (bestCost - cheapest),
		Why:   fmt.Sprintf("the wave wastes %d of the budget, and the best wave wastes %d", budget-cost, budget-bestCost),
	}
}

func wrong(format string, args ...any) game.Mark { return game.Mark{Why: fmt.Sprintf(format, args...)} }
