package contest

import (
	"context"
	"fmt"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// An Entrant is a bot that can take any number of seats, each with its own memory.
type Entrant struct {
	Name   string
	Files  []protocol.File // a student's source, or else
	Native func() game.Bot // makes the bot for one seat, or else
	Person game.Person     // types the moves of one seat
	// TurnSteps, if above 0, lowers the level's limit on the steps of one turn.
	TurnSteps int64
}

func (e *Entrant) isSource() bool { return e.Native == nil && e.Person == nil }

// A Fixture is a match that is to be played.
type Fixture struct {
	Round int          // decides the map and the deal; from 1
	Teams [][]*Entrant // by seat: two teams of one size, or in a game for one player a team of one
	// Record asks for the replay. Public keeps from it all that a bot printed or made up.
	Record, Public bool
}

// A Result is a match that was played.
type Result struct {
	game.Match
	Forfeit *Forfeit // nil if the match was played to its end
	Longest int64    // the most steps in which any source answered a turn
}

// A Forfeit is the failure of a source that ended a match.
type Forfeit struct {
	Team, Seat int    // indexes of Fixture.Teams
	Name       string // of the seat
	Attempt    exam.Attempt
}

// A Refusal is the error for a source that does not compile.
type Refusal struct {
	Entrant    *Entrant
	Diagnostic protocol.Diagnostic // the first, or else
	Fault      *protocol.Fault     // the limit that the compiler reached
}

func (r *Refusal) Error() string {
	if r.Fault != nil {
		return r.Fault.Message
	}
	return r.Diagnostic.Message
}

// A Table plays one match after another, and keeps the workers of one match for
// the next. It serves one goroutine at a time, and must be closed.
type Table struct {
	game    *Game
	ctx     context.Context // the workers' life
	workers []loaded
}

// loaded is a worker that has compiled an entrant's source.
type loaded struct {
	entrant *Entrant
	runner  *exam.Runner
}

// Table returns a table whose workers end when ctx does.
func (g *Game) Table(ctx context.Context) *Table { return &Table{game: g, ctx: ctx} }

// Close ends the workers.
func (t *Table) Close() {
	for _, w := range t.workers {
		w.runner.Close()
	}
	t.workers = nil
}

// Admit compiles an entrant. The error is a *Refusal if its source is at fault.
func (t *Table) Admit(entrant *Entrant) error {
	if !entrant.isSource() {
		return nil
	}
	runner, err := t.game.exam.Start(t.ctx)
	if err != nil {
		return err
	}
	switch diagnostics, fault, loadErr := runner.Load(entrant.Files...); {
	case loadErr != nil:
		err = loadErr
	case fault != nil:
		err = &Refusal{Entrant: entrant, Fault: fault}
	case len(diagnostics) > 0:
		err = &Refusal{Entrant: entrant, Diagnostic: diagnostics[0]}
	default:
		t.workers = append(t.workers, loaded{entrant, runner})
		return nil
	}
	runner.Close()
	return err
}

// seat leaves the table with one worker for each seat that a source takes, and
// returns them by seat. The other seats get nil.
func (t *Table) seat(entrants []*Entrant) ([]*exam.Runner, error) {
	runners := make([]*exam.Runner, len(entrants))
	t.workers = slices.DeleteFunc(t.workers, func(w loaded) bool {
		for i, entrant := range entrants {
			if entrant == w.entrant && runners[i] == nil {
				runners[i] = w.runner
				return false
			}
		}
		w.runner.Close()
		return true
	})
	for i, entrant := range entrants {
		if entrant.isSource() && runners[i] == nil {
			if err := t.Admit(entrant); err != nil {
				return nil, err
			}
			runners[i] = t.workers[len(t.workers)-1].runner
		}
	}
	return runners, nil
}

// Play plays a match. A source that fails forfeits, which is no error.
func (t *Table) Play(f Fixture) (Result, error) {
	if !f.Public || !f.Record {
		return t.play(f, func(bot game.Bot) game.Bot { return bot })
	}
	watcher := censor{known: t.game.words}
	result, err := t.play(f, watcher.silence)
	if err != nil || !watcher.madeUp {
		return result, err
	}
	// The referee may have quoted a bot. The result stands, and the replay is
	// taken from a second match in which there is nothing to quote.
	blanker := censor{known: t.game.words, blank: true}
	again, err := t.play(f, blanker.silence)
	if result.Match = (game.Match{Scores: result.Scores}); slices.Equal(again.Scores, result.Scores) {
		result.Match = again.Match
	}
	return result, err
}

// play puts each source's bot through filter.
func (t *Table) play(f Fixture, filter func(game.Bot) game.Bot) (Result, error) {
	venue, entrants, size := t.game.venue(f.Round), slices.Concat(f.Teams...), len(f.Teams[0])
	runners, err := t.seat(entrants)
	if err != nil {
		return Result{}, err
	}
	players, seats := make([]game.Player, len(entrants)), make([]*exam.Seat, len(entrants))
	for i, entrant := range entrants {
		if players[i] = (game.Player{Name: seatName(entrants, i), Person: entrant.Person}); entrant.Native != nil {
			players[i].Bot = entrant.Native()
		} else if entrant.isSource() {
			seats[i] = runners[i].Sit(venue, f.Round, i, entrant.TurnSteps)
			players[i].Bot = filter(seats[i].Play)
		}
	}
	var result Result
	result.Match, err = venue.Play(f.Round, slices.Collect(slices.Chunk(players, size)), f.Record)
	for i, seat := range seats {
		if seat == nil {
			continue
		}
		if seat.Err() != nil {
			return Result{}, seat.Err()
		}
		if result.Longest = max(result.Longest, seat.Longest); seat.Fault != nil {
			result.Forfeit = &Forfeit{Team: i / size, Seat: i % size, Name: players[i].Name, Attempt: seat.Attempt}
		}
	}
	return result, err
}

// seatName numbers the seats of an entrant that has several.
func seatName(entrants []*Entrant, seat int) string {
	entrant, number, all := entrants[seat], 0, 0
	for i, other := range entrants {
		if other == entrant {
			if all++; i == seat {
				number = all
			}
		}
	}
	if all == 1 {
		return entrant.Name
	}
	return fmt.Sprint(entrant.Name, " #", number)
}
