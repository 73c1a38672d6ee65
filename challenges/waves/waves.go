// Package waves turns the rules of reference/waves into levels.
package waves

import (
	"errors"
	"math/rand/v2"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/waves"
)

// api declares the given types. Their fields are those of reference/waves, in order.
const api = `// A Ship is a model in the catalogue. It can be bought any number of times.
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
`

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "waves", API: api, Parts: parts} }

// A kit holds the generators and checks for one set of rules.
type kit struct{ waves.Rules }

func parts(settings game.Settings) (game.Parts, error) {
	k := kit{waves.Standard()}
	if err := settings(&k.Rules); err != nil {
		return game.Parts{}, err
	}
	if err := k.validate(); err != nil {
		return game.Parts{}, err
	}
	return game.Parts{
		References: map[string]game.Reference{
			"Budget":      {Func: k.Budget, Signature: "func Budget(roll int, difficulty float64) int"},
			"FindShip":    {Func: k.FindShip, Signature: "func FindShip(catalogue []Ship, desired, budget int) int"},
			"FillWave":    {Func: k.FillWave, Signature: "func FillWave(catalogue []Ship, budget, count int) []Ship"},
			"PickWave":    {Func: k.PickWave, Signature: "func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship"},
			"RandomWaves": {Func: k.randomWaves, Signature: "func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave"},
			"ThriftyWave": {Func: waves.ThriftyWave, Signature: "func ThriftyWave(catalogue []Ship, budget, count int) []Ship"},
		},
		Generators: map[string]any{
			"WholeBudget":    k.wholeBudget,
			"AnyBudget":      k.anyBudget,
			"RichSearch":     richSearch,
			"TiedSearch":     tiedSearch,
			"TightSearch":    tightSearch,
			"RichFill":       k.richFill,
			"TightFill":      k.tightFill,
			"AnyPick":        k.anyPick,
			"FlagshipPick":   k.flagshipPick,
			"ShortBatches":   k.shortBatches,
			"LongBatch":      k.longBatch,
			"SmallThrifty":   smallThrifty,
			"AwkwardThrifty": k.awkwardThrifty,
		},
		Checks: map[string]any{
			"CheckRandom":  k.checkRandom,
			"CheckThrifty": checkThrifty,
		},
	}, nil
}

func (k kit) validate() error {
	return errors.Join(
		setting.Within("min_roll", k.MinRoll, 1000, 10_000_000),
		setting.Within("max_roll", k.MaxRoll, k.MinRoll, 10_000_000),
		setting.Within("round_to", k.RoundTo, 1, k.MinRoll/10),
		setting.Within("flagship_percent", k.FlagshipPercent, 0, 100),
		setting.Within("flagship_divisor", k.FlagshipDivisor, 1, 100),
		setting.Within("min_ships", k.MinShips, 0, 12),
		setting.Within("max_ships", k.MaxShips, max(k.MinShips, 1), 12),
	)
}

// randomWaves makes a batch of n waves from each seed.
func (k kit) randomWaves(catalogue []waves.Ship, difficulty float64, seeds []int64, n int) [][]waves.Wave {
	batches := make([][]waves.Wave, len(seeds))
	for i, seed := range seeds {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		for range n {
			batches[i] = append(batches[i], k.RandomWave(dice, catalogue, difficulty))
		}
	}
	return batches
}
