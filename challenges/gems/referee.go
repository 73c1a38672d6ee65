package gems

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/reference/gems"
)

// A table is a match with its players. In a level's own match every seat but the
// student's has a built-in bot.
type table struct {
	*gems.Match
	student int      // the seat of "you", or nobody
	alone   bool     // the opponents are idle, so they are not shown
	names   []string // by seat; no two are alike
	person  *person  // in the student's seat; nil if a bot is there
	bots    []bot    // by seat; nil where play is given the bot
}

// nobody is the student's seat in a match between two teams of any bots.
const nobody = -1

func (t *table) team() string { return t.Seats[t.student].Team }

// open reports whether whoever watches the match may see a seat's hand.
func (t *table) open(seat int) bool { return t.student == nobody || seat == t.student }

func (t *table) absent(seat int) bool { return t.alone && t.Seats[seat].Team != t.team() }

// owner returns the team that now holds the tile of a move.
func (t *table) owner(m move) string { return t.Bases[m.before.Y][m.before.X].Team }

// playOut finishes the match with a built-in bot in the student's seat.
func (t *table) playOut(substitute bot) *table { return t.playUntil(t.Turns, substitute) }

func (t *table) playUntil(lastTurn int, substitute bot) *table {
	t.bots[t.student] = substitute
	for t.Turn <= lastTurn {
		_ = t.Act(t.bots[t.Next()](t.View())) // an illegal action only wastes the turn
	}
	return t
}

// needed is the standing that reaches the goal.
func (g goal) needed() int { return g.Bases + g.Lead }

// describe says what the goal asks for in a match of so many turns.
func (g goal) describe(turns int) string {
	if g.Bases > 0 {
		return fmt.Sprintf("hold %s after turn %d", english.Count(g.Bases, "base"), turns)
	}
	return fmt.Sprintf("lead by %s after turn %d", english.Count(g.Lead, "base"), turns)
}

// standing is the number that the goal is about.
func (g goal) standing(t *table) int {
	if g.Bases > 0 {
		return t.Held(t.team())
	}
	return t.Lead(t.team())
}

// A baseline is a deal, with the standings that an idle bot and the par bot
// reach on it from the student's seat.
type baseline struct {
	seed      uint64
	idle, par int
}

// maxDeals bounds the search for a fair deal.
const maxDeals = 12

// fairDeal looks for a deal on which doing nothing misses the goal, and the par
// bot reaches it with a quarter of the turns to spare, so that luck alone neither
// wins nor loses a match. Failing that, it takes the deal that suits par best: a
// goal that the par bot cannot reach still applies.
func (a *arena) fairDeal(seed uint64) (baseline, error) {
	par, _ := botNamed(a.Par, a.rules)
	seeds, needed := rand.NewPCG(seed, 1), a.Goal.needed()
	var others []baseline
	for range maxDeals {
		y := baseline{seed: seeds.Uint64()}
		if y.idle = a.Goal.standing(a.deal(y.seed).playOut(idle)); y.idle >= needed {
			continue
		}
		t := a.deal(y.seed)
		early := a.Goal.standing(t.playUntil(a.Turns*3/4, par))
		if y.par = a.Goal.standing(t.playOut(par)); min(early, y.par) >= needed {
			return y, nil
		}
		others = append(others, y)
	}
	if len(others) == 0 {
		return baseline{}, errors.New("a bot that does nothing reaches the goal: raise the goal, or weaken the allies")
	}
	return slices.MaxFunc(others, func(a, b baseline) int { return a.par - b.par }), nil
}

// share is full for a standing that reaches the goal. Otherwise it is how far
// the standing has come from the idle bot's towards par.
func (y baseline) share(standing, needed int) int {
	if standing >= needed {
		return game.Full
	}
	return max(0, game.Full*(standing-y.idle)/(max(y.par, needed)-y.idle))
}

// referee plays one match of the student's bot.
func (a *arena) referee(seed uint64, student game.Bot, record bool) (game.Match, error) {
	return a.judge(seed, game.Player{Bot: student}, record)
}

// judge plays one match with a bot or a person in the student's seat.
func (a *arena) judge(seed uint64, student game.Player, record bool) (game.Match, error) {
	y, err := a.fairDeal(seed)
	if err != nil {
		return game.Match{}, err
	}
	t := a.deal(y.seed)
	t.seatPerson(student.Person, a.Goal)
	var recording *recorder
	if record {
		recording = newRecorder(t, a.Goal)
	}
	notes := notebook{legal: map[string]int{}}
	for !t.Over() {
		m, err := t.play(student.Bot)
		if err != nil {
			recording.stop(m)
			why := fmt.Sprintf("turn %d: %s", m.turn, t.stopped(m.seat))
			return game.Match{Mark: game.Mark{Why: why}, Board: t.board(m.turn), Printed: m.printed, Replay: recording.result()}, err
		}
		recording.add(m)
		notes.add(t, m)
	}
	mark := game.Mark{Share: y.share(a.Goal.standing(t), a.Goal.needed()), Why: notes.explain(t, a.Goal, y)}
	scores := []int{a.Goal.standing(t)}
	return game.Match{Mark: mark, Board: notes.board, Printed: notes.printed, Replay: recording.result(), Scores: scores}, nil
}

// play asks the next player for an action, and plays it.
func (t *table) play(student game.Bot) (m move, err error) {
	m = move{turn: t.Turn, seat: t.Next(), before: t.Seats[t.Next()]}
	m.before.Hand, m.before.Bombs = slices.Clone(m.before.Hand), slices.Clone(m.before.Bombs)
	m.owner = t.owner(m)
	switch {
	case t.bots[m.seat] != nil:
		m.action = t.bots[m.seat](t.View())
		m.illegal = t.Act(m.action)
	case t.person != nil && m.seat == t.student:
		m.action, err = t.person.move()
	default:
		if m.printed, err = student(t.View(), &m.action); err == nil {
			m.illegal = t.Act(m.action)
		}
	}
	if err == nil && t.person != nil {
		err = t.person.hear(m)
	}
	return m, err
}

// A move is one action of one player, as the referee saw it.
type move struct {
	turn, seat int
	before     gems.Seat
	owner      string // of the player's tile, before the action
	action     gems.Action
	illegal    error
	printed    string
}

func (m move) place() string { return fmt.Sprintf("x=%d, y=%d", m.before.X, m.before.Y) }
