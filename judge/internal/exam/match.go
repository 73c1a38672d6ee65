package exam

import (
	"cmp"
	"errors"
	"reflect"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

func (r *reader) readReferee(group levels.Group) game.Referee {
	level := r.Level
	referee, err := r.arena.Setup(func(into any) error {
		return r.join([]error{level.Game.Decode(into), group.Game.Decode(into)})
	})
	if err != nil {
		r.refuse(cmp.Or(group.Game.Pos(), level.Game.Pos()), err, level.Game, group.Game)
	}
	return referee
}

// TurnSteps returns the most steps of a match that one turn may take. It is why
// an endless loop need not be sat out for the length of a whole match.
func (e *Exam) TurnSteps() int64 {
	const least, share = 5_000_000, 10
	return min(e.Limits.Steps, max(least, e.Limits.Steps/share))
}

// errStopped tells a referee that the bot has given no answer.
var errStopped = errors.New("the bot stopped")

// Record plays a match, and returns it with its replay.
func (r *Runner) Record(c *Case) (game.Match, error) {
	_, match, err := r.play(c, r.exam.Limits.Steps, true)
	return match, err
}

// A player is the loaded source as a referee's bot.
type player struct {
	*Runner
	Attempt
	limit int64
	err   error // not the bot's fault
}

func (r *Runner) play(c *Case, steps int64, record bool) (Attempt, game.Match, error) {
	e := r.exam
	p := player{Runner: r, Attempt: Attempt{Case: c}, limit: steps}
	var match game.Match
	var err error
	panicked := guard(func() { match, err = c.group.referee(e.hash(c.group.Name, "match", c.number), p.turn, record) })
	switch {
	case p.err != nil:
		return p.Attempt, match, p.err
	case panicked != nil || err != nil && p.Fault == nil:
		return p.Attempt, match, e.fault(c.group.Pos, "the referee fails in %s: %v", e.Call(c), cmp.Or(panicked, err))
	case p.Fault != nil:
		match.Mark = game.Mark{Why: p.Fault.Message}
	default:
		p.Output = match.Printed
		p.Mark = game.Mark{Share: max(0, min(match.Share, game.Full)), Why: match.Why}
	}
	p.Board = match.Board
	return p.Attempt, match, nil
}

// turn is a game.Bot.
func (p *player) turn(view, commands any) (string, error) {
	const kept = 2 << 10 // of what is printed in a turn
	e := p.exam
	outcome, err := p.worker.Call(worker.Call{
		Func: e.entry, Args: []value.Value{value.Of(reflect.Indirect(reflect.ValueOf(view)))},
		Seed: p.Case.chance, Resume: p.Turn > 0,
		Limits: e.workerLimits(max(1, min(p.limit-p.Steps, e.TurnSteps()))),
	})
	p.Turn++
	p.Steps += outcome.Steps
	p.Fault, p.Output = outcome.Fault, outcome.Output
	var answer Answer
	if p.err = err; err == nil && p.Fault == nil {
		answer, p.err = e.answer(outcome)
	}
	printed := value.Cut(outcome.Output, 0, kept)
	if answer == nil {
		return printed, errStopped
	}
	into := reflect.ValueOf(commands).Elem()
	into.Set(answer[0].Reflect(into.Type()))
	return printed, nil
}
