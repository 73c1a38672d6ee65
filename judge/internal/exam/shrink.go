package exam

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/shrink"
)

// The budget for shrinking one failure. It is counted, not timed, so that a
// counterexample is the same on every machine.
const (
	shrinkAttempts = 500
	shrinkSteps    = 2_000_000
	shrinkDraws    = 1_000_000 // made by a generator, whether their cases are tried or not
	longTape       = 50_000
)

// Shrink returns a failed attempt on as small a generated case as it can find.
// The smaller case fails in the same way: a panic stays a panic.
// One that a search found has been shrunk already.
func (r *Runner) Shrink(failed Attempt) (Attempt, error) {
	if failed.Case.Found {
		return failed, nil
	}
	return r.shrink(failed, func(Attempt) (bool, error) { return true, nil })
}

// shrink asks accept about each smaller case that fails.
func (r *Runner) shrink(failed Attempt, accept func(Attempt) (bool, error)) (Attempt, error) {
	if !failed.Case.Generated() || failed.Passed() || failed.ending() == protocol.TimeLimit || failed.ending() == protocol.JudgeError {
		return failed, nil
	}
	s := &shrinking{runner: r, original: failed, best: failed, accept: accept, limit: r.Patience(), tried: map[string]bool{}}
	s.bestCall = r.exam.Call(failed.Case)
	if !failed.Costly() {
		s.limit = max(s.limit, 2*failed.Steps)
	}
	shrink.Tape(failed.Case.tape, s)
	if s.err != nil || s.best.Case == failed.Case || s.best.ending() != protocol.StepLimit {
		return s.best, s.err
	}
	// The search ran out of patience, not of steps. See how the case really ends.
	confirmed, err := r.Try(s.best.Case)
	if err != nil || confirmed.ending() != failed.ending() {
		return failed, err
	}
	return confirmed, nil
}

// A shrinking is a shrink.Subject.
type shrinking struct {
	runner         *Runner
	original, best Attempt
	accept         func(Attempt) (bool, error)
	limit          int64 // on the steps of each attempt

	made     *Case
	bestCall string
	tried    map[string]bool // the calls that have been tried

	attempts, draws int
	steps           int64
	err             error
}

func (s *shrinking) Spent() bool {
	// A long input gets more, since it takes some halving before attempts are cheap.
	length := min(len(s.original.Case.tape), longTape)
	return s.err != nil || s.attempts >= shrinkAttempts ||
		s.steps >= int64(shrinkSteps+200*length) || s.draws >= shrinkDraws+100*length
}

// usable reports whether err is nil. A case on which the level's own Go fails is
// passed over, but is costly.
func (s *shrinking) usable(err error) bool {
	if isLevelFault(err) {
		s.steps += shrinkSteps / 20
	} else if err != nil {
		s.err = err
	}
	return err == nil
}

func (s *shrinking) Make(tape []uint64) ([]uint64, bool) {
	from := s.original.Case
	made, err := from.maker.make(s.runner.ctx, []inputs.Recipe{{Tape: tape}})
	if len(made) == 0 {
		s.draws += callCost + 20*len(tape)
		if !isLevelFault(err) {
			s.err = err
		}
		return nil, false
	}
	s.draws += int(made[0].Cost) / 2
	s.made = &Case{Args: made[0].Args, group: from.group, seed: from.seed, tape: made[0].Tape, maker: from.maker, Found: from.Found}
	s.made.usualSchedule = !s.original.Rescheduled()
	return made[0].Tape, true
}

func (s *shrinking) Fails() bool {
	call := s.runner.exam.Call(s.made)
	if call == s.bestCall {
		return true // fewer draws for the same case
	}
	// Fewer draws do not always make a smaller case.
	if s.tried[call] || s.made.Size() > s.best.Case.Size() {
		return false
	}
	s.tried[call] = true
	s.attempts++
	if !s.usable(s.runner.exam.solve(s.runner.ctx, s.made)) {
		return false
	}
	attempt, err := s.runner.TryWithin(s.made, s.limit)
	s.steps += attempt.Cost() + s.made.Steps
	alike := attempt.endsLike(s.original) || s.original.Costly() && attempt.ending() == protocol.StepLimit
	if !s.usable(err) || attempt.Passed() || !alike {
		return false
	}
	if accepted, err := s.accept(attempt); !s.usable(err) || !accepted {
		return false
	}
	s.best, s.bestCall = attempt, call
	return true
}
