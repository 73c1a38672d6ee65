package waves

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/levels"
	"github.com/judge/judge/reference/waves"
)

var standard = kit{waves.Standard()}

func within(n, lo, hi int) bool { return lo <= n && n <= hi }

func validCatalogue(catalogue []waves.Ship, most, top int) bool {
	return len(catalogue) <= most && !slices.ContainsFunc(catalogue, func(ship waves.Ship) bool { return !within(ship.Price, 1, top) })
}

func TestGeneratorsKeepToTheStatedRanges(t *testing.T) {
	k := standard
	budget := func(roll int, difficulty float64) bool {
		return within(roll, 50_000, 150_000) && math.Mod(difficulty, 0.125) == 0 && within(int(difficulty*8), 1, 80)
	}
	search := func(catalogue []waves.Ship, desired, budget int) bool {
		return validCatalogue(catalogue, 8, 200_000) && within(desired, 0, 200_000) && within(budget, 0, 400_000)
	}
	fill := func(catalogue []waves.Ship, budget, count int) bool {
		return validCatalogue(catalogue, 8, 200_000) && within(budget, 0, 1_500_000) && within(count, 1, 6)
	}
	full := func(catalogue []waves.Ship, budget, count int) bool {
		return fill(catalogue, budget, count) && len(k.FillWave(catalogue, budget, count)) == count
	}
	pick := func(catalogue []waves.Ship, budget int, _ bool, count int) bool {
		return fill(catalogue, budget, count)
	}
	thrifty := func(catalogue []waves.Ship, budget, count int) bool {
		return validCatalogue(catalogue, 6, 60) && within(budget, 0, 300) && within(count, 1, 6)
	}
	random := func(catalogue []waves.Ship, difficulty float64, seeds []int64, n int) bool {
		least := k.Budget(k.MinRoll, difficulty)
		return validCatalogue(catalogue, 5, 500_000) && within(len(seeds), 1, 3) && slices.Max(seeds) <= 2_000_000 &&
			within(n, 1, 2400) && len(k.PickWave(catalogue, least, true, 6)) == 7
	}
	for seed := range uint64(1000) {
		s := draw.New(seed)
		if seed == 0 {
			s = draw.Replay(nil) // where shrinking ends
		}
		if i := slices.Index([]bool{
			budget(k.wholeBudget(s)), budget(k.anyBudget(s)),
			search(richSearch(s)), search(tiedSearch(s)), search(tightSearch(s)),
			full(k.richFill(s)), fill(k.tightFill(s)), pick(k.anyPick(s)), pick(k.flagshipPick(s)),
			thrifty(smallThrifty(s)), thrifty(k.awkwardThrifty(s)),
			random(k.shortBatches(s)), random(k.longBatch(s)),
		}, false); i >= 0 {
			t.Fatalf("seed %d: generator %d leaves its range", seed, i)
		}
	}
}

// The statement promises this, so a right solution need not expect an early end.
func TestNoWrittenCaseEndsARandomWaveEarly(t *testing.T) {
	level, err := levels.BuiltinLevel("waves-random")
	if err != nil {
		t.Fatal(err)
	}
	cases := slices.Clone(level.Examples)
	for _, group := range level.Groups {
		cases = append(cases, group.Cases...)
	}
	for _, c := range cases {
		var catalogue []struct {
			Name  string `yaml:"Name"`
			Price int    `yaml:"Price"`
		}
		var difficulty float64
		if err := errors.Join(c.Args[0].Node.Decode(&catalogue), c.Args[1].Node.Decode(&difficulty)); err != nil {
			t.Fatal(err)
		}
		var all []int
		for _, ship := range catalogue {
			all = append(all, ship.Price)
		}
		if slices.Max(all)+6*slices.Min(all) > standard.Budget(50_000, difficulty) {
			t.Errorf("%v: the least budget may not pay for a full wave", c.Pos)
		}
	}
}

func expectMark(t *testing.T, got game.Mark, share int, why string) {
	t.Helper()
	if got.Share != share || !strings.Contains(got.Why, why) {
		t.Errorf("got %+v, want %d and %q", got, share, why)
	}
}

func TestCheckThrifty(t *testing.T) {
	catalogue := named([]int{3, 6, 10})
	three, six, ten := catalogue[0], catalogue[1], catalogue[2]
	check := func(budget int, got ...waves.Ship) game.Mark { return checkThrifty(catalogue, budget, 2, got) }
	expectMark(t, check(13, three, ten), game.Full, "")
	expectMark(t, check(13, ten, three), game.Full, "")
	expectMark(t, check(13, six, six), 500*6/7, "wastes 1 of the budget, and the best wave wastes 0")
	expectMark(t, check(13, three, three), 0, "wastes 7")
	expectMark(t, check(13, six, ten), 0, "more than the budget")
	expectMark(t, check(13, ten), 0, "exactly 2, not 1")
	expectMark(t, check(13), 0, "exactly 2, not 0")
	expectMark(t, check(13, six, waves.Ship{Name: six.Name, Price: 7}), 0, "not in the catalogue")
	expectMark(t, check(5), game.Full, "")
	expectMark(t, check(5, three), 0, "no ships")
}

// throws are a student's dice, in the order in which they are drawn.
type throws func(dice *rand.Rand) (count int, flagship bool, roll int)

func checkThrows(seed uint64, throw throws) game.Mark {
	catalogue, difficulty, seeds, n := standard.longBatch(draw.New(seed))
	dice := rand.New(rand.NewPCG(seed, 7))
	batch := make([]waves.Wave, n)
	for i := range batch {
		count, flagship, roll := throw(dice)
		budget := standard.Budget(roll, difficulty)
		batch[i] = waves.Wave{Budget: budget, Flagship: flagship, Ships: standard.PickWave(catalogue, budget, flagship, count)}
	}
	return standard.checkRandom(catalogue, difficulty, seeds, n, [][]waves.Wave{batch})
}

func TestCheckRandomTellsFairDiceFromLoadedOnes(t *testing.T) {
	dice := func(fewest, counts, percent, rolls, unit int) throws {
		return func(d *rand.Rand) (int, bool, int) {
			return fewest + d.IntN(counts), d.IntN(100) < percent, 50_000 + unit*d.IntN(rolls)
		}
	}
	for seed := range uint64(100) {
		expectMark(t, checkThrows(seed, dice(1, 6, 30, 100_001, 1)), game.Full, "")
	}
	for seed := range uint64(12) {
		expectMark(t, checkThrows(seed, dice(1, 6, 50, 100_001, 1)), 0, "have a flagship")
		expectMark(t, checkThrows(seed, dice(1, 6, 40, 100_001, 1)), 0, "have a flagship")
		expectMark(t, checkThrows(seed, dice(1, 6, 20, 100_001, 1)), 0, "have a flagship")
		expectMark(t, checkThrows(seed, dice(0, 6, 30, 100_001, 1)), 0, "it has 0 ships")
		expectMark(t, checkThrows(seed, dice(1, 5, 30, 100_001, 1)), 0, "have a count of")
		expectMark(t, checkThrows(seed, dice(1, 6, 30, 90_000, 1)), 0, "have a budget of at most")
		expectMark(t, checkThrows(seed, dice(1, 6, 30, 150_000, 1)), 0, "a budget is from")
		expectMark(t, checkThrows(seed, dice(1, 6, 30, 101, 1000)), 0, "repeat the budget")
	}
}

func TestCheckRandomHoldsBatchesToTheirSeeds(t *testing.T) {
	catalogue, seeds := named([]int{5000, 20_000}), []int64{7, 9, 7}
	check := func(actual []int64, change func(wave *waves.Wave)) game.Mark {
		got := standard.randomWaves(catalogue, 2, actual, 4)
		change(&got[0][0])
		return standard.checkRandom(catalogue, 2, seeds, 4, got)
	}
	keep := func(*waves.Wave) {}
	expectMark(t, check([]int64{1, 2, 1}, keep), game.Full, "")
	expectMark(t, check([]int64{1, 2, 3}, keep), 0, "the same seed, but differ")
	expectMark(t, check([]int64{1, 1, 1}, keep), 0, "different seeds, but are the same")
	expectMark(t, check([]int64{1}, keep), 0, "one for each seed")
	expectMark(t, check(seeds, func(w *waves.Wave) { w.Budget = 100_001 }), 0, "no roll gives")
	expectMark(t, check(seeds, func(w *waves.Wave) { w.Ships[0].Price++ }), 0, "the pirates buy")
	expectMark(t, standard.checkRandom(catalogue, 2, seeds, 4, make([][]waves.Wave, 3)), 0, "but n is 4")
}

// The bound on false alarms rests on these tails, so they are worked out here
// in another way: by adding one try at a time.
func TestPlausibleLeavesNoMoreThanItsTails(t *testing.T) {
	const n, tail = 2400, 1e-9
	for _, chance := range []float64{0.05, 1.0 / 6, 0.3, 0.95} {
		exactly := make([]float64, n+1)
		exactly[0] = 1
		for tries := 1; tries <= n; tries++ {
			for k := tries; k > 0; k-- {
				exactly[k] = exactly[k]*(1-chance) + exactly[k-1]*chance
			}
			exactly[0] *= 1 - chance
		}
		sum := func(part []float64) (total float64) {
			for _, p := range part {
				total += p
			}
			return total
		}
		lo, hi := plausible(n, chance, tail)
		if sum(exactly[:lo]) > tail || sum(exactly[hi+1:]) > tail || sum(exactly[:lo+1]) <= tail || sum(exactly[hi:]) <= tail {
			t.Errorf("%d to %d is not the narrowest range for a chance of %v", lo, hi, chance)
		}
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	_, err := parts(func(into any) error {
		into.(*waves.Rules).FlagshipDivisor = 0
		return nil
	})
	if err == nil || err.Error() != "flagship_divisor is 0, but must be from 1 to 100" {
		t.Errorf("got %v", err)
	}
}
