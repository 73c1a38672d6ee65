package waves

import (
	"fmt"
	"math"

	"github.com/judge/judge/reference/waves"
)

// falseAlarm bounds the chance that a batch made with fair dice is refused.
const falseAlarm = 1e-7

// budgetBands is the number of equal parts into which the roll's range is cut.
const budgetBands = 20

// A tally counts the waves of a batch that have some property.
type tally struct {
	what   string // completes "120 of 2400 waves …"
	seen   int
	chance float64 // that one wave has the property
	// atMost says that chance is only an upper bound, so that no count is too low.
	atMost bool
}

// tallies measures a batch against the three distributions, and against each pair
// of them, to notice one random number that is used for two things.
func (k kit) tallies(difficulty float64, batch []waves.Wave) []tally {
	count := func(what string, chance float64, has func(waves.Wave) bool) tally {
		t := tally{what: what, chance: chance}
		for _, wave := range batch {
			if has(wave) {
				t.seen++
			}
		}
		return t
	}
	flagship := float64(k.FlagshipPercent) / 100
	all := []tally{count("have a flagship", flagship, func(w waves.Wave) bool { return w.Flagship })}
	for ships := k.MinShips; ships <= k.MaxShips; ships++ {
		all = append(all, count(fmt.Sprintf("have a count of %d, not counting a flagship", ships),
			1/float64(k.MaxShips-k.MinShips+1), func(w waves.Wave) bool { return escorts(w) == ships }))
	}
	rolls := k.MaxRoll - k.MinRoll + 1
	for band := 1; band < budgetBands; band++ {
		limit := k.Budget(k.MinRoll+rolls*band/budgetBands, difficulty)
		all = append(all, count(fmt.Sprintf("have a budget of at most %d", limit),
			float64(k.rollsUpTo(limit, difficulty))/float64(rolls), func(w waves.Wave) bool { return w.Budget <= limit }))
	}

	few, poor := (k.MinShips+k.MaxShips)/2, k.Budget((k.MinRoll+k.MaxRoll)/2, difficulty)
	ofFew := float64(few-k.MinShips+1) / float64(k.MaxShips-k.MinShips+1)
	ofPoor := float64(k.rollsUpTo(poor, difficulty)) / float64(rolls)
	return append(all,
		k.repeats(difficulty, batch),
		count(fmt.Sprintf("have both a flagship and a count of at most %d", few), flagship*ofFew,
			func(w waves.Wave) bool { return w.Flagship && escorts(w) <= few }),
		count(fmt.Sprintf("have both a flagship and a budget of at most %d", poor), flagship*ofPoor,
			func(w waves.Wave) bool { return w.Flagship && w.Budget <= poor }),
		count(fmt.Sprintf("have both a count of at most %d and a budget of at most %d", few, poor), ofFew*ofPoor,
			func(w waves.Wave) bool { return escorts(w) <= few && w.Budget <= poor }),
	)
}

// repeats counts the budgets that came up before, to notice dice with too few
// sides, such as a roll in whole thousands.
func (k kit) repeats(difficulty float64, batch []waves.Wave) tally {
	budgets := map[int]bool{}
	for _, wave := range batch {
		budgets[wave.Budget] = true
	}
	rollsPerBudget := math.Ceil(float64(k.RoundTo) / difficulty)
	return tally{
		what:   "repeat the budget of an earlier wave",
		seen:   len(batch) - len(budgets),
		chance: min(1, float64(len(batch))*rollsPerBudget/float64(k.MaxRoll-k.MinRoll+1)),
		atMost: true,
	}
}

// checkOdds reports the first tally that fair dice practically never give in n
// waves. The tails of all the tallies share falseAlarm equally, so the bound
// holds however the tallies depend on each other.
func checkOdds(n int, tallies []tally) error {
	for _, t := range tallies {
		lo, hi := plausible(n, t.chance, falseAlarm/float64(2*len(tallies)))
		switch {
		case t.atMost && t.seen > hi:
			return fmt.Errorf("%d of %d waves %s; with the right odds at most %d do", t.seen, n, t.what, hi)
		case !t.atMost && (t.seen < lo || t.seen > hi):
			return fmt.Errorf("%d of %d waves %s; with the right odds about %.0f do (%d to %d would pass)",
				t.seen, n, t.what, t.chance*float64(n), lo, hi)
		}
	}
	return nil
}

// plausible returns the narrowest range of successes in n tries that leaves a
// probability of at most tail on either side. It sums the binomial distribution
// itself, because the normal curve is a poor guide so far from the middle.
func plausible(n int, chance, tail float64) (lo, hi int) {
	if chance == 0 || chance == 1 {
		return n * int(chance), n * int(chance)
	}
	logFactorial := func(n int) float64 {
		result, _ := math.Lgamma(float64(n + 1))
		return result
	}
	logAll, logYes, logNo := logFactorial(n), math.Log(chance), math.Log1p(-chance)
	exactly := func(k int) float64 {
		return math.Exp(logAll - logFactorial(k) - logFactorial(n-k) + float64(k)*logYes + float64(n-k)*logNo)
	}
	lo, hi = 0, n
	for below := exactly(lo); below <= tail; below += exactly(lo) {
		lo++
	}
	for above := exactly(hi); above <= tail; above += exactly(hi) {
		hi--
	}
	return lo, hi
}
