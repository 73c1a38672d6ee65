package exam

import (
	"context"
	"errors"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// Measure counts the steps of the loaded source on a group's test of growth. The
// test is nil if the group has none.
func (r *Runner) Measure(g *Group) (*growth.Test, growth.Measurement, error) {
	test, err := g.GrowthTest(r.ctx)
	if measured, known := r.measured[test]; known || test == nil || err != nil {
		return test, measured, err
	}
	subject, err := r.subject(g)
	if err != nil {
		return nil, growth.Measurement{}, err
	}
	measured, err := test.Measure(subject)
	if err == nil {
		r.measured[test] = measured
	}
	return test, measured, err
}

// subject returns the loaded source as growth measures it. Its answers are not marked.
func (r *Runner) subject(g *Group) (growth.Subject, error) {
	limits := r.exam.Limits
	call := func(args []value.Value, steps int64) (protocol.Outcome, error) {
		call := r.exam.request(&Case{Args: args})
		call.FullCost, call.WantArgs = true, false
		call.Limits = protocol.Limits{Steps: steps, Output: slack * max(limits.Output, defaultOutput), Time: slack * limits.Time}
		outcome, err := r.worker.Call(call)
		if err == nil && outcome.Fault != nil && outcome.Fault.Kind == protocol.JudgeError {
			err = errors.New(outcome.Fault.Message)
		}
		return outcome, err
	}
	cases, err := g.Cases(r.ctx)
	if err != nil {
		return growth.Subject{}, err
	}
	// A table that the library builds at the start of every call can cost far more in full than the limit.
	const mostTimes, share = 1000, 16
	smallest := slices.MinFunc(cases, func(a, b *Case) int { return inputs.Size(a.Args) - inputs.Size(b.Args) })
	fixed, err := call(smallest.Args, mostTimes*limits.Steps)
	return growth.Subject{Call: call, Steps: max(limits.Steps, defaultSteps, fixed.Steps/share)}, err
}

// fitToModel makes sure that the model meets a test, so that no student is asked for more.
func (g *Group) fitToModel(ctx context.Context, test *growth.Test) error {
	e, asked := g.exam, g.growth()
	if e.Model().Source == "" {
		return nil
	}
	r, err := e.Start(ctx)
	if err != nil {
		return err
	}
	defer r.Close()
	if _, _, err := r.Load(Trusted(e.Model())); err != nil {
		return err
	}
	subject, err := r.subject(g)
	if err != nil {
		return err
	}
	name, fix := "the solution", "make it faster"
	if e.Level.Solution.Source == "" {
		name, fix = "the reference", `write a faster one under "solution:"`
	}
	switch measured, err := test.Fit(subject); {
	case err != nil:
		return err
	case measured.TooSlow:
		return e.fault(asked.Pos, "the steps of %s grow faster than %s, with library calls at their full cost; %s, or allow more growth\n%s\nIt is slowest on inputs like %s",
			name, asked.Order, fix, measured.Table(), e.Brief(measured.Slowest))
	case len(test.Series) == 0:
		return e.fault(asked.Pos, `growth is measured on large inputs, but %s fails on those like %s; fix it, or narrow "inputs:" to what it can take`, name, e.Brief(measured.Slowest))
	}
	return nil
}

// Brief returns the start of a call.
func (e *Exam) Brief(args []value.Value) string {
	const longest = 50 // bytes
	return value.Cut(e.Call(&Case{Args: args}), 0, longest)
}
