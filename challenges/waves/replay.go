package waves

import (
	_ "embed" // the painter
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/waves"
)

//go:embed painter.js
var painter string

// scene is what painter.js needs that never changes.
type scene struct {
	Goal  int `json:"goal"`
	Wall  int `json:"wall"`  // at the start
	Ships int `json:"ships"` // the most in one wave
}

// A snapshot is one moment of a wave.
type snapshot struct {
	Wave       int     `json:"wave"`
	Difficulty float64 `json:"difficulty"`
	Wall       int     `json:"wall"`
	Coins      int     `json:"coins"`
	Income     int     `json:"income"`
	Mines      int     `json:"mines"`
	Weapons    [3]int  `json:"weapons"` // mortars, cannons and torpedoes
	Ships      []ship  `json:"ships,omitempty"`
	// Firing is the weapon that has just fired, counting from 1; 0 before the battle.
	Firing int  `json:"firing"`
	Over   bool `json:"over"` // what was left of the wave has reached the wall
}

type ship struct {
	Name string `json:"name"`
	Hull int    `json:"hull"` // as it was sighted
	Lost [3]int `json:"lost"` // to each weapon, so far
}

// replay shows each turn in a few frames: the order, each volley that hits, and the wall.
func (m *match) replay(goal int) *game.Replay {
	replay := &game.Replay{Painter: painter, Scene: scene{goal, m.Rules.Wall, m.Rules.MaxShips + 1}, FrameMillis: 600}
	for _, t := range m.turns {
		frames := t.frames(m.Rules)
		if last := &frames[len(frames)-1]; t.sighted.Wave == goal && m.Survived() >= goal {
			last.Events = append(last.Events, "you reach the goal of "+english.Count(goal, "wave"))
		}
		replay.Frames = append(replay.Frames, frames...)
	}
	return replay
}

func (t turn) frames(r waves.Rules) []game.Frame {
	v := t.armed
	if t.stopped {
		v = t.sighted
	}
	now := snapshot{
		Wave: v.Wave, Difficulty: v.Difficulty, Wall: v.Wall, Coins: v.Coins, Income: r.Earnings(v.Mines),
		Mines: v.Mines, Weapons: [3]int{v.Mortars, v.Cannons, t.bought().Torpedoes},
	}
	for _, pirate := range v.Pirates {
		now.Ships = append(now.Ships, ship{Name: pirate.Name, Hull: pirate.Hull})
	}
	words := []string{fmt.Sprintf("in sight: %s with %d hull", english.Count(len(v.Pirates), "ship"), waves.Hull(v.Pirates)), t.purchase()}
	var frames []game.Frame
	// cut finishes a frame, whose words are those of the whole turn so far.
	cut := func(notable bool) {
		frame := game.Frame{Label: fmt.Sprint("wave ", v.Wave), State: now, Words: slices.Clone(words)}
		if notable {
			frame.Events = frame.Words[len(words)-1:]
		}
		frames, now.Ships = append(frames, frame), slices.Clone(now.Ships)
	}
	cut(t.stopped || t.refused != nil)
	frames[0].Printed = t.printed
	if t.stopped {
		return frames
	}

	before := t.battle.Sighted
	for weapon, after := range [][]waves.Pirate{t.battle.AfterMortars, t.battle.AfterCannons, t.battle.AfterTorpedoes} {
		if damage := waves.Hull(before) - waves.Hull(after); damage > 0 {
			for i := range after {
				now.Ships[i].Lost[weapon] = before[i].Hull - after[i].Hull
			}
			now.Firing = weapon + 1
			words = append(words, fmt.Sprintf("the %s do %d damage", []string{"mortars", "cannons", "torpedoes"}[weapon], damage))
			cut(false)
		}
		before = after
	}
	now.Firing, now.Over, now.Wall = 0, true, max(v.Wall-t.rammed(), 0)
	words = append(words, t.impact())
	cut(t.rammed() > 0)
	return frames
}
