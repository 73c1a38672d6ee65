package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/levels"
)

// A Hazard is a way of failing that only goroutines have. Its value is the word
// by which a level allows it.
type Hazard string

// The hazards.
const (
	Races     Hazard = "races"
	Leaks     Hazard = "leaks"
	Schedules Hazard = "schedules" // a failure that only some orders of the goroutines show
)

// Hazard returns the one that a failed attempt is, or nothing.
//
//go:noinline // for size
func (a Attempt) Hazard() Hazard {
	switch {
	case a.Fault != nil && a.Fault.Cause == protocol.DataRace:
		return Races
	case a.Fault != nil && a.Fault.Cause == protocol.GoroutineLeak:
		return Leaks
	case a.Rescheduled() && !a.Passed():
		return Schedules
	}
	return ""
}

// watched returns a call that also looks for races and leaks.
func watched(call protocol.Call) protocol.Call {
	call.FindRaces, call.FindLeaks = true, true
	return call
}

func (e *Exam) watchedRequests(cases []*Case) []protocol.Call {
	calls := e.requests(cases)
	for i := range calls {
		calls[i] = watched(calls[i])
	}
	return calls
}

// failures returns the ways in which one watched call went wrong. A race comes
// first, since it may be the cause of the rest.
func (a Attempt) failures() (all []Attempt) {
	as := func(cause protocol.Cause, message string) Attempt {
		failed := a
		failed.Fault = &protocol.Fault{Kind: protocol.RuntimeError, Cause: cause, Message: message}
		failed.Mark, failed.Got = game.Mark{}, nil
		return failed
	}
	if race := a.Goroutines.Race; race != nil && !a.Costly() {
		all = append(all, as(protocol.DataRace, "data race on "+race.Variable))
	}
	// Where a limit is reached only under some schedules, the schedule may be to blame.
	if !a.Passed() && (!a.Costly() || !a.Rescheduled()) {
		all = append(all, a)
	}
	if a.Fault == nil && len(a.Goroutines.Blocked) > 0 {
		all = append(all, as(protocol.GoroutineLeak, "goroutine leak"))
	}
	return all
}

// firstHeld returns the first failure of a watched call that is held against the
// solution, or nil. Those that it passes over are added to allowed, one of each hazard.
func (e *Exam) firstHeld(ctx context.Context, a Attempt, allowed *[]Attempt) (*Attempt, error) {
	for _, failed := range a.failures() {
		if slices.ContainsFunc(*allowed, func(known Attempt) bool { return known.Hazard() == failed.Hazard() }) {
			continue
		}
		if ok, err := e.allows(ctx, failed); !ok || err != nil {
			return &failed, err
		}
		*allowed = append(*allowed, failed)
	}
	return nil, nil
}

// allows reports whether a failure is a hazard that the level allows, or that its own Go has too.
func (e *Exam) allows(ctx context.Context, failed Attempt) (bool, error) {
	hazard := failed.Hazard()
	switch {
	case hazard == "":
		return false, nil
	case e.Allows(hazard):
		return true, nil
	case e.Level.Builtin: // whose Go has none, or its model would fail
		return false, nil
	case e.Level.Signature.Source != "":
		// An edition that does not say what is allowed cannot ask the reference either.
		return e.Level.Allow == nil && (hazard != Races || !involvesSolution(failed.Goroutines.Race)), nil
	}
	own, err := e.OwnHazards(ctx)
	if _, has := own[hazard]; has || err != nil {
		return has, err
	}
	own = map[Hazard]OwnFailure{}
	_, err = e.hazardsOn(ctx, failed.Case, failed.schedule, own)
	_, has := own[hazard]
	return has, err
}

// Allows reports whether the level's file allows a hazard.
func (e *Exam) Allows(hazard Hazard) bool { return slices.Contains(e.Level.Allow, string(hazard)) }

func involvesSolution(race *protocol.Race) bool {
	return race.First.Place.File != driverFile || race.Second.Place.File != driverFile
}

// An OwnFailure is a hazard in the level's own Go.
type OwnFailure struct {
	Attempt
	Pos levels.Pos
}

// placeOf returns a line that has a part in a failure of code.
func (e *Exam) placeOf(code levels.Code, failed Attempt) levels.Pos {
	var at protocol.Frame
	if g := failed.Goroutines; failed.Hazard() == Races {
		at = g.Race.Second.Place
	} else if len(g.Blocked) > 0 {
		at = g.Blocked[0].Place
	}
	return e.place(code, at.File, at.Line, 0)
}

// OwnHazards returns a small example of each hazard that the model or the reference
// has on the level's cases. No solution fails by one of these.
func (e *Exam) OwnHazards(ctx context.Context) (map[Hazard]OwnFailure, error) {
	const groupBudget = 600_000
	return e.ownHazards.get(func() (map[Hazard]OwnFailure, error) {
		own, ctx := map[Hazard]OwnFailure{}, remembered(ctx)
		for _, g := range e.Groups {
			cases, err := g.Cases(ctx)
			for spent := int64(0); err == nil && len(cases) > 0 && spent < groupBudget; cases = cases[1:] {
				var cost int64
				cost, err = e.hazardsOn(ctx, cases[0], protocol.Schedule{}, own)
				spent += cost
			}
			if err != nil {
				return nil, err
			}
		}
		return own, nil
	})
}

// hazardsOn adds to own the hazards of the level's own Go on one case, under the
// case's schedules and one more. It returns the cost.
func (e *Exam) hazardsOn(ctx context.Context, c *Case, also protocol.Schedule, own map[Hazard]OwnFailure) (cost int64, err error) {
	for _, witness := range e.witnesses {
		calls := []protocol.Call{watched(e.request(c))}
		for len(calls) > 0 {
			outcomes, err := witness.callAll(ctx, calls)
			if err != nil {
				return cost, err
			}
			var last Attempt
			for i, outcome := range outcomes {
				if last, err = e.attemptUnder(ctx, c, calls[i].Schedule, outcome); err != nil {
					return cost, err
				}
				cost += last.runCost()
				for _, failed := range last.failures() {
					if other, known := own[failed.Hazard()]; failed.Hazard() != "" && (!known || c.Size() < other.Case.Size()) {
						own[failed.Hazard()] = OwnFailure{failed, e.placeOf(witness.code, failed)}
					}
				}
			}
			if calls = nil; len(outcomes) == 1 && !last.Rescheduled() && last.Passed() && last.Goroutines.Started > 0 {
				calls = e.rescheduled(last, append(last.schedules(caseBudget), also))
			}
		}
	}
	return cost, nil
}
