package gems

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/reference/gems"
)

// A table is a match with a bot in every seat but the student's.
type table struct {
	*gems.Match
	student int      // a seat
	names   []string // by seat
	bots    []bot    // by seat
}

func (t *table) team() string { return t.Seats[t.student].Team }

// playOut finishes the match with a built-in bot in the student's seat.
func (t *table) playOut(substitute bot) *table {
	t.bots[t.student] = substitute
	for !t.Over() {
		_ = t.Act(t.bots[t.Next()](t.View())) // an illegal action only wastes the turn
	}
	return t
}

// needed is the standing that reaches the goal.
func (g goal) needed() int { return g.Bases + g.Lead }

// standing is the number that the goal is about.
func (g goal) standing(t *table) int {
	if g.Bases > 0 {
		return t.Held(t.team())
	}
	return t.Lead(t.team())
}

// A yardstick is a deal, with the standings that an idle bot and the par bot
// reach on it from the student's seat.
type yardstick struct {
	seed      uint64
	idle, par int
}

// maxDeals bounds the search for a fair deal.
const maxDeals = 12

// fairDeal looks for a deal on which doing nothing misses the goal and the par
// bot reaches it, so that luck alone neither wins nor loses a match. A goal that
// is beyond the par bot stands all the same.
func (a *arena) fairDeal(seed uint64) (yardstick, error) {
	par, _ := botNamed(a.Par, a.rules)
	seeds := rand.NewPCG(seed, 1)
	var found yardstick
	err := errors.New("a bot that does nothing reaches the goal: raise the goal, or weaken the allies")
	for range maxDeals {
		y := yardstick{seed: seeds.Uint64()}
		if y.idle = a.Goal.standing(a.deal(y.seed).playOut(idle)); y.idle >= a.Goal.needed() {
			continue
		}
		if y.par = a.Goal.standing(a.deal(y.seed).playOut(par)); y.par >= a.Goal.needed() {
			return y, nil
		}
		found, err = y, nil
	}
	return found, err
}

// share is full for a standing that reaches the goal. Otherwise it is how far
// the standing has come from the idle bot's towards par.
func (y yardstick) share(standing, needed int) int {
	if standing >= needed {
		return game.Full
	}
	return max(0, game.Full*(standing-y.idle)/(max(y.par, needed)-y.idle))
}

// referee plays one match of the student's bot. Its deciding moment is the
// bot's first illegal action, or else the end.
func (a *arena) referee(seed uint64, student game.Bot, record bool) (game.Match, error) {
	y, err := a.fairDeal(seed)
	if err != nil {
		return game.Match{}, err
	}
	t := a.deal(y.seed)
	var result game.Match
	var film *recorder
	if record {
		film = newRecorder(t, a.Goal)
		result.Replay = film.replay
	}
	var illegal []string
	for !t.Over() {
		m := move{turn: t.Turn, seat: t.Next(), before: t.Seats[t.Next()].Player}
		m.owner = t.Bases[m.before.Y][m.before.X].Team
		if m.seat != t.student {
			m.action = t.bots[m.seat](t.View())
		} else if m.printed, err = student(t.View(), &m.action); err != nil {
			film.stop(m)
			result.Why = fmt.Sprintf("turn %d: your bot gave no action", m.turn)
			result.Board, result.Printed = t.board(m.turn), m.printed
			return result, err
		}
		m.illegal = t.Act(m.action)
		film.add(m)
		if m.seat == t.student && len(illegal) == 0 {
			result.Printed = m.printed
		}
		if m.seat == t.student && m.illegal != nil {
			if illegal = append(illegal, fmt.Sprintf("turn %d: %v", m.turn, m.illegal)); len(illegal) == 1 {
				result.Board = t.board(m.turn)
			}
		}
	}
	if len(illegal) == 0 {
		result.Board = t.board(t.Turns)
	}
	result.Mark = game.Mark{Share: y.share(a.Goal.standing(t), a.Goal.needed()), Why: a.explain(t, y, illegal)}
	return result, nil
}

// A move is one action of one player, as the referee saw it.
type move struct {
	turn, seat int
	before     gems.Player
	owner      string // of the player's tile, before the action
	action     gems.Action
	illegal    error
	printed    string
}

// explain says how the match ended, and what the bot did against the rules.
func (a *arena) explain(t *table, y yardstick, illegal []string) string {
	mine, theirs := t.Held(t.team()), t.Held(gems.Enemy(t.team()))
	var why string
	if a.Goal.Bases > 0 {
		why = fmt.Sprintf("after turn %d you held %s; the goal is %d, and the reference bot held %d",
			t.Turns, plural(mine, "base"), a.Goal.Bases, y.par)
	} else {
		why = fmt.Sprintf("after turn %d your team held %s and the enemy %d; the goal is a lead of %d, and the reference bot's lead was %d",
			t.Turns, plural(mine, "base"), theirs, a.Goal.Lead, y.par)
	}
	if len(illegal) > 0 {
		why = fmt.Sprintf("%s\nillegal actions wasted %s; %s", illegal[0], plural(len(illegal), "turn"), why)
	}
	return why
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
