package creeper

import (
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

// builtinBots returns the reference bots, and one that does nothing.
func builtinBots(rules creeper.Rules) map[string]func() game.Bot {
	all := strategies()
	all["idle"] = func(creeper.Rules, View) []Command { return nil }
	bots := map[string]func() game.Bot{}
	for name, s := range all {
		bots[name] = func() game.Bot { return s.bot(rules) }
	}
	return bots
}

// score ranks the matches on one map. A loss gets less than game.Full, mostly
// for its progress and a little for lasting. A win gets game.Full, and 1 for
// each tick to spare. Survivors all last equally long, so they get 1 for each
// dry cell and for each tick in the air that they did not need.
func (m *match) score() int {
	ticks := m.goal.Seconds * creeper.TicksPerSecond
	switch {
	case !m.won():
		return min(game.Full-1, (9*m.progress()+game.Full*m.Tick/ticks)/10)
	case m.goal.Win != toSurvive:
		return game.Full + ticks - m.Tick
	}
	score := game.Full + ticks - m.Tick + m.awayLeft()
	for _, row := range m.Fluid {
		for _, depth := range row {
			if depth == 0 {
				score++
			}
		}
	}
	return score
}
