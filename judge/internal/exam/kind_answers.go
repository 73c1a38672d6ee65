package exam

import (
	"context"
	"slices"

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
	return Presentation{Call: e.Call(failed.Case), Want: want, Got: got, Checked: e.Level.Check != levels.Code{}, Grids: e.grids(failed)}
}

// Evidence is every visible case, since two wrong solutions often agree on one,
// above all where the answer is true or false.
func (answers) Evidence(failed Attempt, visible []*Case) []*Case {
	return slices.Concat([]*Case{failed.Case}, visible)
}

func (k answers) readDrawn(r *reader, g *Group) {
	if r.reference == nil {
		r.fail(g.Pos, "a students' edition has no reference to answer generated cases; export the level again")
		return
	}
	g.generator = r.generator(g.Group)
}

func (k answers) try(r *Runner, c *Case, steps, callSteps int64) (Attempt, error) {
	e := k.e
	outcome, err := r.call(e.request(c), min(steps, callSteps))
	attempt := Attempt{Case: c, Fault: outcome.Fault, Output: outcome.Output, Steps: outcome.Steps}
	if err != nil || outcome.Fault != nil {
		return attempt, err
	}
	if e.showsOutput() && outcome.Output == outcome.Stdout {
		attempt.Output = "" // it is the answer
	}
	if attempt.Got, err = e.answer(outcome); err == nil {
		attempt.Mark, err = e.Mark(r.ctx, c, attempt.Got)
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
