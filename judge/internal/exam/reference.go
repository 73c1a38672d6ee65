package exam

import (
	"context"
	"fmt"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// A reference gives the right answer to a case, and the steps that it took.
type reference func(context.Context, *Case) (Answer, int64, error)

// narrowing says what to do about a case on which the reference fails.
func (e *Exam) narrowing(c *Case) string {
	const fix = "fix it, or rule such input out under inputs"
	for i, arg := range c.Args {
		switch param := e.params[i]; {
		case !c.Generated || e.Level.Inputs[param.Name] != nil:
		case arg.Kind == value.Int && arg.Int <= 0:
			return fmt.Sprintf(`%s, as in "inputs: {%s: 1..20}"`, fix, param.Name)
		case (arg.Kind == value.List || arg.Kind == value.String) && len(arg.Items)+len(arg.Text) == 0:
			return fmt.Sprintf(`%s, as in "inputs: {%s: {len: 1..8}}"`, fix, param.Name)
		}
	}
	return fix
}

func (e *Exam) nativeReference(fn native) reference {
	return func(_ context.Context, c *Case) (Answer, int64, error) {
		results, after, err := fn.call(c.Args)
		if err != nil {
			return nil, 0, e.fault(e.Level.Reference.Pos, "%s is not made for %s (%v); rule such input out under inputs, or name one of the game's generators",
				e.Level.Reference.Builtin, e.brief(c), err)
		}
		outcome := protocol.Outcome{Results: valuesOf(results)}
		if e.Level.Compare.Arguments {
			outcome.Args = valuesOf(after)
		}
		answer, err := e.answer(outcome)
		return answer, 0, err
	}
}

func (e *Exam) sourceReference(r *levelCode) reference {
	return func(ctx context.Context, c *Case) (Answer, int64, error) {
		outcome, err := r.call(ctx, e.request(c))
		if err != nil {
			return nil, 0, err
		}
		if outcome.Fault != nil {
			return nil, 0, r.failed(outcome.Fault, "the reference fails on "+e.brief(c), e.narrowing(c))
		}
		if outcome.Steps > e.Limits.Steps && e.Level.Solution.Source == "" {
			return nil, 0, e.fault(r.code.Pos, "the reference takes %d steps on %s, and a solution may take only %d; raise steps under limits, or narrow the inputs",
				outcome.Steps, e.brief(c), e.Limits.Steps)
		}
		answer, err := e.answer(outcome)
		return answer, outcome.Steps, err
	}
}
