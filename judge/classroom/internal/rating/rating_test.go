package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheOddsAreElos(t *testing.T) {
	m := model{odds: oddsTable()}
	for _, lead := range []float64{0, 0.5, -1, 100, 400, -400, 1234.5, -3000, 9000} {
		want := 1 / (1 + math.Pow(10, -lead/400))
		if got := float64(m.chance(int64(lead*point))) / certain; math.Abs(got-want) > 1e-6 {
			t.Errorf("a lead of %v wins %v, want %v", lead, got, want)
		}
	}
}

func TestTenWinsInElevenAre400Points(t *testing.T) {
	got := Rate(2, []Record{{A: 0, B: 1, Won: 10_000, Lost: 1000}}, 1)
	if want := []Rating{{1700, 1689, 1711}, {1300, 1289, 1311}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestResultsThatAreNotIndependentSayLess(t *testing.T) {
	one, many := Rate(2, []Record{{A: 0, B: 1, Won: 3, Lost: 1}}, 1), Rate(2, []Record{{A: 0, B: 1, Won: 30, Lost: 10}}, 10)
	if !slices.Equal(one, many) {
		t.Errorf("4 games give %v, and 40 tenths of a game %v", one, many)
	}
}

// simulate plays games between every pair of players whose true ratings are given.
func simulate(dice *rand.Rand, truth []float64, games int) (records []Record) {
	for a := range truth {
		for b := range a {
			r := Record{A: a, B: b}
			for range games {
				if dice.Float64() < 1/(1+math.Pow(10, (truth[b]-truth[a])/400)) {
					r.Won++
				} else {
					r.Lost++
				}
			}
			records = append(records, r)
		}
	}
	return records
}

func TestIntervalsHoldTheTruthAbout95TimesIn100(t *testing.T) {
	dice, truth := rand.New(rand.NewPCG(1, 2)), make([]float64, 30)
	for i := range truth {
		truth[i] = Average + 30*(float64(i)-14.5)
	}
	held := 0
	for range 40 {
		for i, r := range Rate(len(truth), simulate(dice, truth, 2), 1) {
			if float64(r.Low) <= truth[i] && truth[i] <= float64(r.High) {
				held++
			}
		}
	}
	if percent := held * 100 / (40 * len(truth)); percent < 92 || percent > 97 {
		t.Errorf("%d%% of the intervals hold the true rating", percent)
	}
}

func TestAmongAllPairsTheWinsAloneDecide(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	records, wins := simulate(dice, make([]float64, 30), 2), make([]int, 30)
	for _, r := range records {
		wins[r.A] += r.Won
		wins[r.B] += r.Lost
	}
	ratings := Rate(len(wins), records, 1)
	for a := range wins {
		for b := range wins {
			if (wins[a] > wins[b]) != (ratings[a].Value > ratings[b].Value) {
				t.Fatalf("%d wins are rated %v, and %d wins %v", wins[a], ratings[a], wins[b], ratings[b])
			}
		}
	}
	dice.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
	if !slices.Equal(ratings, Rate(len(wins), records, 1)) {
		t.Error("the order of the games changes the ratings")
	}
}

func TestALadderWithoutUpsetsKeepsItsOrder(t *testing.T) {
	const players = 30
	var records []Record
	for a := range players {
		for b := range a {
			records = append(records, Record{A: a, B: b, Won: 2000})
		}
	}
	ratings := Rate(players, records, 1)
	for i := 1; i < players; i++ {
		if ratings[i].Value <= ratings[i-1].Value {
			t.Fatalf("got %v", ratings)
		}
	}
}
