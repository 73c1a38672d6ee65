package gems

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/gems"
)

// called returns a player's name, and which side they are on.
func (t *table) called(seat int) string {
	name, team := t.names[seat], t.Seats[seat].Team
	switch {
	case seat == t.student:
		return name
	case t.student == nobody:
		return fmt.Sprintf("%s (%s)", name, team)
	case team == t.team():
		return name + " (ally)"
	}
	return name + " (opponent)"
}

// words tells a move that has just been played. They give away nothing of a hand that is not open.
func (t *table) words(m move) string {
	does := func(verb, rest string) string {
		if m.seat != t.student {
			verb += "s"
		}
		return t.called(m.seat) + " " + verb + rest
	}
	stack := gems.Describe(m.action.Gems)
	switch do := m.action.Do; {
	case m.illegal != nil && t.open(m.seat):
		return does("attempt", fmt.Sprint(" an illegal action: ", m.illegal))
	case m.illegal != nil:
		return does("attempt", " an illegal action")
	case do == "walk":
		return does(do, " "+m.action.Direction)
	case do == "dig" && t.open(m.seat):
		return does(do, " up "+dug(m.before, t.Seats[m.seat]))
	case do == "bomb" && t.owner(m) == gems.Unowned:
		return does(do, fmt.Sprintf(" %s empty with power %d", m.place(), m.action.Power))
	case do == "bomb":
		return does(do, fmt.Sprintf(" %s with power %d", m.place(), m.action.Power))
	case do == "deploy" && m.owner == m.before.Team:
		return does("add", fmt.Sprintf(" %s to %s", stack, m.place()))
	case do == "deploy":
		return does("take", fmt.Sprintf(" %s with %s", m.place(), stack))
	}
	return does(m.action.Do, "")
}

// events picks out what matters in a move: the student's own deploys, bombs and
// levels, the loss of a base, and the illegal actions of open seats.
func (t *table) events(m move) (events []string) {
	lost := m.owner != gems.Unowned && t.owner(m) != m.owner
	own := m.seat == t.student
	switch {
	case m.illegal != nil && t.open(m.seat), lost && t.student == nobody, own && (m.action.Do == "deploy" || m.action.Do == "bomb"):
		events = append(events, t.words(m))
	case lost && m.owner == t.team():
		events = append(events, fmt.Sprintf("your team loses %s to %s", m.place(), t.names[m.seat]))
	}
	if level := t.Seats[m.seat].Level; own && level > m.before.Level {
		events = append(events, fmt.Sprint("you reach level ", level))
	}
	return events
}

// dug names what a dig has added to a seat.
func dug(before, after gems.Seat) string {
	switch {
	case !slices.Equal(before.Hand, after.Hand):
		gem := after.Hand[len(after.Hand)-1]
		return fmt.Sprint(gem.Kind, " ", gem.Power)
	case !slices.Equal(before.Bombs, after.Bombs):
		return fmt.Sprint("bomb ", after.Bombs[len(after.Bombs)-1])
	}
	return "something too weak for a full hand"
}

// side names a team, and says whether it is the student's, or else who plays for it.
func (t *table) side(team string) string {
	switch {
	case t.student == nobody:
		var players []string
		for i, seat := range t.Seats {
			if seat.Team == team {
				players = append(players, t.names[i])
			}
		}
		return fmt.Sprintf("%s (%s)", team, strings.Join(players, ", "))
	case team == t.team():
		return team + " (your team)"
	}
	return team + " (opponents)"
}

// outcome says who has won a match that is over, unless there was nobody to beat.
func (t *table) outcome() string {
	winner := gems.Red
	if t.Lead(winner) < 0 {
		winner = gems.Blue
	}
	switch most, least := t.Held(winner), t.Held(gems.Enemy(winner)); {
	case t.alone:
		return ""
	case most == least:
		return fmt.Sprintf("A draw, with %s each", english.Count(most, "base"))
	default:
		return fmt.Sprintf("A win for %s, by %s to %d", t.side(winner), english.Count(most, "base"), least)
	}
}
