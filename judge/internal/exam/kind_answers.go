package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// answers is the part of a Kind that is shared by those whose cases are one
// call each, with a right answer.
type answers struct{ e *Exam }

func (answers) HasAnswers() bool    { return true }
func (answers) defaultSteps() int64 { return defaultSteps }
func (k answers) callSteps() int64  { return k.e.Limits.Steps }

func (k answers) Present(failed Attempt) Presentation {
	e := k.e
	want, got := e.contrast(failed)
	return Presentation{Call: e.Call(failed.Case), Want: want, Got: got, Checked: e.Level.Check != levels.Code{} && !e.Panics(failed.Case.Want), Grids: e.grids(failed)}
}

// Evidence is every visible case, since two wrong solutions often agree on one,
// above all where the answer is true or false.
func (answers) Evidence(failed Attempt, visible []*Case) []*Case {
	return slices.Concat([]*Case{failed.Case}, visible)
}

func (k answers) readDrawn(r *reader, g *Group) {
	if r.exam.reference == nil {
		r.fail(g.Pos, "a students' edition has no reference to answer generated cases; export the level again")
		return
	}
	g.generator = r.generator(g.Group)
	if predicates := r.predicates(g.Group); len(predicates) > 0 {
		g.generator = validated{g.generator, predicates}
	}
}

func (k answers) try(r *Runner, cases []*Case, steps, callSteps int64) ([]Attempt, error) {
	outcomes, err := k.run(r, cases, min(steps, callSteps))
	var attempts []Attempt
	for i := 0; err == nil && i < len(outcomes) && (i == 0 || attempts[i-1].Passed()); i++ {
		var attempt Attempt
		attempt, err = r.settle(cases[i], outcomes[i], caseBudget)
		attempts = append(attempts, attempt)
	}
	for i := len(attempts); i < len(outcomes) && min(steps, callSteps) == k.e.Limits.Steps; i++ {
		r.ahead[cases[i]] = outcomes[i]
	}
	return attempts, err
}

// run returns the outcomes of one or more of cases, from the first.
func (k answers) run(r *Runner, cases []*Case, steps int64) ([]protocol.Outcome, error) {
	if outcome, known := r.ahead[cases[0]]; known && steps == k.e.Limits.Steps {
		delete(r.ahead, cases[0])
		return []protocol.Outcome{outcome}, nil
	}
	calls := k.e.watchedRequests(cases)
	for i := range calls {
		calls[i].Limits.Steps = steps
	}
	return r.callEach(calls)
}

// attempt marks the outcome of a case's one call.
func (e *Exam) attempt(ctx context.Context, c *Case, outcome protocol.Outcome) (attempt Attempt, err error) {
	attempt = Attempt{Case: c, Fault: outcome.Fault, Output: outcome.Output, Steps: outcome.Steps, Goroutines: outcome.Goroutines}
	if outcome.Panic != nil && outcome.Panic.Value == outline.Unwritten {
		attempt.Fault = outcome.Panic // a starter earns nothing
	}
	if attempt.Fault != nil {
		return attempt, nil
	}
	if e.showsOutput() && outcome.Panic == nil && outcome.Output == outcome.Stdout {
		attempt.Output = "" // it is the answer
	}
	if attempt.Got, err = e.answer(outcome); err == nil {
		attempt.Mark, err = e.MarkAttempt(ctx, attempt)
	}
	return attempt, err
}

func (k answers) sameAnswer(a, b Attempt) bool {
	e := k.e
	comparer := e.comparer()
	comparer.Unordered = comparer.Unordered || e.check != nil
	return e.differing(comparer, e.asWanted(a.Got), b.Got) < 0
}

func (k answers) freeShares(ctx context.Context, cases []*Case) (int, error) {
	_, shares, err := k.e.BestConstant(ctx, cases)
	return sum(shares), err
}
