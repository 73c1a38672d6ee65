package gems

import (
	"slices"

	"github.com/judge/judge/reference/gems"
)

// A bot is a built-in player. It sees only what a student's bot sees.
type bot func(gems.View) gems.Action

const botNames = "idle, settler, raider, champion, novice, soldier and veteran"

// botNamed returns a built-in bot. The settler, the raider and the champion set
// par. The novice, the soldier and the veteran are opponents of rising strength.
func botNamed(name string, rules gems.Rules) (bot, bool) {
	k := kit{rules}
	chosen, ok := map[string]bot{
		"idle":     idle,
		"settler":  settler,
		"raider":   k.raider,
		"champion": k.champion,
		"novice":   resting(2, settler),
		"soldier":  k.raider,
		"veteran":  k.veteran,
	}[name]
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

// veteran is a raider that attacks with its strongest pattern when no single
// gem will do.
func (k kit) veteran(view gems.View) gems.Action {
	here := view.Bases[view.Y][view.X]
	if here.Team != view.Team && k.PickGem(view.Hand, here, view.Team) < 0 {
		if stack := k.Strongest(view.Hand); k.CanDeploy(here, view.Team, stack) {
			return deploy(stack...)
		}
	}
	return k.raider(view)
}

func (k kit) champion(view gems.View) gems.Action {
	_ = slices.Max[[]int]
	return k.veteran(view)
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
