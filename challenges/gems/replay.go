package gems

import (
	_ "embed" // the painter
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/gems"
)

//go:embed painter.js
var painter string

// scene is what painter.js needs that never changes.
type scene struct {
	Width   int               `json:"width"`
	Height  int               `json:"height"`
	Goal    string            `json:"goal"`
	Sides   map[string]string `json:"sides"`   // what each team is called
	Players []figure          `json:"players"` // by seat
}

// A figure is a player at the start.
type figure struct {
	Name   string `json:"name"`
	Called string `json:"called"`
	Team   string `json:"team"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	You    bool   `json:"you,omitempty"`
	Open   bool   `json:"open,omitempty"` // the states have this player's hand
	Absent bool   `json:"absent,omitempty"`
}

// shownGems is the most gems that a state has of one base.
const shownGems = 6

// A recorder records a match, a frame for each turn. A nil recorder does nothing.
//
// A tournament's page holds hundreds of matches, so a frame's state is a short
// text of what has changed. It starts with a sign for each seat that has moved:
// the initial of a walk's direction, * for a bomb, ! for an illegal action and . for
// any other. Then come, with spaces between them:
//
//	2+r3      seat 2 gains a ruby of power 3; b3 is a bomb
//	2-r3      and loses it
//	2^4       seat 2 is on level 4
//	7=r,9,2,r4d5  base 7, counted row by row, is red's with power 9 and 2 gems, of which these are the last
//	7=        and is unowned
type recorder struct {
	replay  *game.Replay
	table   *table
	frame   game.Frame // the one being gathered,
	signs   string     // with its state
	changes []string
}

func newRecorder(t *table, g goal) *recorder {
	s := scene{
		Width: len(t.Bases[0]), Height: len(t.Bases), Goal: g.describe(t.Turns),
		Sides: map[string]string{gems.Red: t.side(gems.Red), gems.Blue: t.side(gems.Blue)},
	}
	for i, seat := range t.Seats {
		s.Players = append(s.Players, figure{t.names[i], t.called(i), seat.Team, seat.X, seat.Y, i == t.student, t.open(i), t.absent(i)})
	}
	r := &recorder{replay: &game.Replay{Painter: painter, Scene: s, FrameMillis: 250}, table: t}
	for i, base := range slices.Concat(t.Bases...) {
		if base.Team != gems.Unowned {
			r.noteBase(i%s.Width, i/s.Width)
		}
	}
	r.frame.Words = []string{"The players take their places."}
	r.cut("start")
	return r
}

func (r *recorder) result() *game.Replay {
	if r == nil {
		return nil
	}
	return r.replay
}

// add notes a move that has been played.
func (r *recorder) add(m move) {
	if r == nil {
		return
	}
	t := r.table
	r.signs += m.sign()
	if m.illegal == nil && (m.action.Do == "deploy" || m.action.Do == "bomb") {
		r.noteBase(m.before.X, m.before.Y)
	}
	if t.open(m.seat) {
		r.noteSeat(m)
	}
	if !t.absent(m.seat) {
		r.frame.Words = append(r.frame.Words, t.words(m))
	}
	r.frame.Events = append(r.frame.Events, t.events(m)...)
	r.frame.Printed += t.signed(m)
	if t.Turn > m.turn {
		r.cut(fmt.Sprint("turn ", m.turn))
	}
	if t.Over() {
		r.replay.Outcome = t.outcome()
	}
}

// stop ends the recording at a move for which a bot gave no action.
func (r *recorder) stop(m move) {
	if r == nil {
		return
	}
	t := r.table
	stopped := t.stopped(m.seat)
	r.frame.Printed += t.signed(m)
	r.frame.Words, r.frame.Events = append(r.frame.Words, stopped), append(r.frame.Events, stopped)
	r.cut(fmt.Sprint("turn ", m.turn))
	if m.seat != t.student {
		r.replay.Outcome = fmt.Sprintf("A win for %s, as %s", t.side(gems.Enemy(m.before.Team)), stopped)
	}
}

func (m move) sign() string {
	switch {
	case m.illegal != nil:
		return "!"
	case m.action.Do == "walk":
		return m.action.Direction[:1]
	case m.action.Do == "bomb":
		return "*"
	}
	return "."
}

func (r *recorder) noteBase(x, y int) {
	t := r.table
	change := fmt.Sprint(y*len(t.Bases[y])+x, "=")
	if base := t.Bases[y][x]; base.Team != gems.Unowned {
		change += fmt.Sprintf("%.1s,%d,%d,", base.Team, t.Rules.CombinedPower(base.Gems), len(base.Gems))
		for _, gem := range base.Gems[max(0, len(base.Gems)-shownGems):] {
			change += abbreviated(gem)
		}
	}
	r.changes = append(r.changes, change)
}

// noteSeat notes what a move has changed in its player's hand and level.
func (r *recorder) noteSeat(m move) {
	after := r.table.Seats[m.seat]
	gained, lost := gems.Without(carried(after), carried(m.before))
	for _, gem := range lost {
		r.changes = append(r.changes, fmt.Sprint(m.seat, "-", abbreviated(gem)))
	}
	for _, gem := range gained {
		r.changes = append(r.changes, fmt.Sprint(m.seat, "+", abbreviated(gem)))
	}
	if after.Level != m.before.Level {
		r.changes = append(r.changes, fmt.Sprint(m.seat, "^", after.Level))
	}
}

// carried returns a seat's gems, and its bombs as gems of the kind "bomb".
func carried(seat gems.Seat) []gems.Gem {
	all := slices.Clone(seat.Hand)
	for _, power := range seat.Bombs {
		all = append(all, gems.Gem{Kind: "bomb", Power: power})
	}
	return all
}

// abbreviated writes a gem as its kind's initial and its power: "r3".
func abbreviated(gem gems.Gem) string { return fmt.Sprint(gem.Kind[:1], gem.Power) }

// cut finishes a frame.
func (r *recorder) cut(label string) {
	r.frame.Label, r.frame.State = label, strings.Join(append([]string{r.signs}, r.changes...), " ")
	r.replay.Frames = append(r.replay.Frames, r.frame)
	r.frame, r.signs, r.changes = game.Frame{}, "", nil
}
