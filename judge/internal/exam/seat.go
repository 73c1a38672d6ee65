package exam

import (
	"fmt"
	"reflect"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A bot can be slow in few steps, by returning a huge answer or by keeping a
// library busy in every turn. These limits on a whole match keep it from holding
// up those that it plays against.
const (
	maxCommandValues = 1 << 20 // fifty times what a gem bot has any use for
	timesOfATurn     = 3       // the level's time for one call, in which all a match's steps fit
)

// A Seat is a Runner's source as a bot in one match.
type Seat struct {
	player
	// Longest is the most steps that it took for a turn in which it answered.
	Longest int64

	versus bool
	values int // in its commands so far
	spent  time.Duration
}

// Sit starts the loaded source afresh. Its random source depends only on the deal
// and on the number of the seat. A turnSteps above 0 lowers the limit for one turn.
func (r *Runner) Sit(v Venue, deal, seat int, turnSteps int64) *Seat {
	e := r.exam
	s := &Seat{player: player{runner: r, limit: e.Limits.Steps, turnLimit: e.callSteps()}, versus: v.Versus != nil}
	s.Case = &Case{group: v.Group, seed: e.hash(v.Name, fmt.Sprint("seat ", seat), deal)}
	if turnSteps > 0 {
		s.turnLimit = min(s.turnLimit, turnSteps)
	}
	return s
}

// Play is a game.Bot. Once it has failed, either Err or Fault says why.
func (s *Seat) Play(view, commands any) (string, error) {
	before, start := s.Steps, time.Now()
	printed, err := s.turn(view, commands)
	if err != nil {
		return printed, err
	}
	s.Longest = max(s.Longest, s.Steps-before)
	s.values += countValues(reflect.ValueOf(commands).Elem())
	s.spent += time.Since(start)
	switch patience := timesOfATurn * s.runner.exam.Limits.Time; {
	case s.versus && s.values > maxCommandValues:
		s.Fault = &protocol.Fault{Kind: protocol.OutputLimit, Cause: protocol.AnswerTooLarge, Message: "the bot's answers are far too large"}
	case s.versus && s.spent > patience:
		s.Fault = &protocol.Fault{Kind: protocol.TimeLimit, Cause: protocol.TooSlow, Message: fmt.Sprintf("the bot's turns have taken more than %v in all", patience)}
	default:
		return printed, nil
	}
	return printed, errStopped
}

// Err is what stopped the bot, if that was no fault of its own.
func (s *Seat) Err() error { return s.err }

// countValues measures commands, which hold no maps or pointers.
func countValues(v reflect.Value) int {
	const bytesPerValue = 64
	n := 1
	switch v.Kind() {
	case reflect.String:
		n += v.Len() / bytesPerValue
	case reflect.Struct:
		for i := range v.NumField() {
			n += countValues(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			n += countValues(v.Index(i))
		}
	}
	return n
}
