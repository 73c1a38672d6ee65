package exam

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// errStopped tells a referee that the bot has given no answer.
var errStopped = errors.New("the bot stopped")

// Record plays a match, and returns it with its replay, which names the group and the match.
func (r *Runner) Record(c *Case) (game.Match, Attempt, error) {
	p := player{runner: r, limit: r.exam.Limits.Steps, turnLimit: r.exam.callSteps()}
	match, err := p.play(c, true)
	if err == nil {
		match.Replay.Name = c.group.Name + ", " + r.exam.Call(c)
	}
	return match, p.Attempt, err
}

// A player is the loaded source as a referee's bot, for one match.
type player struct {
	runner *Runner
	Attempt
	limit, turnLimit int64
	err              error // not the bot's fault
}

func (p *player) play(c *Case, record bool) (game.Match, error) {
	return p.playAs(p.turn, c, record)
}

// playAs is play with a bot that calls p.turn.
func (p *player) playAs(bot game.Bot, c *Case, record bool) (match game.Match, err error) {
	e := p.runner.exam
	p.Case = c
	panicked := guard(func() { match, err = c.group.referee(e.hash(c.group.Name, "match", c.number), bot, record) })
	switch {
	case p.err != nil:
		return match, p.err
	case panicked != nil || err != nil && p.Fault == nil:
		return match, e.fault(c.group.Pos, "the referee fails in %s: %v", e.Call(c), cmp.Or(panicked, err))
	case p.Fault != nil:
		match.Mark = game.Mark{Why: p.Fault.Message}
	default:
		p.Output = match.Printed
		p.Mark = game.Mark{Share: max(0, min(match.Share, game.Full)), Why: match.Why}
	}
	p.Board = match.Board
	return match, nil
}

// request returns the call for the next turn.
func (p *player) request(view any) protocol.Call {
	call := p.runner.exam.request(p.Case)
	call.Args, call.Resume = []value.Value{value.Of(reflect.Indirect(reflect.ValueOf(view)))}, p.Turn > 0
	call.FindRaces, call.Limits.Steps = !p.runner.exam.Allows(Races), min(p.limit-p.Steps, p.turnLimit)
	return call
}

// turn is a game.Bot.
func (p *player) turn(view, commands any) (string, error) {
	const kept = 2 << 10 // of what is printed in a turn
	e, left := p.runner.exam, p.limit-p.Steps
	call := p.request(view)
	outcome, err := p.runner.call(call, call.Limits.Steps)
	p.Turn++
	p.Steps += outcome.Steps
	p.Fault, p.Output, p.Goroutines = outcome.Fault, outcome.Output, outcome.Goroutines
	if p.Goroutines.Race != nil {
		p.Fault = p.failures()[0].Fault
	}
	if p.ending() == protocol.StepLimit && left < p.turnLimit {
		p.Fault.Cause = protocol.MatchSteps
		p.Fault.Message = fmt.Sprintf("the bot has used up the %d steps of a whole match", p.limit)
	}
	var answer Answer
	if p.err = err; err == nil && p.Fault == nil {
		answer, p.err = e.answer(outcome)
	}
	printed := value.Abridge(outcome.Output, kept)
	if answer == nil {
		return printed, errStopped
	}
	into := reflect.ValueOf(commands).Elem()
	into.Set(answer[0].Reflect(into.Type()))
	return printed, nil
}

// HasMatches reports whether the level's cases are matches, which Record can play.
func (e *Exam) HasMatches() bool {
	return slices.ContainsFunc(e.Groups, func(g *Group) bool { return g.referee != nil })
}
