// Package judge takes a level and a solution, and gives a Result.
//
// Prepare a level once for a seed, then Judge any number of solutions with it.
// A student's mistake is a value in the result. An error means that the judge
// or the level is at fault.
package judge

import (
	"context"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/levels"
)

// DefaultSeed is used when no seed is given.
const DefaultSeed = "judge"

// A File is one file of a solution, decoded to UTF-8 with LF line ends.
type File struct {
	Name string `json:"name"` // as reports should show it
	Text string `json:"text"`
}

// A Solution is a student's source for one level. With no files it is missing.
type Solution struct {
	Files []File
	// Unreadable says why a file of the solution could not be read, such as its
	// size. The solution is then judged a compile error, with this message.
	Unreadable string
}

// A Task is a level made ready for one seed. It is safe for concurrent use.
type Task struct{}

// Prepare checks the Go in a level. Faults of the level come as levels.Problems.
// It is cheap: cases and expected answers are made when first needed, and kept.
func Prepare(level *levels.Level, seed string) (*Task, error) { panic("being written") }

// Judge runs a solution. The result includes the failures of hidden groups;
// see LevelResult.ForStudent. With an error comes a judge-error result.
func (t *Task) Judge(ctx context.Context, solution Solution) (LevelResult, error) {
	panic("being written")
}

// Replay plays again the first visible match that the solution loses, or else its first.
func (t *Task) Replay(ctx context.Context, solution Solution) (game.Match, error) {
	panic("being written")
}

// Model returns the model solution, which has no files in a students' edition.
func (t *Task) Model() Solution { panic("being written") }

// Func returns the name of the function that a solution defines.
func (t *Task) Func() string { panic("being written") }

// Starter returns the file that a student begins with.
func (t *Task) Starter() string { panic("being written") }

// API returns the file that declares the given types, in the starter's package.
func (t *Task) API() string { panic("being written") }

// Statement returns the whole statement in Markdown: title, text, signature,
// given types and examples with their answers.
func (t *Task) Statement(ctx context.Context) (string, error) { panic("being written") }

// Close ends the workers that ran the level's own Go.
func (t *Task) Close() { panic("being written") }
