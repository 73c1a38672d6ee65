// Package waves turns the rules of reference/waves into levels: generators and
// checks for the function levels, and a referee with its bots for the colony.
package waves

import (
	"errors"
	"math/rand/v2"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/waves"
)

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "waves", API: api, Parts: parts} }

// A kit holds the generators, checks and referee for one set of rules.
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
		Arenas: map[string]game.Arena{"Match": {
			Signature: "func Play(view View) Order",
			View:      waves.View{},
			Commands:  waves.Order{},
			Setup:     k.setup,
			ByHand:    k.byHand,
			Bots:      k.builtinBots(),
		}},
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
		setting.Within("rise_percent", k.RisePercent, 0, 30),
		setting.Within("price_per_hull", k.PricePerHull, 1000, 100_000),
		setting.Within("wall", k.Wall, 1, 10_000),
		setting.Within("start_coins", k.StartCoins, 0, 10_000),
		setting.Within("income", k.Income, 0, 10_000),
		setting.Within("mine_income", k.MineIncome, 0, 100),
		setting.Within("mine_price", k.MinePrice, 1, 10_000),
		setting.Within("mine_price_rise", k.MinePriceRise, 1, 10_000),
		setting.Within("mortar_price", k.MortarPrice, 1, 10_000),
		setting.Within("cannon_price", k.CannonPrice, 1, 10_000),
		setting.Within("torpedo_price", k.TorpedoPrice, 1, 10_000),
		setting.Within("mortar_damage", k.MortarDamage, 1, 10_000),
		setting.Within("cannon_damage", k.CannonDamage, 1, 10_000),
		setting.Within("torpedo_damage", k.TorpedoDamage, 1, 10_000),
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
