package creeper

import (
	"fmt"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/creeper"
)

// A match is a world with a goal, and a bot that is asked once a second.
type match struct {
	*creeper.World
	goal      goal
	recording *recorder // may be nil

	creeperBases int      // at the start
	away         int      // ticks that the base has spent off the ground
	printed      string   // by the bot, at its last turn
	refused      []string // of the last turn
	firstRefused string   // of the match

	assaults map[creeper.Point]assault // by creeper base
}

func (a *arena) newMatch(m creeper.Map) *match {
	return &match{World: creeper.NewWorld(a.rules, m), goal: a.Goal, creeperBases: len(m.CreeperBases), assaults: map[creeper.Point]assault{}}
}

// A player takes a turn: it has the match carry out its commands, and returns them.
type player func(*match) ([]Command, error)

func botPlayer(bot game.Bot) player {
	return func(m *match) (commands []Command, err error) {
		if m.printed, err = bot(m.view(), &commands); err == nil {
			m.obey(commands)
		}
		return commands, err
	}
}

// play runs the match until it is decided or the player fails.
func (m *match) play(turn player) error {
	for !m.over() {
		if m.Tick%creeper.TicksPerSecond == 0 {
			commands, err := turn(m)
			if err != nil {
				m.recording.stop(m, err)
				return err
			}
			m.recording.turn(m, commands)
		}
		m.Step()
		if m.Base.Mode != creeper.Landed {
			m.away++
		}
		if m.Rules.Raids {
			m.noteAssaults()
		}
		m.recording.tick(m)
	}
	return nil
}

func (m *match) awayLeft() int { return m.goal.AwaySeconds*creeper.TicksPerSecond - m.away }
func (m *match) timeUp() bool  { return m.Tick >= m.goal.Seconds*creeper.TicksPerSecond }
func (m *match) lost() bool    { return m.Lost || m.awayLeft() < 0 }
func (m *match) over() bool    { return m.lost() || m.timeUp() || m.won() }

func (m *match) won() bool {
	switch {
	case m.lost():
		return false
	case m.creeperBases > 0 && len(m.CreeperBases) == 0:
		return true
	case m.goal.Win == toTap:
		return m.Income >= m.goal.Income && len(m.Tapped()) > 0
	}
	return m.goal.Win == toSurvive && m.timeUp()
}

// progress is how near the goal the match ended, from 0 to game.Full.
func (m *match) progress() int {
	switch m.goal.Win {
	case toSurvive: // time in the air does not count
		return game.Full * (m.Tick - m.away) / (m.goal.Seconds * creeper.TicksPerSecond)
	case toTap:
		earned := game.Full * min(m.Income, m.goal.Income) / max(m.goal.Income, 1)
		return (earned + game.Full*min(len(m.Tapped()), 1)) / 2
	}
	return game.Full * (m.creeperBases - len(m.CreeperBases)) / m.creeperBases
}

// ending says how a match that is over ended.
func (m *match) ending() string {
	now := creeper.Seconds(m.Tick)
	switch {
	case m.Lost:
		return "the fluid reached your base at " + now
	case m.lost():
		return fmt.Sprintf("at %s your base had been off the ground for more than the %d s allowed", now, m.goal.AwaySeconds)
	case m.won() && m.creeperBases > 0 && len(m.CreeperBases) == 0:
		return "you destroyed the last creeper base at " + now
	case m.won() && m.goal.Win == toTap:
		return "you had the siphon and the income at " + now
	case m.won():
		return "your base survived for " + now
	case m.goal.Win == toTap:
		return fmt.Sprintf("time ran out at %s: your income was %d of the %d needed, and %s", now, m.Income, m.goal.Income, m.siphonState())
	}
	return fmt.Sprintf("time ran out at %s, with %d of the %d creeper bases still standing", now, len(m.CreeperBases), m.creeperBases)
}

func (m *match) siphonState() string {
	if len(m.Tapped()) > 0 {
		return "your siphon was working"
	}
	for _, b := range m.Buildings {
		if b.Kind == creeper.Siphon && b.Connected() {
			return fmt.Sprintf("your siphon at %v still lacked %d of its %d packets", b.At, b.Missing, m.Rules.SiphonCost)
		} else if b.Kind == creeper.Siphon {
			return fmt.Sprintf("no chain of links led from your base to your siphon at %v", b.At)
		}
	}
	return "you had no siphon"
}
