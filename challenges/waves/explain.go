package waves

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/waves"
)

// explain says how a match that is over ended, and what the bot could have done about it.
func (m *match) explain(goal, par int) string {
	var lines []string
	if i := slices.IndexFunc(m.turns, func(t turn) bool { return t.refused != nil }); i >= 0 {
		lines = append(lines, fmt.Sprintf("wave %d: %s", i+1, m.turns[i].purchase()))
	}
	story := fmt.Sprintf("Your colony survived %s. The goal is %d, and the reference bot survived %d.",
		english.Count(m.Survived(), "wave"), goal, par)
	if last := m.turns[len(m.turns)-1]; m.Fallen() && m.Survived() < goal && last.torpedoesWouldSave(m.Rules) {
		story += fmt.Sprintf(" With torpedoes, the %d coins that you had before wave %d would have saved the wall.", last.sighted.Coins, m.Wave)
	}
	return strings.Join(append(lines, story), "\n")
}

// torpedoesWouldSave reports whether the wall would have held, had the bot spent all its coins on torpedoes.
func (t turn) torpedoesWouldSave(r waves.Rules) bool {
	v := t.sighted
	battle := r.Fight(v.Pirates, waves.Defences{Mortars: v.Mortars, Cannons: v.Cannons, Torpedoes: v.Coins / r.TorpedoPrice})
	return waves.Hull(battle.AfterTorpedoes) < v.Wall
}

// purchase tells what became of the bot's order.
func (t turn) purchase() string {
	o := t.order
	switch {
	case t.quit:
		return game.ErrQuit.Error()
	case t.stopped:
		return "your bot gave no order"
	case t.refused != nil:
		return fmt.Sprintf("your order of %s was refused: %v", goods(o), t.refused)
	case o == waves.Order{}:
		return "you buy nothing"
	}
	return fmt.Sprintf("you buy %s for %s", goods(o), english.Count(t.sighted.Coins-t.armed.Coins, "coin"))
}

// goods lists what an order asks for: "2 mines and 1 cannon".
func goods(o waves.Order) string {
	var list []string
	for i, n := range []int{o.Mines, o.Mortars, o.Cannons, o.Torpedoes} {
		if n != 0 {
			list = append(list, english.Count(n, []string{"mine", "mortar", "cannon", "torpedo"}[i]))
		}
	}
	return english.List(list)
}

// impact tells what the wave did to the wall.
func (t turn) impact() string {
	switch rammed, wall := t.rammed(), t.sighted.Wall; {
	case rammed == 0:
		return "no ship reaches the wall"
	case rammed < wall:
		return fmt.Sprintf("the wall is rammed with %d hull, and goes from %d to %d", rammed, wall, wall-rammed)
	default:
		return fmt.Sprintf("the wall of %d is rammed with %d hull, and the colony falls", wall, rammed)
	}
}

// board pictures a turn for a terminal:
//
//	wave 4, at difficulty 0.875: wall 119, coins 700
//	after your order: mines 0, mortars 0, cannons 3, torpedoes 0
//	ship        hull    after mortars  after cannons  after torpedoes
//	junk        85      85             55             55
//	the wall is rammed with 55 hull, and goes from 119 to 64
func (t turn) board() []string {
	v := t.sighted
	lines := []string{fmt.Sprintf("wave %d, at difficulty %v: wall %d, coins %d", v.Wave, v.Difficulty, v.Wall, v.Coins)}
	if t.stopped {
		lines = append(lines, fmt.Sprintf("mines %d, mortars %d, cannons %d", v.Mines, v.Mortars, v.Cannons), "ship        hull")
		for _, pirate := range v.Pirates {
			lines = append(lines, fmt.Sprintf("%-12s%d", pirate.Name, pirate.Hull))
		}
		return lines
	}
	v, b := t.armed, t.battle
	lines = append(lines,
		fmt.Sprintf("after your order: mines %d, mortars %d, cannons %d, torpedoes %d", v.Mines, v.Mortars, v.Cannons, t.bought().Torpedoes),
		"ship        hull    after mortars  after cannons  after torpedoes")
	for i, pirate := range b.Sighted {
		lines = append(lines, fmt.Sprintf("%-12s%-8d%-15d%-15d%d",
			pirate.Name, pirate.Hull, b.AfterMortars[i].Hull, b.AfterCannons[i].Hull, b.AfterTorpedoes[i].Hull))
	}
	return append(lines, t.impact())
}
