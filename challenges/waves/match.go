package waves

import (
	"errors"
	"math/rand/v2"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/waves"
)

// A match is a colony, with the turns that it has played.
type match struct {
	*waves.Colony
	turns []turn
}

// A turn is one wave, as the referee saw it.
type turn struct {
	sighted waves.View // what the bot was shown
	printed string
	stopped bool // the bot gave no order, so the rest is empty
	quit    bool // it was a person, who left

	order   waves.Order
	refused error
	armed   waves.View // after the order
	battle  waves.Battle
}

func (a *arena) newMatch(seed uint64) *match {
	return &match{Colony: a.kit.NewColony(rand.New(rand.NewPCG(seed, 0)), shipyard(), a.Difficulty)}
}

// play runs the match until it is over or the bot fails.
func (m *match) play(bot game.Bot) error {
	for !m.Fallen() && m.Wave <= lastWave {
		t := turn{sighted: m.View}
		var err error
		if t.printed, err = bot(m.View, &t.order); err != nil {
			m.turns = append(m.turns, turn{sighted: m.View, printed: t.printed, stopped: true, quit: errors.Is(err, game.ErrQuit)})
			return err
		}
		t.refused = m.Buy(t.order)
		t.armed = m.View
		t.battle = m.Defend()
		m.turns = append(m.turns, t)
	}
	return nil
}

// score is 100 for each wave survived, and for the wave that broke the wall, the
// share of it in per cent that the weapons and the wall together stopped.
func (m *match) score() int {
	if !m.Fallen() {
		return 100 * m.Survived()
	}
	last := m.turns[len(m.turns)-1]
	hull := waves.Hull(last.battle.Sighted)
	return 100*m.Survived() + min(99, 100*(hull-last.rammed()+last.sighted.Wall)/hull)
}

// bought is the order, unless it was refused.
func (t turn) bought() waves.Order {
	if t.refused != nil {
		return waves.Order{}
	}
	return t.order
}

// rammed is the hull that reached the wall.
func (t turn) rammed() int { return waves.Hull(t.battle.AfterTorpedoes) }
