// Package exam makes a level ready for one seed: it reads the level's Go, makes
// its cases, runs source on them, and marks the answers.
package exam

import (
	"context"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/judge/internal/typecheck"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// An Exam is a level and a seed. It is safe for concurrent use.
type Exam struct {
	Level  *levels.Level
	Limits levels.Limits // with the defaults filled in
	// Groups are in the level's order, after the examples' own group if there is one.
	Groups []*Group
}

// New checks the Go and the data in a level. Its error is a levels.Problems.
func New(level *levels.Level, seed string) (*Exam, error) { panic("being written") }

// Close ends the workers that ran the level's own Go.
func (e *Exam) Close() { panic("being written") }

// FuncName returns the name that a solution to the level defines.
func FuncName(level *levels.Level) string { return "" }

// Signature returns what a students' edition holds in place of the reference.
func (e *Exam) Signature() string { panic("being written") }

// Model returns the level's solution, or else its reference if that is source.
func (e *Exam) Model() levels.Code { panic("being written") }

// Source returns all that is compiled when files are judged: the driver, the
// given types and the wanted functions too. It suits typecheck.Check.
func (e *Exam) Source(files ...typecheck.File) typecheck.Source { panic("being written") }

// Trusted returns Go from a level as a file named after its YAML file.
func Trusted(code levels.Code) typecheck.File { panic("being written") }

// Locate returns the place in the level's file of a line and a column of Trusted(code).
func Locate(code levels.Code, line, column int) levels.Pos { panic("being written") }

// A Group is a group of the level, or its examples.
type Group struct {
	levels.Group
	Examples bool
}

// Cases returns the written cases and then the generated ones, and keeps them.
// A reference that fails, or that disagrees with a written answer, gives levels.Problems.
func (g *Group) Cases(ctx context.Context) ([]*Case, error) { panic("being written") }

// Draw makes the group's nth generated case. Those from Count on widen the search.
func (g *Group) Draw(ctx context.Context, n int) (*Case, error) { panic("being written") }

// Score returns the points for shares, which has one entry for each case tried.
func (g *Group) Score(ctx context.Context, shares []int) (int, error) { panic("being written") }

// BestConstant returns the one answer that does best on all of cases, and its share on each.
func (e *Exam) BestConstant(ctx context.Context, cases []*Case) (Answer, []int, error) {
	panic("being written")
}

// An Answer is all that is compared: the results, then the arguments that can
// be changed in place, then what was printed.
type Answer []value.Value

// A Case is one input with the reference's answer, or one match of a game.
type Case struct {
	Args  []value.Value
	Want  Answer
	Note  string
	Steps int64 // taken by a reference that is source
}

// Mark judges an answer to a case.
func (e *Exam) Mark(ctx context.Context, c *Case, got Answer) (game.Mark, error) {
	panic("being written")
}

// A Runner tries source on cases, in a worker of its own. It serves one goroutine at a time.
type Runner struct{}

// Start launches a Runner. Cancelling ctx ends it.
func (e *Exam) Start(ctx context.Context) (*Runner, error) { panic("being written") }

// Load compiles files in place of any earlier ones, as worker.Load does.
func (r *Runner) Load(files ...typecheck.File) ([]typecheck.Diagnostic, *worker.Fault, error) {
	panic("being written")
}

// An Attempt is what source made of one case.
type Attempt struct {
	Case *Case
	game.Mark
	Got    Answer
	Fault  *worker.Fault // set when there is no answer
	Output string
	Steps  int64
	Board  []string // of a match
}

// Passed reports whether the attempt left nothing to be desired.
func (a Attempt) Passed() bool { return a.Fault == nil && a.Share == game.Full }

// Try runs the loaded source on a case, or plays a match with it, and marks it.
func (r *Runner) Try(c *Case) (Attempt, error) { panic("being written") }

// TryWithin is Try with another limit on steps.
func (r *Runner) TryWithin(c *Case, steps int64) (Attempt, error) { panic("being written") }

// Shrink returns a failed attempt on as small a generated case as it can find.
func (r *Runner) Shrink(failed Attempt) (Attempt, error) { panic("being written") }

// Close ends the worker.
func (r *Runner) Close() { panic("being written") }

// Call returns a case as Go that can be pasted.
func (e *Exam) Call(c *Case) string { panic("being written") }

// Show returns an answer as Go.
func (e *Exam) Show(a Answer) string { panic("being written") }

// ArgsYAML returns a case's arguments as the list that goes under args.
func (e *Exam) ArgsYAML(c *Case) *yaml.Node { panic("being written") }

// AnswerYAML returns an answer as it goes under want.
func (e *Exam) AnswerYAML(a Answer) *yaml.Node { panic("being written") }

// WrongYAML returns a mistake's failed attempt as it goes into levels.Case.Wrong.
// One that has no answer is a tagged scalar: !fault runtime-error.
func (e *Exam) WrongYAML(a Attempt) *yaml.Node { panic("being written") }
