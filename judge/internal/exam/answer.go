package exam

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// An Answer is all that is compared: the results, then the arguments that can
// be changed in place, then what was printed.
type Answer []value.Value

// A part is one value of an Answer.
type part struct {
	role  role
	typ   *value.Type
	param int  // which argument
	asked bool // the level asks for what is printed, which its kind would not compare
}

type role int

const (
	result role = iota
	argument
	printed
)

// answer picks out of an outcome what is compared.
func (e *Exam) answer(outcome protocol.Outcome) (Answer, error) {
	answer := make(Answer, len(e.parts))
	for i, p := range e.parts {
		switch {
		case p.role == printed:
			answer[i] = value.Text(tidyOutput(outcome.Stdout))
		case p.role == result && i < len(outcome.Results):
			answer[i] = outcome.Results[i]
		case p.role == argument && p.param < len(outcome.Args):
			answer[i] = outcome.Args[p.param]
		default:
			return nil, fmt.Errorf("the worker left the %s out of its answer", p.typ.Name)
		}
		if !p.typ.Holds(answer[i]) {
			return nil, fmt.Errorf("the worker's answer is not of the type %s", p.typ.Name)
		}
	}
	return answer, nil
}

// asWanted returns an answer as one to compare with: any error will do for its
// errors, unless the level asks for their text.
func (e *Exam) asWanted(answer Answer) Answer {
	if e.Level.Compare.ErrorText {
		return answer
	}
	return value.Value{Kind: value.Struct, Items: answer}.AnyError().Items
}

// tidyOutput drops what cannot be seen: carriage returns and spaces at the ends
// of lines, and empty lines at the end.
func tidyOutput(text string) string {
	var tidy strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		tidy.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return tidy.String()
}

func (e *Exam) comparer() value.Comparer {
	return value.Comparer{Unordered: e.Level.Compare.Unordered, Tolerance: e.Level.Compare.Tolerance}
}

// differing returns the index of the first part in which two answers differ, or -1.
func (e *Exam) differing(c value.Comparer, want, got Answer) int {
	for i, p := range e.parts {
		if p.role == printed && !e.sameOutput(c, want[i].Text, got[i].Text) || p.role != printed && !c.Equal(want[i], got[i]) {
			return i
		}
	}
	return -1
}

// sameOutput compares printed text. Where that is the whole answer, unordered
// frees the order of its lines. With a tolerance, its numbers need only be near.
func (e *Exam) sameOutput(c value.Comparer, want, got string) bool {
	c.Unordered = c.Unordered && len(e.parts) == 1
	return want == got || (c.Unordered || c.Tolerance > 0) && c.Equal(words(want, c.Tolerance > 0), words(got, c.Tolerance > 0))
}

// words returns text as a list of lines, each a list of words.
func words(text string, numbers bool) value.Value {
	lines := value.Value{Kind: value.List}
	for line := range strings.SplitSeq(text, "\n") {
		items := value.Value{Kind: value.List}
		for word := range strings.SplitSeq(line, " ") {
			item := value.Text(word)
			if f, err := strconv.ParseFloat(word, 64); numbers && err == nil {
				item = value.Value{Kind: value.Float, Float: f}
			}
			items.Items = append(items.Items, item)
		}
		lines.Items = append(lines.Items, items)
	}
	return lines
}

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

// types lists the types of the parameters, and then of so many answers.
func (e *Exam) types(answers int) []*value.Type {
	var params, answer []*value.Type
	for _, param := range e.params {
		params = append(params, param.Type)
	}
	for _, p := range e.parts {
		answer = append(answer, p.typ)
	}
	return append(params, slices.Repeat(answer, answers)...)
}

func fit(a, b []*value.Type) bool { return slices.EqualFunc(a, b, (*value.Type).Fits) }

func typeNames(types []*value.Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.Name
	}
	return strings.Join(names, ", ")
}
