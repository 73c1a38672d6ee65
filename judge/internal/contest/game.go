// Package contest plays bots against each other, in the game of a level.
//
// Each seat that a student's source takes has a worker of its own, which is
// never given anyone else's source and is shown only that seat's view.
package contest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/exam"
)

// A Game is a level's game, open to any bots. It is safe for concurrent use.
type Game struct {
	// Versus is nil in a game for one player.
	Versus *game.Versus

	exam   *exam.Exam
	venues []exam.Venue // in the order in which rounds take them
	words  map[string]bool
}

// New opens the game of the group with the given name. Without one, the rounds
// take the visible groups in turn, starting with the last, which is the hardest.
func New(e *exam.Exam, group string) (*Game, error) {
	venues, err := e.Venues()
	if err != nil {
		return nil, err
	}
	if len(venues) == 0 {
		return nil, fmt.Errorf("%s is not a game, so no bots can play it", e.Level.ID)
	}
	var names []string
	var chosen []exam.Venue
	for _, v := range venues {
		names = append(names, strconv.Quote(v.Name))
		if group == "" && !v.Hidden || strings.EqualFold(group, v.Name) {
			chosen = append(chosen, v)
		}
	}
	switch {
	case chosen == nil && group == "":
		return nil, fmt.Errorf("every group of %s is hidden; to play on its maps all the same, name one with --group: %s", e.Level.ID, strings.Join(names, ", "))
	case chosen == nil:
		return nil, fmt.Errorf("%s has no group %q; its groups are %s", e.Level.ID, group, strings.Join(names, ", "))
	}
	slices.Reverse(chosen)
	return &Game{Versus: chosen[0].Versus, exam: e, venues: chosen, words: wordsIn(e.GameText())}, nil
}

// venue returns where a round is played. Rounds count from 1.
func (g *Game) venue(round int) exam.Venue { return g.venues[(round-1)%len(g.venues)] }

// Group returns the name of the group whose map a round is played on.
func (g *Game) Group(round int) string { return g.venue(round).Name }

// Bots returns the names of the built-in bots, sorted.
func (g *Game) Bots() []string { return slices.Sorted(maps.Keys(g.venues[0].Bots)) }

// Builtin returns the built-in bot with a name, in any letter case.
func (g *Game) Builtin(name string) (*Entrant, error) {
	name, bots := strings.ToLower(strings.TrimSpace(name)), g.Bots()
	if start, ok := g.venues[0].Bots[name]; ok {
		return &Entrant{Name: name, Native: start}, nil
	}
	known := fmt.Sprintf("The built-in bots of %s are %s", g.exam.Level.ID, strings.Join(bots, ", "))
	if nearest, ok := suggest.Nearest(name, bots); ok {
		return nil, fmt.Errorf("there is no built-in bot %q; did you mean %q?\n%s", name, nearest, known)
	}
	return nil, fmt.Errorf("there is no built-in bot %q\n%s", name, known)
}

// CheckSeats refuses a size of team that the game does not have.
func (g *Game) CheckSeats(seats int) error {
	switch id := g.exam.Level.ID; {
	case g.Versus == nil && seats != 1:
		return fmt.Errorf("%s is a game for one player, so it has no teams; leave out --seats", id)
	case g.Versus != nil && (seats < 1 || seats > g.Versus.MaxTeamSize):
		return fmt.Errorf("a team of %s has 1 to %d seats, not %d", id, g.Versus.MaxTeamSize, seats)
	}
	return nil
}
