package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/stated"
	"github.com/judge/judge/judge/internal/value"
)

// A Standing says what a level knows of an input that a student has made up.
type Standing int

// The standings. The first three have a Want.
const (
	Allowed     Standing = iota // the level could test it, and Want is right
	Doubtful                    // Want is the reference's answer, but the level may not mean such an input
	Inexact                     // the reference's answer rests on an overflow, on rounding or on chance
	Outside                     // the level states its inputs, and this is not one
	Unanswered                  // the reference fails on it
	NoReference                 // the level is a students' edition, and this is not one of its cases
)

// An Asked is an input that a student has made up, as a case. That counts as Found, so it is never shrunk.
type Asked struct {
	*Case
	Standing
	// Nearest is a call like it that the level could test, if the input is Outside and one is known.
	Nearest string
	// Objection is the rule of a built-in level that the input breaks, if it is Outside.
	Objection string
}

// Ask finds the right answer to an input, where the level has one. It never looks at a hidden case.
func (e *Exam) Ask(ctx context.Context, args []value.Value) (Asked, error) {
	if c, err := e.visibleCase(ctx, args); c != nil || err != nil {
		return Asked{Case: c}, err
	}
	asked := Asked{Case: &Case{Args: args, Found: true, group: e.examples, seed: e.hash("", "asked", 0)}, Standing: NoReference}
	if e.reference == nil {
		return asked, nil
	}
	if err := e.locate(ctx, &asked); err != nil || asked.Standing == Outside {
		return asked, err
	}
	if err := e.solve(ctx, asked.Case); isLevelFault(err) {
		asked.Standing = Unanswered
		return asked, nil
	} else if err != nil {
		return asked, err
	}
	exact, err := e.isExact(ctx, asked.Case)
	if !exact {
		asked.Standing = Inexact
	}
	return asked, err
}

// Fits reports whether values that came from a worker can be the arguments of a case.
func (e *Exam) Fits(args []value.Value) bool {
	return slices.EqualFunc(e.params, args, func(param value.Field, arg value.Value) bool { return param.Type.Holds(arg) })
}

func sameArgs(a, b []value.Value) bool { return slices.CompareFunc(a, b, value.Order) == 0 }

// visibleCase returns the level's own case with these arguments, or nil.
func (e *Exam) visibleCase(ctx context.Context, args []value.Value) (*Case, error) {
	for _, g := range slices.Concat([]*Group{e.examples}, e.Groups) {
		if g.Hidden {
			continue
		}
		cases, err := g.Cases(ctx)
		if err != nil {
			return nil, err
		}
		for _, c := range slices.Concat(cases, g.listed) {
			if sameArgs(c.Args, args) {
				known := *c
				known.Found = true
				return &known, nil
			}
		}
	}
	return nil, nil
}

// locate sets the standing of an input: by what a built-in level states, or else by whether a group could make it.
func (e *Exam) locate(ctx context.Context, asked *Asked) error {
	if e.Level.Builtin && stated.Knows(e.Level.ID) {
		asked.Standing, asked.Objection = Outside, stated.Objection(e.Level.ID, asked.Args)
		if asked.Objection == "" {
			asked.Standing, asked.group = Allowed, e.Groups[len(e.Groups)-1]
		}
		return nil
	}
	asked.Standing = Doubtful
	excluded, drawn := 0, 0
	for _, g := range e.Groups {
		if g.generator == nil {
			continue
		}
		standing, nearest, err := g.admits(ctx, asked.Args)
		if err != nil || standing == Allowed {
			asked.Standing, asked.group = Allowed, g
			return err
		}
		if drawn++; standing == Outside {
			excluded++
		}
		if nearest != nil && !g.Hidden && asked.Nearest == "" {
			asked.Nearest = e.Call(&Case{Args: nearest})
		}
	}
	if drawn > 0 && excluded == drawn {
		asked.Standing = Outside
	}
	return nil
}

// admits says whether a group could make an input. If it surely could not, it may give the nearest that it could.
func (g *Group) admits(ctx context.Context, args []value.Value) (_ Standing, nearest []value.Value, _ error) {
	filter := asValidated(g.generator)
	if valid, err := filter.keep(ctx, []inputs.Input{{Args: args}}); len(valid) == 0 {
		return Outside, nil, err
	}
	narrow, ok := filter.generator.(described)
	if !ok {
		if found, err := canMake(ctx, filter.generator, args); found || err != nil {
			return Allowed, nil, err
		}
		return Doubtful, nil, nil
	}
	var like inputs.Input
	for _, maker := range []*inputs.Generator{narrow.Generator, g.exam.widened(narrow)} {
		if like, _ = maker.Make(inputs.Recipe{Like: args}); like.Args == nil {
			continue // a map that is too short
		}
		if sameArgs(like.Args, args) {
			return Allowed, nil, nil
		}
	}
	if like.Args == nil {
		return Outside, nil, nil
	}
	// Floats are drawn in steps, and one between two steps is no less ordinary.
	const step = 0.01
	if slices.EqualFunc(like.Args, args, value.Comparer{Tolerance: step}.Equal) {
		return Doubtful, nil, nil
	}
	if valid, err := filter.keep(ctx, []inputs.Input{like}); len(valid) == 0 {
		return Outside, nil, err
	}
	return Outside, like.Args, nil
}

// isExact reports whether the level's own Go gives a case's answer under another seed too, and loses nothing on the way.
func (e *Exam) isExact(ctx context.Context, c *Case) (bool, error) {
	var u usual
	if c.group.generator != nil && len(e.witnesses) > 0 {
		var err error
		if u, err = (&domain{exam: e, group: c.group}).usualRun(ctx); err != nil {
			return false, err
		}
	}
	for _, witness := range e.witnesses {
		call := e.request(c.Reseeded(1))
		call.Observe = true
		outcome, err := witness.call(ctx, call)
		if err != nil {
			return false, err
		}
		attempt, err := e.attempt(ctx, c, outcome)
		if isLevelFault(err) { // its check fails on the input
			return false, nil
		} else if err != nil || !attempt.Passed() || !u.isExact(outcome.Seen) {
			return false, err
		}
	}
	return true, nil
}

// TryAsked is Try under a few seeds, since a failure may rest on the order of a map. It returns the first attempt that fails, or the last.
func (r *Runner) TryAsked(c *Case) (Attempt, error) {
	const seeds, budget = 24, 500_000
	attempt, err := r.Try(c)
	for n, spent := uint64(0), attempt.Cost(); err == nil && attempt.Passed() && n < seeds && spent < budget; n++ {
		attempt, err = r.Try(c.Reseeded(n))
		spent += attempt.Cost()
	}
	return attempt, err
}
