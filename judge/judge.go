// Package judge takes a level and a solution, and gives a Result.
//
// Prepare a level once for a seed, then Judge any number of solutions with it.
// A student's mistake is a value in the result. An error means that the judge
// or the level is at fault.
package judge

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"sync/atomic"

	"github.com/judge/judge/internal/cache"
	"github.com/judge/judge/judge/internal/exam"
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
type Task struct {
	exam *exam.Exam
	seed string
}

// Prepare checks the Go in a level. Faults of the level come as levels.Problems.
// It is cheap: cases and expected answers are made when first needed, and kept.
func Prepare(level *levels.Level, seed string) (*Task, error) {
	e, err := exam.New(level, seed)
	if err != nil {
		return nil, err
	}
	return &Task{e, seed}, nil
}

// Judge runs a solution. The result includes the failures of hidden groups;
// see LevelResult.ForStudent. With an error comes a judge-error result.
func (t *Task) Judge(ctx context.Context, solution Solution) (LevelResult, error) {
	j := judging{exam: t.exam, solution: solution}
	return j.whole(ctx)
}

// underWay counts the solutions that this process is judging.
var underWay atomic.Int32

// spareCores returns how many have no solution to judge. No result may depend on it.
func spareCores() int { return runtime.GOMAXPROCS(0) - int(underWay.Load()) }

// whole is result for a student's solution, and not for the model or for one function of several.
func (j *judging) whole(ctx context.Context) (LevelResult, error) {
	underWay.Add(1)
	defer underWay.Add(-1)
	return j.result(ctx)
}

func (j *judging) result(ctx context.Context) (LevelResult, error) {
	var groups []GroupResult
	err := contained(func() (err error) {
		groups, err = j.run(ctx)
		return err
	})
	if groups == nil {
		groups = j.everyGroup(JudgeError, Failure{Message: err.Error()})
	}
	return j.total(groups), err
}

// ModelSteps returns the Steps of the model solution's result, or 0 if there is
// no model. They never change, so they are kept in the user's cache. They are 0
// too for a level with the highest limit on steps, whose model may run for minutes.
func (t *Task) ModelSteps(ctx context.Context) int64 {
	if t.exam.Limits.Steps == levels.MaxSteps {
		return 0
	}
	entry := cache.Open("steps", t.exam.Level.ID, t.exam.Level.Hash, t.seed)
	if text, ok := entry.Get(); ok {
		steps, _ := strconv.ParseInt(string(text), 10, 64)
		return steps
	}
	j := judging{exam: t.exam, solution: t.Model(), plain: true}
	result, err := j.result(ctx)
	if err == nil && result.Verdict == Passed {
		entry.Put(strconv.AppendInt(nil, result.Steps, 10))
	}
	return result.Steps
}

// OnSearch has report told how far the search of the level has come, up to 100
// percent. A level is searched when a solution first passes its cases, unless
// the user's cache has what was found. Call it before Judge.
func (t *Task) OnSearch(report func(percent int)) {
	t.exam.OnSearch = report
	if subject := t.exam.Subject(); subject != nil {
		subject.OnSearch = report
	}
	for _, function := range t.exam.Functions {
		function.OnSearch = report
	}
}

// contained turns a panic into an error, so that a fault of the judge's leaves
// one solution ungraded, and not a whole class.
func contained(work func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the judge has a fault of its own: %v", p)
		}
	}()
	return work()
}

// Close ends the workers that ran the level's own Go. The Task can still be
// used, and then needs closing again.
func (t *Task) Close() { t.exam.Close() }
