package exam

import (
	"context"
	"fmt"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// A reference gives cases their right answers, and the steps that those took.
// With an error, it returns how many it answered before it. Unless steps is nil,
// it may give up on a case that takes more than that allows.
type reference func(ctx context.Context, cases []*Case, steps func(*Case) int64) (int, error)

// solve fills in the reference's answers.
func (e *Exam) solve(ctx context.Context, cases ...*Case) error {
	_, err := e.reference(ctx, cases, nil)
	return err
}

// narrowing says what to do about a case on which the reference fails.
func (e *Exam) narrowing(c *Case, fault *protocol.Fault) string {
	const fix = "fix it, or rule such input out under inputs"
	switch {
	case fault.Cause == protocol.Exit && e.entry == "main":
		return fix + `, or add "compare: exit" if a solution must exit so too`
	case fault.Cause == protocol.OwnPanic && e.entry != "main" && c.Generated():
		return fix + `, or add "panics: true" to the level if a solution must panic too`
	case fault.Cause == protocol.OwnPanic && e.entry != "main":
		return `if a solution must panic too, give the case "panics: true" in place of a want`
	}
	for i, arg := range c.Args {
		switch param := e.params[i]; {
		case !c.Generated() || e.Level.Inputs[param.Name] != nil:
		case arg.Kind == value.Int && arg.Int <= 0:
			return fmt.Sprintf(`%s, as in "inputs: {%s: 1..20}"`, fix, param.Name)
		case (arg.Kind == value.List || arg.Kind == value.String) && len(arg.Items)+len(arg.Text) == 0:
			return fmt.Sprintf(`%s, as in "inputs: {%s: {len: 1..8}}"`, fix, param.Name)
		}
	}
	return fix
}

func (e *Exam) nativeReference(fn native) reference {
	return func(_ context.Context, cases []*Case, _ func(*Case) int64) (int, error) {
		for i, c := range cases {
			results, after, err := fn.call(c.Args)
			if err != nil {
				return i, e.fault(e.Level.Reference.Pos, "%s is not made for %s (%v); rule such input out under inputs, or name one of the game's generators",
					e.Level.Reference.Builtin, e.brief(c), err)
			}
			outcome := protocol.Outcome{Results: valuesOf(results)}
			if e.Level.Compare.Arguments {
				outcome.Args = valuesOf(after)
			}
			if err := e.expect(c, outcome); err != nil {
				return i, err
			}
		}
		return len(cases), nil
	}
}

func (e *Exam) sourceReference(code *levelCode) reference {
	return func(ctx context.Context, cases []*Case, steps func(*Case) int64) (int, error) {
		calls := e.requests(cases)
		for i := 0; steps != nil && i < len(calls); i++ {
			calls[i].Limits.Steps = steps(cases[i])
		}
		outcomes, err := code.callEach(ctx, calls)
		for i, outcome := range outcomes {
			c := cases[i]
			if c.Steps = min(outcome.Steps, calls[i].Limits.Steps); outcome.Fault != nil {
				return i, code.failed(outcome.Fault, "the reference fails on "+e.brief(c), e.narrowing(c, outcome.Fault))
			}
			if outcome.Steps > e.Limits.Steps && e.Level.Solution.Source == "" {
				return i, e.fault(code.code.Pos, "the reference takes %d steps on %s, and a solution may take only %d; raise steps under limits, or narrow the inputs",
					outcome.Steps, e.brief(c), e.Limits.Steps)
			}
			if err := e.expect(c, outcome); err != nil {
				return i, err
			}
		}
		return len(outcomes), err
	}
}

// expect makes an outcome the right one for a case.
func (e *Exam) expect(c *Case, outcome protocol.Outcome) error {
	if err := e.checkFileNames(c); err != nil {
		return err
	}
	answer, err := e.answer(outcome)
	c.Want, c.Steps = e.asWanted(answer), outcome.Steps
	return err
}

func (e *Exam) requests(cases []*Case) []protocol.Call {
	calls := make([]protocol.Call, len(cases))
	for i, c := range cases {
		calls[i] = e.request(c)
	}
	return calls
}
