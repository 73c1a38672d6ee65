package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A case that starts goroutines runs under the usual schedule, and then under as
// many seeded ones as its budget of steps pays for.
const (
	caseBudget    = 30_000
	huntBudget    = 3_000 // for an input that a search tries
	mostSchedules = 24
)

// Rescheduled reports whether the attempt ran under another schedule than the usual one.
func (a Attempt) Rescheduled() bool { return a.schedule.Seed != 0 || len(a.schedule.Switches) > 0 }

// runCost is the work of the attempt's one call, among many, in steps.
func (a Attempt) runCost() int64 {
	const goroutineCost = 100 // beyond its steps
	return batchedCost + a.Steps + goroutineCost*int64(a.Goroutines.Started)
}

// schedules returns those under which a budget can repeat the attempt, at least one.
func (a Attempt) schedules(budget int64) []protocol.Schedule {
	all := make([]protocol.Schedule, min(max(budget/a.runCost(), 1), mostSchedules))
	for n := range all {
		all[n].Seed = max(a.Case.Reseeded(uint64(n)).seed, 1)
	}
	return all
}

// rescheduled returns the calls that repeat an attempt under other schedules.
func (e *Exam) rescheduled(first Attempt, schedules []protocol.Schedule) []protocol.Call {
	const slowdown, spinning = 4, 50_000
	calls := make([]protocol.Call, len(schedules))
	for i, schedule := range schedules {
		calls[i] = watched(e.request(first.Case))
		calls[i].Schedule, calls[i].Limits.Steps = schedule, slowdown*first.Steps+spinning
	}
	return calls
}

func (e *Exam) attemptUnder(ctx context.Context, c *Case, schedule protocol.Schedule, outcome protocol.Outcome) (Attempt, error) {
	attempt, err := e.attempt(ctx, c, outcome)
	attempt.schedule = schedule
	return attempt, err
}

// settle marks the outcome of a case's watched call. If that started goroutines
// and passes, it repeats the call under other schedules, and returns the first that fails.
func (r *Runner) settle(c *Case, outcome protocol.Outcome, budget int64) (Attempt, error) {
	e := r.exam
	first, err := e.attempt(r.ctx, c, outcome)
	if err != nil || first.Goroutines.Started == 0 {
		return first, err
	}
	var allowed []Attempt
	failed, err := e.firstHeld(r.ctx, first, &allowed)
	var calls []protocol.Call
	if !c.usualSchedule {
		calls = e.rescheduled(first, first.schedules(budget))
	}
	for failed == nil && err == nil && len(calls) > 0 {
		var outcomes []protocol.Outcome
		outcomes, err = r.callEach(calls)
		for i := 0; failed == nil && err == nil && i < len(outcomes); i++ {
			var again Attempt
			if again, err = e.attemptUnder(r.ctx, c, calls[i].Schedule, outcomes[i]); err == nil {
				first.repeats += again.runCost()
				failed, err = e.firstHeld(r.ctx, again, &allowed)
			}
		}
		calls = calls[len(outcomes):]
	}
	if failed != nil {
		failed.repeats = first.repeats
		return *failed, err
	}
	first.Allowed = allowed
	return first, err
}

// A Story is what the goroutines of a failed attempt did, and what they do
// under the usual schedule, where they pass.
type Story struct{ Failing, Usual []protocol.Event }

// Tell returns an attempt that fails as a rescheduled one does, with as few
// switches between goroutines as a budget of steps can find, and its story. If many
// are left there is no story, since a few lines of it would miss the one that matters.
func (r *Runner) Tell(failed Attempt) (Attempt, Story, error) {
	const mostTries, budget, mostTold = 300, 5_000_000, 100
	tries, fewest := min(budget/failed.runCost(), mostTries), failed.Goroutines.Switches
	var err error
	fails := func(switches []protocol.Switch) bool {
		var again Attempt
		if tries--; err != nil || len(switches) == 0 {
			return false
		}
		again, err = r.exam.repeat(r, failed, protocol.Schedule{Switches: switches})
		return err == nil && failsAlike(again, failed) != nil
	}
	for size := (len(fewest) + 1) / 2; size > 0; size /= 2 {
		for at := len(fewest) - size; at >= 0 && tries > 0; at -= size {
			if fewer := slices.Concat(fewest[:at], fewest[at+size:]); fails(fewer) {
				fewest = fewer
			}
		}
	}
	if err != nil || len(fewest) > mostTold {
		return failed, Story{}, err
	}
	told, err := r.exam.repeat(r, failed, protocol.Schedule{Switches: fewest})
	alike := failsAlike(told, failed)
	if err != nil || alike == nil {
		return failed, Story{}, err
	}
	usual, err := r.exam.repeat(r, failed, protocol.Schedule{})
	return *alike, Story{told.Goroutines.Story, usual.Goroutines.Story}, err
}

// failsAlike returns the failure of a that is like another, or nil.
func failsAlike(a, other Attempt) *Attempt {
	for _, failed := range a.failures() {
		if failed.cause() == other.cause() {
			return &failed
		}
	}
	return nil
}

func (a Attempt) cause() protocol.Cause {
	if a.Fault == nil {
		return ""
	}
	return a.Fault.Cause
}
