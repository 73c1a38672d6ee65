package exam

import (
	"slices"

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

// A shrinking is a shrink.Planner.
type shrinking struct {
	runner         *Runner
	original, best Attempt
	accept         func(Attempt) (bool, error)
	limit          int64 // on the steps of each attempt

	made     *draft
	bestCall string
	tried    map[string]bool // the calls that have been tried

	planned []*draft // those that Make will be asked for next, unless one fails
	reach   int64    // how much work to plan, in steps

	attempts, draws int
	steps           int64
	err             error
}

// A draft is what came of a tape. It counts for nothing until it is asked for.
type draft struct {
	from  []uint64
	*Case       // nil if the tape gives none
	err   error // why not, unless it is merely not valid
	draws int

	call    string            // empty until it is needed
	solved  bool              // the reference has answered it
	outcome *protocol.Outcome // of the solution, if that has run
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

// drafts makes the cases of tapes. If the level's Go fails on one, it returns the error, and some of the drafts before that.
func (s *shrinking) drafts(tapes ...[]uint64) ([]*draft, error) {
	from, recipes := s.original.Case, make([]inputs.Recipe, len(tapes))
	for i, tape := range tapes {
		recipes[i].Tape = tape
	}
	made, valid, err := asValidated(from.maker).sift(s.runner.ctx, recipes)
	all := make([]*draft, len(made))
	for i, input := range made {
		if !slices.Contains(valid, i) {
			all[i] = emptyDraft(tapes[i], nil)
			continue
		}
		c := &Case{Args: input.Args, group: from.group, seed: from.seed, tape: input.Tape, maker: from.maker, Found: from.Found}
		c.usualSchedule = !s.original.Rescheduled()
		all[i] = &draft{from: tapes[i], Case: c, draws: int(input.Cost) / 2}
	}
	return all, err
}

func emptyDraft(tape []uint64, err error) *draft {
	return &draft{from: tape, err: err, draws: callCost + 20*len(tape)}
}

func (s *shrinking) draft(tape []uint64) *draft {
	made, err := s.drafts(tape)
	if len(made) == 0 {
		return emptyDraft(tape, err)
	}
	return made[0]
}

func (s *shrinking) Make(tape []uint64) ([]uint64, bool) {
	if len(s.planned) > 0 && slices.Equal(s.planned[0].from, tape) {
		s.made, s.planned = s.planned[0], s.planned[1:]
	} else {
		s.made, s.planned = s.draft(tape), nil
	}
	if s.draws += s.made.draws; s.made.Case != nil {
		return s.made.tape, true
	}
	if !isLevelFault(s.made.err) {
		s.err = s.made.err
	}
	return nil, false
}

// foretell reports whether a draft is known to fail or known to be of no use, with no need to try it.
func (s *shrinking) foretell(d *draft) (fails, known bool) {
	if d.call == "" {
		d.call = s.runner.exam.Call(d.Case)
	}
	if d.call == s.bestCall {
		return true, true // fewer draws for the same case
	}
	// Fewer draws do not always make a smaller case.
	return false, s.tried[d.call] || d.Size() > s.best.Case.Size()
}

func (s *shrinking) Fails() bool {
	d := s.made
	if fails, known := s.foretell(d); known {
		return fails
	}
	s.tried[d.call] = true
	s.attempts++
	if !d.solved && !s.usable(s.runner.exam.solve(s.runner.ctx, d.Case)) {
		return false
	}
	attempt, err := s.try(d)
	s.steps += attempt.Cost() + d.Steps
	alike := attempt.endsLike(s.original) || s.original.Costly() && attempt.ending() == protocol.StepLimit
	if !s.usable(err) || attempt.Passed() || !alike {
		return false
	}
	if accepted, err := s.accept(attempt); !s.usable(err) || !accepted {
		return false
	}
	s.best, s.bestCall, s.planned, s.reach = attempt, d.call, nil, 0
	return true
}

func (s *shrinking) try(d *draft) (Attempt, error) {
	if d.outcome == nil {
		return s.runner.TryWithin(d.Case, s.limit)
	}
	s.runner.noteSpeed(d.outcome)
	attempt, err := s.runner.settle(d.Case, *d.outcome, caseBudget)
	return only([]Attempt{attempt}, err)
}
