package waves

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/waves"
)

const (
	// longBatchSize is large enough to tell a chance of 40% from one of 30%.
	longBatchSize = 2400
	// fewestForOdds is the size from which a batch must fit the odds.
	fewestForOdds = 1000
	// fewestForVariety is the size from which two seeds must give different
	// batches. With the standard roll, two such batches are the same by chance
	// less than once in 10^16.
	fewestForVariety = 4
)

// shortBatches draws a few short batches, among them two from the same seed.
func (k kit) shortBatches(s *draw.Source) (catalogue []waves.Ship, difficulty float64, seeds []int64, n int) {
	catalogue, difficulty = k.ampleCatalogue(s, s.Int(2, 5))
	first := int64(s.Int(1, 1_000_000))
	seeds = []int64{first, first + int64(s.Int(1, 1_000_000)), first}
	draw.Shuffle(s, seeds)
	return catalogue, difficulty, seeds[:s.Int(1, len(seeds))], s.Int(1, 6)
}

// longBatch draws a batch that is long enough to show the odds. It has the
// lowest difficulty, and two prices near a typical share of the budget, for that
// is where the dice most often give a tie, or a price of all that is left.
func (k kit) longBatch(s *draw.Source) (catalogue []waves.Ship, difficulty float64, seeds []int64, n int) {
	difficulty = 1.0 / 8
	least := k.Budget(k.MinRoll, difficulty)
	cheapest := s.Int(1, least/(8*k.MaxShips))
	typical := s.Int(least/4, least/3)
	dearer := typical + 2*s.Int(1, least/40) // on both sides, so that neither the first nor the last wins their tie
	all := []int{dearer, typical, dearer, least - k.MaxShips*cheapest, cheapest}
	return named(all), difficulty, []int64{int64(s.Int(1, 1_000_000))}, longBatchSize
}

// ampleCatalogue draws a catalogue with which no wave ends early: after the
// dearest flagship, the least budget still pays for a full wave of the cheapest ship.
func (k kit) ampleCatalogue(s *draw.Source, models int) (catalogue []waves.Ship, difficulty float64) {
	difficulty = float64(s.Int(1, maxEighths)) / 8
	least := k.Budget(k.MinRoll, difficulty)
	cheapest := s.Int(1, least/(2*k.MaxShips+1))
	all := []int{cheapest}
	for len(all) < models {
		all = append(all, s.Int(cheapest, least-k.MaxShips*cheapest))
	}
	draw.Shuffle(s, all)
	return named(all), difficulty
}

// checkRandom checks every wave against the rules, every batch against its seed, and a
// long batch against the odds. It assumes nothing about the order of the dice.
func (k kit) checkRandom(catalogue []waves.Ship, difficulty float64, seeds []int64, n int, got [][]waves.Wave) game.Mark {
	if len(got) != len(seeds) {
		return wrong("the number of batches is %d, but must be %d: one for each seed", len(got), len(seeds))
	}
	for i, batch := range got {
		if len(batch) != n {
			return wrong("batch %d has a length of %d, but n is %d", i, len(batch), n)
		}
		for j, wave := range batch {
			if err := k.checkWave(catalogue, difficulty, wave); err != nil {
				return wrong("batch %d, wave %d: %v", i, j, err)
			}
		}
		for j, earlier := range got[:i] {
			switch same := slices.EqualFunc(batch, earlier, sameWave); {
			case seeds[i] == seeds[j] && !same:
				return wrong("batches %d and %d have the same seed, but differ: use the seed for all randomness", j, i)
			case seeds[i] != seeds[j] && same && n >= fewestForVariety && k.MaxRoll-k.MinRoll >= 1000:
				return wrong("batches %d and %d have different seeds, but are the same: use the seed for all randomness", j, i)
			}
		}
		if n >= fewestForOdds {
			if err := checkOdds(n, k.tallies(difficulty, batch)); err != nil {
				return wrong("%v", err)
			}
		}
	}
	return game.Mark{Share: game.Full}
}

func sameWave(a, b waves.Wave) bool {
	return a.Budget == b.Budget && a.Flagship == b.Flagship && slices.Equal(a.Ships, b.Ships)
}

// checkWave reports a wave that no roll of the dice can give.
func (k kit) checkWave(catalogue []waves.Ship, difficulty float64, wave waves.Wave) error {
	least, most := k.Budget(k.MinRoll, difficulty), k.Budget(k.MaxRoll, difficulty)
	count := escorts(wave)
	switch {
	case wave.Budget < least || wave.Budget > most:
		return fmt.Errorf("its budget is %d, but at this difficulty a budget is from %d to %d", wave.Budget, least, most)
	case k.rollsUpTo(wave.Budget, difficulty) == k.rollsUpTo(wave.Budget-1, difficulty):
		return fmt.Errorf("its budget is %d, which no roll gives at this difficulty", wave.Budget)
	case count < k.MinShips || count > k.MaxShips:
		return fmt.Errorf("not counting a flagship, it has %d ships, but must have %d to %d", max(count, 0), k.MinShips, k.MaxShips)
	}
	if want := k.PickWave(catalogue, wave.Budget, wave.Flagship, count); !slices.Equal(wave.Ships, want) {
		return fmt.Errorf("with budget %d, flagship %t and count %d the pirates buy %s, not %s",
			wave.Budget, wave.Flagship, count, describe(want), describe(wave.Ships))
	}
	return nil
}

// escorts counts the ships of a wave that are not its flagship.
func escorts(wave waves.Wave) int {
	if wave.Flagship {
		return len(wave.Ships) - 1
	}
	return len(wave.Ships)
}

// rollsUpTo counts the rolls that give at most the budget.
func (k kit) rollsUpTo(budget int, difficulty float64) int {
	return sort.Search(k.MaxRoll-k.MinRoll+1, func(i int) bool { return k.Budget(k.MinRoll+i, difficulty) > budget })
}

// describe writes ships as "[sloop 20, brig 30]".
func describe(ships []waves.Ship) string {
	words := make([]string, len(ships))
	for i, ship := range ships {
		words[i] = fmt.Sprintf("%.20s %d", ship.Name, ship.Price)
	}
	return "[" + strings.Join(words, ", ") + "]"
}
