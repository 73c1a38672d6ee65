// Package creeper turns the rules of reference/creeper into levels: the types
// that students are given, generators and checks for the function levels, and
// the referee, maps, reference bots and pictures of the bot levels.
package creeper

import (
	_ "embed"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

//go:embed api.go.txt
var api string

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "creeper", API: api, Parts: parts} }

func parts(settings game.Settings) (game.Parts, error) {
	rules, err := readRules(settings)
	if err != nil {
		return game.Parts{}, err
	}
	p := puzzles{rules}
	return game.Parts{
		References: map[string]game.Reference{
			"StoreLevels":    {Signature: "func StoreLevels(capacity, stored int, seconds []Second) []int", Func: creeper.StoreLevels},
			"RunTank":        {Signature: "func RunTank(tank Tank, ticks []Tick) Tank", Func: rules.RunTank},
			"PlaceNullifier": {Signature: "func PlaceNullifier(fluid [][]int, bases []Point, radius int) Point", Func: creeper.PlaceNullifier},
			"CoveredArea":    {Signature: "func CoveredArea(terrain [][]int, collectors []Point, radius int) int", Func: creeper.CoveredArea},
			"Flow":           {Signature: "func Flow(terrain, fluid [][]int) [][]int", Func: rules.Flow},
			"Hops":           {Signature: "func Hops(nodes []Node) []int", Func: rules.Hops},
			"Share":          {Signature: "func Share(consumers []Consumer, supply []int) [][]int", Func: creeper.Share},
			"Route":          {Signature: "func Route(nodes []Node, target int) []int", Func: rules.Route},
		},
		Generators: map[string]any{
			"RoomyStore": roomyStore, "TightStore": tightStore,
			"DryTank": p.dryTank, "WetTank": p.wetTank, "AnyTank": p.anyTank,
			"DryTargets": dryTargets, "FloodedTargets": floodedTargets,
			"LoneCollector": loneCollector, "FlatCollectors": flatCollectors, "HillCollectors": hillCollectors,
			"FlatFluid": flatFluid, "HillFluid": hillFluid, "ScarceFluid": p.scarceFluid,
			"PlainNetwork": p.plainNetwork, "RelayNetwork": p.relayNetwork,
			"PlainTrip": p.plainTrip, "RelayTrip": p.relayTrip, "LongTrip": p.longTrip,
			"WideLinks": wideLinks, "NarrowLinks": narrowLinks, "SharedLinks": sharedLinks,
		},
		Checks: map[string]any{"CheckNullifier": checkNullifier, "CheckRoute": p.checkRoute},
		Arenas: map[string]game.Arena{"Match": {
			Signature: "func Play(view View) []Command",
			View:      View{},
			Commands:  []Command(nil),
			Bots:      builtinBots(rules),
			ByHand: func(settings game.Settings, seed uint64, person game.Person) (game.Match, error) {
				a, err := newArena(rules, settings)
				if err != nil {
					return game.Match{}, err
				}
				return a.byHand(seed, person)
			},
			Setup: func(settings game.Settings) (game.Referee, error) {
				a, err := newArena(rules, settings)
				if err != nil {
					return nil, err
				}
				return a.referee, nil
			},
		}},
	}, nil
}

// puzzles makes and checks the cases that depend on a level's rules.
type puzzles struct{ rules creeper.Rules }
