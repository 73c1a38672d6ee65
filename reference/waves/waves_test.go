package waves_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/judge/judge/reference/waves"
)

var rules = waves.Standard()

// ships names each ship by its index.
func ships(prices ...int) []waves.Ship {
	var catalogue []waves.Ship
	for i, price := range prices {
		catalogue = append(catalogue, waves.Ship{Name: strconv.Itoa(i), Price: price})
	}
	return catalogue
}

func expectPrices(t *testing.T, name string, wave []waves.Ship, want ...int) {
	t.Helper()
	if !slices.EqualFunc(wave, want, func(ship waves.Ship, price int) bool { return ship.Price == price }) {
		t.Errorf("%s: bought %v, want the prices %v", name, wave, want)
	}
}

func TestBudget(t *testing.T) {
	for _, test := range []struct {
		roll       int
		difficulty float64
		want       int
	}{
		{50_000, 10, 500_000},
		{150_000, 10, 1_500_000},
		{50_000, 0.5, 25_000},
		{150_000, 0.5, 75_000},
		{50_001, 0.25, 12_500},
		{50_003, 0.25, 12_501},
		{50_001, 0.5, 25_001},
		{50_003, 0.5, 25_002},
	} {
		if got := rules.Budget(test.roll, test.difficulty); got != test.want {
			t.Errorf("Budget(%d, %v) = %d, want %d", test.roll, test.difficulty, got, test.want)
		}
	}
}

func TestFindShip(t *testing.T) {
	for _, test := range []struct {
		name                  string
		catalogue             []waves.Ship
		desired, budget, want int
	}{
		{"nearest above", ships(10, 40, 30), 28, 100, 2},
		{"nearest below", ships(10, 40, 30), 12, 100, 0},
		{"the nearest is too dear", ships(10, 40, 30), 28, 29, 0},
		{"the whole budget", ships(10, 40, 30), 28, 30, 2},
		{"tie, cheaper last", ships(30, 20), 25, 100, 1},
		{"tie, cheaper first", ships(20, 30), 25, 100, 0},
		{"same price", ships(20, 20), 25, 100, 0},
		{"nothing affordable", ships(30), 25, 29, -1},
		{"no ships", nil, 25, 100, -1},
	} {
		if got := rules.FindShip(test.catalogue, test.desired, test.budget); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

func TestFillWave(t *testing.T) {
	expectPrices(t, "four ships", rules.FillWave(ships(20_000, 30_000), 100_000, 4), 20_000, 30_000, 20_000, 30_000)
	expectPrices(t, "ends early", rules.FillWave(ships(20_000), 50_000, 4), 20_000, 20_000)
	expectPrices(t, "empty", rules.FillWave(ships(20_000), 19_999, 4))
	expectPrices(t, "integer division", rules.FillWave(ships(2, 3), 8, 3), 2, 3, 3)
}

func TestPickWave(t *testing.T) {
	expectPrices(t, "flagship", rules.PickWave(ships(10, 25, 60), 100, true, 2), 60, 25, 10)
	expectPrices(t, "no flagship", rules.PickWave(ships(10, 25, 60), 100, false, 2), 60, 25)
	expectPrices(t, "half rounds down", rules.PickWave(ships(4, 3), 7, true, 1), 3, 4)
	expectPrices(t, "flagship for the whole budget", rules.PickWave(ships(100), 100, true, 3), 100)
	expectPrices(t, "no flagship affordable", rules.PickWave(ships(101), 100, true, 3))
}

func TestOtherRules(t *testing.T) {
	other := rules
	other.RoundTo, other.DearerOnTie, other.FlagshipDivisor = 1000, true, 4
	if got := other.Budget(50_500, 1); got != 51_000 {
		t.Errorf("50,500 to the nearest thousand is %d", got)
	}
	expectPrices(t, "dearer on a tie", other.FillWave(ships(20, 30), 50, 2), 30, 20)
	expectPrices(t, "a quarter for the flagship", other.PickWave(ships(50, 25, 75), 100, true, 1), 25, 75)
}

func TestRandomWaveHasTheStatedOdds(t *testing.T) {
	const n = 600_000
	dice := rand.New(rand.NewPCG(1, 1))
	least, most, sum, flagships, counts := 1<<30, 0, 0.0, 0, map[int]int{}
	for range n {
		wave := rules.RandomWave(dice, ships(1), 1)
		least, most, sum = min(least, wave.Budget), max(most, wave.Budget), sum+float64(wave.Budget)
		count := len(wave.Ships)
		if wave.Flagship {
			flagships++
			count--
		}
		counts[count]++
	}
	if least != 50_000 || most != 150_000 || sum/n < 99_800 || sum/n > 100_200 {
		t.Errorf("budgets are from %d to %d, with a mean of %.0f", least, most, sum/n)
	}
	if flagships < n*0.297 || flagships > n*0.303 {
		t.Errorf("%d of %d waves have a flagship", flagships, n)
	}
	for count := 1; count <= 6; count++ {
		if len(counts) != 6 || counts[count] < n/6*0.98 || counts[count] > n/6*1.02 {
			t.Fatalf("the counts are %v", counts)
		}
	}
}

func randomCatalogue(dice *rand.Rand, top int) []waves.Ship {
	prices := make([]int, dice.IntN(6))
	for i := range prices {
		prices[i] = 1 + dice.IntN(top)
	}
	return ships(prices...)
}

func TestAWaveNeverOverspendsAndASeedReplays(t *testing.T) {
	for seed := range uint64(3000) {
		pick := func() waves.Wave {
			dice := rand.New(rand.NewPCG(seed, 0))
			return rules.RandomWave(dice, randomCatalogue(dice, 200_000), float64(1+dice.IntN(80))/8)
		}
		wave := pick()
		if waves.Cost(wave.Ships) > wave.Budget {
			t.Fatalf("seed %d: %v overspends", seed, wave)
		}
		if again := pick(); !reflect.DeepEqual(wave, again) {
			t.Fatalf("seed %d gave %v, then %v", seed, wave, again)
		}
	}
}

// dearest tries every wave, and returns -1 if none is affordable.
func dearest(catalogue []waves.Ship, budget, count int) int {
	if budget < 0 || count == 0 {
		return max(-1, min(budget, 0))
	}
	best := -1
	for _, ship := range catalogue {
		if rest := dearest(catalogue, budget-ship.Price, count-1); rest >= 0 {
			best = max(best, ship.Price+rest)
		}
	}
	return best
}

func TestThriftyWaveIsTheBestOfAllWaves(t *testing.T) {
	expectPrices(t, "uneven", waves.ThriftyWave(ships(3, 6, 10), 13, 2), 3, 10)
	expectPrices(t, "too dear", waves.ThriftyWave(ships(3, 6, 10), 5, 2))
	dice := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		catalogue, budget, count := randomCatalogue(dice, 30), dice.IntN(100), 1+dice.IntN(5)
		wave, want := waves.ThriftyWave(catalogue, budget, count), dearest(catalogue, budget, count)
		if want < 0 && wave != nil || want >= 0 && (len(wave) != count || waves.Cost(wave) != want) {
			t.Fatalf("ThriftyWave(%v, %d, %d) = %v, but the best cost is %d", catalogue, budget, count, wave, want)
		}
	}
}
