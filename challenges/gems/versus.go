package gems

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/gems"
)

var teamNames = [2]string{gems.Red, gems.Blue}

// builtinBots returns the bots for any seat. They have no memory, so seats can share them.
func (k kit) builtinBots() map[string]func() game.Bot {
	bots := map[string]func() game.Bot{}
	for name, play := range k.bots() {
		bots[name] = func() game.Bot {
			return func(view, action any) (string, error) {
				*action.(*gems.Action) = play(view.(gems.View))
				return "", nil
			}
		}
	}
	return bots
}

func (k kit) setupVersus(settings game.Settings) (game.Versus, error) {
	a, err := k.newArena(settings)
	if err != nil {
		return game.Versus{}, err
	}
	return game.Versus{Teams: teamNames, TeamSize: len(a.Opponents), MaxTeamSize: maxTeamSize, Play: a.versus}, nil
}

// versus plays one match between two teams. Whatever the level's goal, the team with more bases wins.
func (a *arena) versus(seed uint64, teams [2][]game.Player, record bool) (game.Match, error) {
	t, players := a.dealVersus(seed, teams)
	var recording *recorder
	if record || t.person != nil {
		recording = newRecorder(t, goal{Lead: 1})
	}
	for !t.Over() {
		m, err := t.play(players[t.Next()])
		if err != nil {
			recording.stop(m)
			why := fmt.Sprintf("turn %d: %s", m.turn, t.stopped(m.seat))
			return game.Match{Mark: game.Mark{Why: why}, Board: t.versusBoard(m.turn), Printed: m.printed, Replay: recording.result()}, err
		}
		recording.add(m)
	}
	red, blue := t.Held(gems.Red), t.Held(gems.Blue)
	why := fmt.Sprintf("After turn %d red held %s, and blue %d.", t.Turns, english.Count(red, "base"), blue)
	return game.Match{Mark: game.Mark{Why: why}, Board: t.versusBoard(t.Turns), Replay: recording.result(), Scores: []int{red, blue}}, nil
}

// dealVersus sets up a match between two teams, and returns their bots by seat.
func (a *arena) dealVersus(seed uint64, teams [2][]game.Player) (*table, []game.Bot) {
	dice := rand.New(rand.NewPCG(seed, 0))
	t := &table{Match: a.rules.NewMatch(dice, len(a.garrisons[0]), len(a.garrisons), len(teams[0]), a.Turns), student: nobody}
	t.bots = make([]bot, len(t.Seats))
	var players []game.Bot
	for i, seat := range t.Seats {
		waiting := &teams[slices.Index(teamNames[:], seat.Team)]
		t.names, players = append(t.names, (*waiting)[0].Name), append(players, (*waiting)[0].Bot)
		if ask := (*waiting)[0].Person; ask != nil {
			t.student = i
			t.seatPerson(ask, goal{Lead: 1})
		}
		*waiting = (*waiting)[1:]
	}
	a.garrison(t, dice, gems.Blue)
	t.shareBases()
	return t, players
}

// shareBases splits the bases that a level gives to the enemy evenly between
// the teams, strongest first: red, blue, blue, red. An odd one out is emptied.
func (t *table) shareBases() {
	var held []*gems.Base
	for _, row := range t.Bases {
		for x := range row {
			if row[x].Team != gems.Unowned {
				held = append(held, &row[x])
			}
		}
	}
	slices.SortStableFunc(held, func(a, b *gems.Base) int {
		return cmp.Compare(t.Rules.CombinedPower(b.Gems), t.Rules.CombinedPower(a.Gems))
	})
	for i, base := range held {
		base.Team = teamNames[(i+1)/2%2]
	}
	if len(held)%2 == 1 {
		*held[len(held)-1] = gems.Base{}
	}
}

// versusBoard pictures the match from neither team's side.
func (t *table) versusBoard(turn int) []string {
	grid := t.grid(func(x, y int) string {
		if slices.ContainsFunc(t.Seats, func(seat gems.Seat) bool { return seat.X == x && seat.Y == y }) {
			return "@"
		}
		return ""
	})
	return slices.Concat([]string{fmt.Sprintf("turn %d of %d", turn, t.Turns)}, grid,
		[]string{"R7 red base of power 7, B7 blue, . unowned; @ a player"})
}

// stopped says that a seat without a built-in bot has ended the match.
func (t *table) stopped(seat int) string {
	switch {
	case seat != t.student:
		return t.names[seat] + " gave no action"
	case t.person != nil:
		return game.ErrQuit.Error()
	}
	return "your bot gave no action"
}

// signed returns what a move printed. Between two teams, each line says whose it is.
// A print can show a hand, so that of a seat which is not open is left out.
func (t *table) signed(m move) string {
	if m.seat == t.student {
		return m.printed
	} else if !t.open(m.seat) {
		return ""
	}
	var text strings.Builder
	for line := range strings.Lines(m.printed) {
		fmt.Fprintf(&text, "%s: %s\n", t.names[m.seat], strings.TrimSuffix(line, "\n"))
	}
	return text.String()
}
