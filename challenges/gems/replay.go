package gems

import (
	_ "embed" // the painter
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/reference/gems"
)

//go:embed painter.js
var painter string

// scene is what painter.js needs that never changes.
type scene struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Turns   int      `json:"turns"`
	Goal    string   `json:"goal"`
	Student int      `json:"student"`
	Versus  bool     `json:"versus,omitempty"` // nobody is "you"
	Names   []string `json:"names"`            // by seat
	Teams   []string `json:"teams"`            // by seat
}

// A snapshot is the match after a turn.
type snapshot struct {
	Changed []tile   `json:"changed,omitempty"` // since the snapshot before
	Players []figure `json:"players"`
	Hand    []string `json:"hand,omitempty"` // the student's
	Bombs   []int    `json:"bombs,omitempty"`
}

type tile struct {
	At    int      `json:"at"` // y*width + x
	Team  string   `json:"team"`
	Power int      `json:"power"`
	Gems  []string `json:"gems,omitempty"` // the last few
	Count int      `json:"count"`
}

type figure struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Level int    `json:"level"`
	Did   string `json:"did,omitempty"` // an Action.Do, or "illegal"
}

// shownGems is the most gems that the painter draws on a base.
const shownGems = 8

// A recorder records a match, a frame for each turn. A nil recorder does nothing.
type recorder struct {
	replay *game.Replay
	table  *table
	shown  []gems.Base // as of the last frame
	did    []string    // by seat
	frame  game.Frame  // the one being gathered
	faults []string    // by seat: why the last action was illegal, if it was
}

func newRecorder(t *table, g goal) *recorder {
	s := scene{Width: len(t.Bases[0]), Height: len(t.Bases), Turns: t.Turns, Student: t.student, Versus: t.versus, Names: t.names}
	for _, seat := range t.Seats {
		s.Teams = append(s.Teams, seat.Team)
	}
	if s.Goal = "hold " + plural(g.Bases, "base"); g.Bases == 0 {
		s.Goal = "lead by " + plural(g.Lead, "base")
	}
	r := &recorder{
		replay: &game.Replay{Painter: painter, Scene: s, FrameMillis: 250},
		table:  t,
		shown:  make([]gems.Base, s.Width*s.Height),
		did:    make([]string, len(t.Seats)),
		faults: make([]string, len(t.Seats)),
	}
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
	if r.did[m.seat] = m.action.Do; m.illegal != nil {
		r.did[m.seat] = "illegal"
	}
	r.frame.Printed += r.table.signed(m)
	if r.table.versus {
		r.frame.Events = append(r.frame.Events, r.versusEvents(m)...)
	} else {
		r.frame.Events = append(r.frame.Events, r.events(m)...)
	}
	if r.table.Turn > m.turn {
		r.cut(fmt.Sprint("turn ", m.turn))
	}
}

// events describes what a move means to the student: their own deploys, bombs
// and faults, and the loss of a base.
func (r *recorder) events(m move) (events []string) {
	t := r.table
	place := fmt.Sprintf("x=%d, y=%d", m.before.X, m.before.Y)
	if m.seat != t.student {
		if m.owner == t.team() && t.Bases[m.before.Y][m.before.X].Team != m.owner {
			events = append(events, fmt.Sprintf("your team loses %s to the %s", place, t.names[m.seat]))
		}
		return events
	}
	switch stack := gems.Describe(m.action.Gems); {
	case r.newFault(m):
		events = append(events, "illegal: "+m.illegal.Error())
	case m.illegal != nil:
	case m.action.Do == "bomb":
		events = append(events, fmt.Sprintf("you bomb %s with power %d", place, m.action.Power))
	case m.action.Do == "deploy" && m.owner == t.team():
		events = append(events, fmt.Sprintf("you add %s to %s", stack, place))
	case m.action.Do == "deploy":
		events = append(events, fmt.Sprintf("you take %s with %s", place, stack))
	}
	if level := t.Seats[m.seat].Level; level > m.before.Level {
		events = append(events, fmt.Sprint("you reach level ", level))
	}
	return events
}

// versusEvents describes a move between two teams: a base that changes hands, or a fault.
func (r *recorder) versusEvents(m move) []string {
	t := r.table
	name, place := t.names[m.seat], fmt.Sprintf("x=%d, y=%d", m.before.X, m.before.Y)
	switch owner := t.Bases[m.before.Y][m.before.X].Team; {
	case r.newFault(m):
		return []string{fmt.Sprintf("illegal, by %s: %v", name, m.illegal)}
	case owner == m.owner || m.owner == gems.Unowned:
		return nil
	case owner == gems.Unowned:
		return []string{fmt.Sprintf("%s bombs %s empty", name, place)}
	}
	return []string{fmt.Sprintf("%s takes %s with %s", name, place, gems.Describe(m.action.Gems))}
}

// newFault reports whether a move is illegal in another way than the player's
// last, so that a run of the same fault is one event.
func (r *recorder) newFault(m move) bool {
	last := r.faults[m.seat]
	if r.faults[m.seat] = ""; m.illegal != nil {
		r.faults[m.seat] = m.illegal.Error()
	}
	return m.illegal != nil && r.faults[m.seat] != last
}

// stop ends the recording at a move for which the bot gave no action.
func (r *recorder) stop(m move) {
	if r == nil {
		return
	}
	r.did[m.seat] = "illegal"
	r.frame.Printed += r.table.signed(m)
	r.frame.Events = append(r.frame.Events, r.table.botIn(m.seat)+" gave no action")
	r.cut(fmt.Sprint("turn ", m.turn))
}

// cut finishes a frame.
func (r *recorder) cut(label string) {
	t := r.table
	me := t.Seats[t.student]
	state := snapshot{Hand: abbreviated(me.Hand), Bombs: slices.Clone(me.Bombs)}
	for i, seat := range t.Seats {
		state.Players = append(state.Players, figure{seat.X, seat.Y, seat.Level, r.did[i]})
	}
	for i, base := range slices.Concat(t.Bases...) {
		if base.Team != r.shown[i].Team || !slices.Equal(base.Gems, r.shown[i].Gems) {
			last := base.Gems[max(0, len(base.Gems)-shownGems):]
			state.Changed = append(state.Changed, tile{i, base.Team, t.Rules.CombinedPower(base.Gems), abbreviated(last), len(base.Gems)})
			r.shown[i] = base
		}
	}
	r.frame.Label, r.frame.State = label, state
	r.replay.Frames = append(r.replay.Frames, r.frame)
	r.frame = game.Frame{}
	clear(r.did)
}

// abbreviated writes each gem as its kind's initial and its power: "r3".
func abbreviated(stack []gems.Gem) []string {
	var words []string
	for _, gem := range stack {
		words = append(words, fmt.Sprint(gem.Kind[:1], gem.Power))
	}
	return words
}
