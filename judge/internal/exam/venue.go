package exam

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges"
	"github.com/judge/judge/challenges/game"
)

// A Venue is the game of one group, with its seats open to any bots.
type Venue struct {
	*Group
	Bots   map[string]func() game.Bot
	Versus *game.Versus // nil in a game for one player

	byHand func(seed uint64, person game.Person) (game.Match, error)
}

// Venues returns one for each group of a game level, and none for another level.
func (e *Exam) Venues() ([]Venue, error) {
	k, ok := e.Kind.(*gameKind)
	if !ok {
		return nil, nil
	}
	var venues []Venue
	for _, g := range e.Groups {
		if g.referee == nil {
			continue
		}
		v := Venue{Group: g, Bots: k.arena.Bots}
		settings := func(into any) error { return errors.Join(e.Level.Game.Decode(into), g.Game.Decode(into)) }
		v.byHand = func(seed uint64, person game.Person) (game.Match, error) {
			return k.arena.ByHand(settings, seed, person)
		}
		if k.arena.Versus != nil {
			versus, err := k.arena.Versus(settings)
			if err != nil {
				return nil, e.fault(g.Pos, "%v", err)
			}
			v.Versus = &versus
		}
		venues = append(venues, v)
	}
	return venues, nil
}

// Play referees a deal: between two teams, or for the one player of a single team.
// Its error is a fault of the level, and not one that a bot returned.
func (v Venue) Play(deal int, teams [][]game.Player, record bool) (match game.Match, err error) {
	seed := v.exam.hash(v.Name, "deal", deal)
	panicked := guard(func() {
		switch first := teams[0][0]; {
		case len(teams) == 2:
			match, err = v.Versus.Play(seed, [2][]game.Player(teams), record)
		case first.Person != nil:
			match, err = v.byHand(seed, first.Person)
		default:
			match, err = v.referee(seed, first.Bot, record)
		}
	})
	if errors.Is(err, errStopped) || errors.Is(err, game.ErrQuit) {
		err = nil
	}
	if err = errors.Join(panicked, err); err != nil {
		return match, fmt.Errorf("in %q of %s: %w", v.Name, v.exam.Level.ID, err)
	}
	return match, nil
}

// GameText returns what students are told about the level's game: its statement and all its given types.
func (e *Exam) GameText() string {
	name, _, _ := strings.Cut(e.Level.Reference.Builtin, ".")
	games := challenges.All()
	return e.Level.Statement + "\n" + games[slices.IndexFunc(games, func(g game.Game) bool { return g.Name == name })].API
}
