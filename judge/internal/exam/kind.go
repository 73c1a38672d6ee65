package exam

import (
	"context"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/levels"
)

// A Kind is all that depends on how a level's solutions are run. Each kind of
// level is one type, in a file of its own.
type Kind interface {
	// PackageName returns the name of a solution's package.
	PackageName() string
	// HasAnswers reports whether a case is an input with a right answer, which
	// can be written out, shrunk and searched for.
	HasAnswers() bool
	// Call names a case. Where it can, that is Go to paste.
	Call(c *Case) string
	// Present returns what a student is shown of a failed attempt.
	Present(failed Attempt) Presentation
	// Evidence returns the cases on which a solution must agree with a mistake to
	// be taken for it, the failed one first, or none if it cannot be taken for any.
	Evidence(failed Attempt, visible []*Case) []*Case
	// CaseYAML returns the keys and values that write out a case and its answer.
	CaseYAML(c *Case) []*yaml.Node
	// HasInput reports whether a case gives a solution anything to work on.
	HasInput(c *Case) bool
	// Uncalled names the functions of a solution that are never run.
	Uncalled() []string
	// Undescribed says what is wrong with cases drawn from the types alone, and
	// how to fix it. It is empty if such cases will do.
	Undescribed() string

	// funcName finds the name that a solution defines, and reads no more than that takes.
	funcName(r *reader) string
	// readTask finds what students write, and reports whether its types are known.
	readTask(r *reader) bool
	// readWritten gives c the input and the answer of a case that the level writes out.
	readWritten(r *reader, written levels.Case, c *Case)
	// readDrawn finds what makes the cases that a group does not write out.
	readDrawn(r *reader, g *Group)

	// task and example return blocks of a statement, in Markdown.
	task() string
	example(c *Case) []string

	defaultSteps() int64
	// callSteps returns the most steps that one call may take.
	callSteps() int64
	// request returns the call that begins a case, without its limits.
	request(c *Case) protocol.Call
	// try tries the first of cases, and may go on for as long as they pass. It
	// limits the steps of a whole case, and those of each call in it.
	try(r *Runner, cases []*Case, steps, callSteps int64) ([]Attempt, error)
	// trace repeats an attempt with a trace.
	trace(r *Runner, a Attempt, t Tracing) (Traced, error)
	// sameAnswer reports whether two attempts that ended normally are wrong in one way.
	sameAnswer(a, b Attempt) bool
	// freeShares returns what a solution can collect from cases without solving any.
	freeShares(ctx context.Context, cases []*Case) (int, error)
}

func kindOf(e *Exam) Kind {
	switch e.Level.Kind {
	case levels.Game:
		return &gameKind{e: e}
	case levels.Package:
		return newPackageKind(e)
	case levels.Tests:
		return &testsKind{oneFile: oneFile{e}}
	case levels.Program:
		return programKind{answers{e}}
	}
	if len(e.Level.Functions) > 0 {
		return &functionsKind{functionKind{answers: answers{e}}}
	}
	return &functionKind{answers: answers{e}}
}

// A Presentation is a failed attempt in the form in which it is shown.
type Presentation struct {
	Call      string
	Want, Got string // either is empty if there is none, and they never look the same
	Checked   bool   // Want is only one of the answers that the level's check accepts
	Grids     []Grid
	Board     []string
	At        Quote // the line of a test that failed
}
