package gems

import (
	"slices"

	"github.com/judge/judge/reference/gems"
)

// A bot is a built-in player. It sees only what a student's bot sees.
type bot func(gems.View) gems.Action

// bots returns the built-in bots by name. The settler and the raider set par for
// beginners. The others are opponents of rising strength, and can set par too.
func (k kit) bots() map[string]bot {
	return map[string]bot{
		"idle":       idle,
		"settler":    settler,
		"raider":     k.raider,
		"novice":     resting(2, k.raider),
		"soldier":    resting(2, k.hunter(4)),
		"veteran":    resting(3, k.hunter(0)),
		"champion":   k.hunter(8),
		"marshal":    planner{Rules: k.Rules, spare: 3, lastTurns: 26, unowned: 20, unownedLate: -20}.play,
		"warlord":    planner{Rules: k.Rules, lastTurns: 26, unowned: 80, unownedLate: -20}.play,
		"strategist": planner{Rules: k.Rules, spare: 1, lastTurns: 22, unowned: 80, unownedLate: 80}.play,
	}
}

func botNamed(name string, rules gems.Rules) (bot, bool) {
	chosen, ok := kit{rules}.bots()[name]
	return chosen, ok
}

func idle(gems.View) gems.Action { return gems.Action{Do: "wait"} }

func dig() gems.Action { return gems.Action{Do: "dig"} }

func deploy(stack ...gems.Gem) gems.Action { return gems.Action{Do: "deploy", Gems: stack} }

// resting slows a bot down: it waits in one turn out of every so many.
func resting(every int, play bot) bot {
	return func(view gems.View) gems.Action {
		if view.Turn%every == 0 {
			return idle(view)
		}
		return play(view)
	}
}

// settler occupies the nearest unowned base, and never attacks.
func settler(view gems.View) gems.Action {
	switch {
	case view.Bases[view.Y][view.X].Team != gems.Unowned:
		return approach(view, func(base gems.Base) bool { return base.Team == gems.Unowned })
	case len(view.Hand) == 0:
		return dig()
	}
	return deploy(view.Hand[0])
}

// raider goes to the nearest base that is not its own, and bombs and digs there
// until a single gem takes it.
func (k kit) raider(view gems.View) gems.Action {
	here := view.Bases[view.Y][view.X]
	if here.Team == view.Team {
		return approach(view, func(base gems.Base) bool { return base.Team != view.Team })
	}
	if i := k.PickGem(view.Hand, here, view.Team); i >= 0 {
		return deploy(view.Hand[i])
	}
	if here.Team != gems.Unowned && len(view.Bombs) > 0 {
		return gems.Action{Do: "bomb", Power: view.Bombs[0]}
	}
	return dig()
}

// attack returns the gems that take the base here: a single gem if one will do,
// else the strongest pattern, and none if even that is too weak.
func (k kit) attack(view gems.View, strongest []gems.Gem) []gems.Gem {
	here := view.Bases[view.Y][view.X]
	if i := k.PickGem(view.Hand, here, view.Team); i >= 0 {
		return []gems.Gem{view.Hand[i]}
	}
	if here.Team != view.Team && k.CanDeploy(here, view.Team, strongest) {
		return strongest
	}
	return nil
}

// hunter attacks with patterns, and walks only to bases that it can take. Until
// the end is near it first gathers a reserve of gems, as a fuller hand holds
// far stronger patterns.
//
//go:noinline // for size
func (k kit) hunter(reserve int) bot {
	const lastTurns = 15
	return func(view gems.View) gems.Action {
		strongest := k.Strongest(view.Hand)
		if stack := k.attack(view, strongest); len(stack) > 0 {
			return deploy(stack...)
		}
		if view.Bases[view.Y][view.X].Team == gems.Enemy(view.Team) && len(view.Bombs) > 0 {
			return gems.Action{Do: "bomb", Power: slices.Max(view.Bombs)}
		}
		if len(view.Hand) < min(reserve, k.HandSize) && view.Turns-view.Turn > lastTurns {
			return dig()
		}
		power := k.CombinedPower(strongest)
		if k.Beginner && len(view.Hand) > 0 {
			power = slices.Max(gems.Powers(view.Hand))
		}
		return approach(view, func(base gems.Base) bool { return base.Team != view.Team && k.PowerToTake(base) <= power })
	}
}

// approach walks towards the nearest wanted base, and digs if there is none.
func approach(view gems.View, wanted func(gems.Base) bool) gems.Action {
	action, nearest := dig(), -1
	for y, row := range view.Bases {
		for x, base := range row {
			if d := distance(view, x, y); d > 0 && wanted(base) && (nearest < 0 || d < nearest) {
				action, nearest = walkTowards(view, x, y), d
			}
		}
	}
	return action
}

func distance(view gems.View, x, y int) int { return max(x-view.X, view.X-x) + max(y-view.Y, view.Y-y) }

func walkTowards(view gems.View, x, y int) gems.Action {
	direction := "north"
	switch {
	case x > view.X:
		direction = "east"
	case x < view.X:
		direction = "west"
	case y > view.Y:
		direction = "south"
	}
	return gems.Action{Do: "walk", Direction: direction}
}
