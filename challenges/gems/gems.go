// Package gems turns the rules of reference/gems into levels: generators and
// checks for the function levels, and a referee with its bots for the games.
package gems

import (
	"errors"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/challenges/internal/setting"
	"github.com/judge/judge/reference/gems"
)

// Game returns the parts that levels can name.
func Game() game.Game { return game.Game{Name: "gems", API: api, Parts: parts} }

// A kit holds the generators, checks and referee for one set of rules.
type kit struct{ gems.Rules }

func parts(settings game.Settings) (game.Parts, error) {
	k := kit{gems.Standard()}
	if err := settings(&k.Rules); err != nil {
		return game.Parts{}, err
	}
	if err := k.validate(); err != nil {
		return game.Parts{}, err
	}
	return game.Parts{
		References: map[string]game.Reference{
			"CountKinds":    {Func: gems.CountKinds, Signature: "func CountKinds(gems []Gem) map[string]int"},
			"CombinedPower": {Func: k.CombinedPower, Signature: "func CombinedPower(gems []Gem) int"},
			"Bomb":          {Func: k.Bomb, Signature: "func Bomb(gems []Gem, power int) []Gem"},
			"PickGem":       {Func: k.PickGem, Signature: "func PickGem(hand []Gem, base Base, team string) int"},
			"IsPattern":     {Func: k.IsPattern, Signature: "func IsPattern(powers []int) bool"},
			"CanDeploy":     {Func: k.CanDeploy, Signature: "func CanDeploy(base Base, team string, gems []Gem) bool"},
			"Strongest":     {Func: k.Strongest, Signature: "func Strongest(hand []Gem) []Gem"},
			"Reinforce":     {Func: k.Reinforce, Signature: "func Reinforce(hand []Gem, base Base) []Gem"},
		},
		Generators: map[string]any{
			"AnyGems":        anyGems,
			"EveryKind":      everyKind,
			"MixedKinds":     mixedKinds,
			"OneKind":        oneKind,
			"WeakBomb":       k.weakBomb,
			"StrongBomb":     k.strongBomb,
			"PeacefulPick":   k.peacefulPick,
			"AttackingPick":  k.attackingPick,
			"NearRun":        k.nearRun,
			"NearPattern":    k.nearPattern,
			"UnownedDeploy":  k.unownedDeploy,
			"OwnDeploy":      k.ownDeploy,
			"EnemyDeploy":    k.enemyDeploy,
			"SmallHand":      k.smallHand,
			"FullHand":       k.fullHand,
			"SmallReinforce": k.smallReinforce,
			"FullReinforce":  k.fullReinforce,
		},
		Checks: map[string]any{
			"CheckPick":      k.checkPick,
			"CheckStrongest": k.checkStrongest,
			"CheckReinforce": k.checkReinforce,
		},
		Arenas: map[string]game.Arena{
			"Match": {
				Signature: "func Play(view View) Action",
				View:      gems.View{},
				Commands:  gems.Action{},
				Setup:     k.setup,
				ByHand:    k.byHand,
				Bots:      k.builtinBots(),
				Versus:    k.setupVersus,
			},
		},
	}, nil
}

func (k kit) validate() error {
	return errors.Join(
		setting.Within("kind_bonus", k.KindBonus, 0, 10),
		setting.Within("pattern_step", k.PatternStep, 1, 5),
		setting.Within("attack_margin", k.AttackMargin, 0, 20),
		setting.Within("bomb_factor", k.BombFactor, 1, 10),
		setting.Within("bomb_percent", k.BombPercent, 0, 100),
		setting.Within("min_power", k.MinPower, 1, 100),
		setting.Within("max_power", k.MaxPower, k.MinPower, 100),
		setting.Within("power_per_level", k.PowerPerLevel, 0, 20),
		setting.Within("bases_per_level", k.BasesPerLevel, 1, 100),
		setting.Within("max_level", k.MaxLevel, 1, 20),
		setting.Within("hand_size", k.HandSize, 1, fullHandSize),
	)
}
