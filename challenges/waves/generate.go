package waves

import (
	"slices"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/waves"
)

// The ranges that the statements promise.
const (
	maxModels  = 8
	maxPrice   = 200_000
	maxEighths = 80 // of difficulty, which float64 holds exactly
)

// named makes a catalogue in which every ship has a name of its own, so that
// ships of equal price can be told apart.
//
//go:noinline // for size
func named(prices []int) []waves.Ship {
	names := [maxModels]string{"sloop", "cutter", "brig", "junk", "xebec", "corvette", "frigate", "galleon"}
	catalogue := make([]waves.Ship, len(prices))
	for i, price := range prices {
		catalogue[i] = waves.Ship{Name: names[i], Price: price}
	}
	return catalogue
}

// topPrice draws the scale of a case. Small prices bring ties, and make the
// rounding of a division matter.
func topPrice(s *draw.Source) int { return draw.Pick(s, 6, 12, 12, 60, maxPrice) }

func prices(s *draw.Source, fewest, most, top int) []int {
	return draw.Slice(s, fewest, most, func() int { return s.Int(1, top) })
}

// nudged returns n or one of its neighbours, but never less than 0.
func nudged(s *draw.Source, n int) int { return max(0, n+draw.Pick(s, 0, -1, 1)) }

// wholeBudget draws a roll and a difficulty whose product needs no rounding.
func (k kit) wholeBudget(s *draw.Source) (roll int, difficulty float64) {
	roll, difficulty = k.anyBudget(s)
	if roll%8 != 0 {
		difficulty = float64(s.Int(1, maxEighths/8))
	}
	return roll, difficulty
}

func (k kit) anyBudget(s *draw.Source) (roll int, difficulty float64) {
	roll = draw.Pick(s, s.Int(k.MinRoll, k.MaxRoll), s.Int(k.MinRoll, min(k.MinRoll+8, k.MaxRoll)), s.Int(max(k.MinRoll, k.MaxRoll-8), k.MaxRoll))
	return roll, float64(s.Int(1, draw.Pick(s, 16, maxEighths))) / 8
}

// richSearch draws a search in which every ship is affordable, and none ties.
func richSearch(s *draw.Source) (catalogue []waves.Ship, desired, budget int) {
	top := topPrice(s)
	desired = s.Int(0, top)
	var untied []int
	for _, price := range prices(s, 1, maxModels, top) {
		if !slices.Contains(untied, price) && !slices.Contains(untied, 2*desired-price) {
			untied = append(untied, price)
		}
	}
	return named(untied), desired, slices.Max(untied) + s.Int(1, top)
}

// tiedSearch draws prices that lie equally far on either side of the desired
// one, some of them more than once.
func tiedSearch(s *draw.Source) (catalogue []waves.Ship, desired, budget int) {
	desired = s.Int(3, topPrice(s)/2)
	gap := s.Int(0, desired-2)
	return named(draw.Slice(s, 2, maxModels, func() int {
		return desired + draw.Pick(s, -gap, gap, -gap, gap, -gap-1, gap+1)
	})), desired, 2 * desired
}

// tightSearch draws a budget that just pays for one of the ships, or just fails to.
func tightSearch(s *draw.Source) (catalogue []waves.Ship, desired, budget int) {
	top := topPrice(s)
	catalogue = named(prices(s, 0, maxModels, top))
	budget = s.Int(0, top)
	if len(catalogue) > 0 && !s.OneIn(4) {
		budget = nudged(s, draw.Pick(s, catalogue...).Price)
	}
	return catalogue, s.Int(0, top), budget
}

// richFill draws a wave that is bought in full. It is enough that the budget
// pays for the cheapest ship count times: a dearer one is only chosen when it
// is nearer to an equal share, and so leaves enough for the others.
func (k kit) richFill(s *draw.Source) (catalogue []waves.Ship, budget, count int) {
	top := topPrice(s)
	all := prices(s, 1, maxModels, top)
	count = s.Int(k.MinShips, k.MaxShips)
	return named(all), s.Int(count*slices.Min(all), count*slices.Max(all)+top), count
}

// tightFill draws a wave that often ends early, or spends its last coin.
func (k kit) tightFill(s *draw.Source) (catalogue []waves.Ship, budget, count int) {
	catalogue = named(prices(s, 0, maxModels/2, topPrice(s)))
	count = s.Int(k.MinShips, k.MaxShips)
	if len(catalogue) == 0 {
		return catalogue, s.Int(0, maxPrice), count
	}
	bought := draw.Slice(s, 1, max(count, 1), func() waves.Ship { return draw.Pick(s, catalogue...) })
	return catalogue, nudged(s, waves.Cost(bought)), count
}

// anyPick draws a rich or a tight wave, with a flagship or without.
func (k kit) anyPick(s *draw.Source) (catalogue []waves.Ship, budget int, flagship bool, count int) {
	catalogue, budget, count = draw.Pick(s, k.richFill, k.tightFill)(s)
	return catalogue, budget, s.OneIn(2), count
}

// flagshipPick draws prices that lie around the flagship's desired price, or
// around the whole budget.
func (k kit) flagshipPick(s *draw.Source) (catalogue []waves.Ship, budget int, flagship bool, count int) {
	budget = s.Int(1, topPrice(s)-1)
	share := budget / k.FlagshipDivisor
	catalogue = named(draw.Slice(s, 1, maxModels-2, func() int {
		return max(1, nudged(s, draw.Pick(s, share, s.Int(1, share), s.Int(share, budget), budget)))
	}))
	return catalogue, budget, true, s.Int(k.MinShips, k.MaxShips)
}
