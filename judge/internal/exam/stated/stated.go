// Package stated knows which inputs the statements of the built-in levels allow.
//
// A level's generators make only some of those, such as names from a small
// alphabet, so they cannot say whether an input that a student made up is fair.
// Nothing here has any effect on a level's cases.
package stated

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/judge/judge/judge/internal/value"
)

// Knows reports whether there is a rule for a built-in level. There is none where the level's "inputs" already say all.
func Knows(levelID string) bool { return rules()[levelID] != nil }

// Objection says what the statement of a known level has against some arguments, or nothing if it allows them.
func Objection(levelID string, args []value.Value) string {
	rule := reflect.ValueOf(rules()[levelID])
	in := make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = arg.Reflect(rule.Type().In(i))
	}
	return rule.Call(in)[0].String()
}

// rules has for each level a function of its arguments that returns the first objection to them.
func rules() map[string]any {
	return map[string]any{
		"steps-strings": stepsStrings, "steps-maps": stepsMaps, "steps-results": stepsResults, "steps-errors": stepsErrors,

		"gems-count": someGems, "gems-power": someGems, "gems-bomb": gemsBomb, "gems-pick": gemsPick, "gems-pattern": gemsPattern,
		"gems-deploy": gemsDeploy, "gems-strongest": fullHand, "gems-reinforce": gemsReinforce,

		"waves-budget": wavesBudget, "waves-find-ship": wavesFindShip, "waves-fill": wavesFill, "waves-pick": wavesPick,
		"waves-random": wavesRandom, "waves-thrifty": wavesThrifty,

		"creeper-store": creeperStore, "creeper-tank": creeperTank, "creeper-nullifier": creeperNullifier,
		"creeper-collectors": creeperCollectors, "creeper-flow": creeperFlow, "creeper-network": creeperNetwork,
		"creeper-route": creeperRoute, "creeper-share": creeperShare, "creeper-energy": creeperEnergy,
	}
}

func require(holds bool, objection string) string {
	if holds {
		return ""
	}
	return objection
}

func within(what string, n, lo, hi int) string {
	return require(lo <= n && n <= hi, fmt.Sprintf("%s must be from %d to %d", what, lo, hi))
}

// list checks the length of a slice, and then each of its items.
func list[T any](what string, items []T, fewest, most int, check func(T) string) string {
	objection := within("the number of "+what, len(items), fewest, most)
	for _, item := range items {
		objection = cmp.Or(objection, check(item))
	}
	return objection
}

// each returns a check for the numbers of a list.
//
//go:noinline // for size
func each(what string, lo, hi int) func(int) string {
	return func(n int) string { return within(what, n, lo, hi) }
}
