package exam

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// An Answer is all that is compared: the results, then the arguments that can
// be changed in place, or a program's files and exit code; then what was printed.
// An expected panic is one more value, an error, after zeros for all those.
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
	filesLeft
	exitCode
	printed
)

// answer picks out of an outcome what is compared.
func (e *Exam) answer(outcome protocol.Outcome) (Answer, error) {
	if outcome.Panic != nil {
		return e.panicAnswer(panicText(outcome.Panic)), nil
	}
	answer := make(Answer, len(e.parts))
	for i, p := range e.parts {
		switch {
		case p.role == printed:
			answer[i] = value.Text(tidyOutput(outcome.Stdout))
		case p.role == filesLeft:
			answer[i] = e.filesAnswer(outcome.Files)
		case p.role == exitCode:
			answer[i] = value.Value{Kind: value.Int, Int: int64(uint8(outcome.ExitCode))} // as a shell sees it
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

func (e *Exam) comparer() value.Comparer {
	return value.Comparer{Unordered: e.Level.Compare.Unordered, Tolerance: e.Level.Compare.Tolerance}
}

// differing returns the index of the first part in which two answers differ, or -1.
// A panic comes after the parts.
func (e *Exam) differing(c value.Comparer, want, got Answer) int {
	if e.Panics(want) || e.Panics(got) {
		if len(want) == len(got) && c.Equal(want[len(e.parts)], got[len(e.parts)]) {
			return -1
		}
		return len(e.parts)
	}
	for i, p := range e.parts {
		if p.role == printed && !e.sameOutput(c, want[i].Text, got[i].Text) || p.role != printed && !c.Equal(want[i], got[i]) {
			return i
		}
	}
	return -1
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

//go:noinline // for size
func fit(a, b []*value.Type) bool { return slices.EqualFunc(a, b, (*value.Type).Fits) }

func typeNames(types []*value.Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.Name
	}
	return strings.Join(names, ", ")
}
