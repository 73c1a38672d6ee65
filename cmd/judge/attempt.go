package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// An attempt is a solution to one level, and its result.
type attempt struct {
	id, seed string
	solution judge.Solution
	// compare asks for modelSteps and showsModel if the solution passes.
	compare bool
	review  bool // asks for review notes, as compare does too
	// traceCommand returns what to type to follow a failure. Only submit sets it.
	traceCommand func() string

	level      *levels.Level     // nil if it is broken
	result     judge.LevelResult // as a student may see it, and not weighted
	started    bool              // the solution is more than the starter
	modelSteps int64
	showsModel bool  // the solution has passed, and the model may now be read
	fault      error // of the judge or the level
	unusable   bool  // the fault was found before any judging
}

// modelDelay is the head start that a solution gets on the model. Most failures are known by then.
const modelDelay = 150 * time.Millisecond

// judge runs the attempt and fills in its result.
func (t *attempt) judge(ctx context.Context, catalog *catalog, stderr *display.Stream) {
	var task *judge.Task
	if t.level, t.fault = catalog.named(t.id); t.fault == nil {
		task, t.fault = judge.Prepare(t.level, t.seed)
	}
	if t.fault != nil {
		// The fault can quote the level's answer, so it stays out of the result.
		t.result, t.unusable = ungraded(t.id, t.level, "The level could not be loaded."), true
		return
	}
	defer task.Close()
	task.OnSearch(searching(stderr, t.id))
	handed := append(task.StarterFiles(), task.GivenFiles()...)
	t.started = slices.ContainsFunc(t.solution.Files, func(own judge.File) bool {
		return !slices.ContainsFunc(handed, func(file judge.File) bool { return file.Text == own.Text })
	})

	// The model is judged at the same time, and cancelled if the solution fails.
	modelCtx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	modelSteps := sync.OnceValue(func() int64 { return task.ModelSteps(modelCtx) })
	if t.compare && t.started {
		start := time.AfterFunc(modelDelay, func() { modelSteps() })
		defer func() {
			if waiting := start.Stop(); !waiting || t.result.Verdict == judge.Passed {
				t.modelSteps = modelSteps()
			}
		}()
	}
	judgeIt := task.Judge
	if t.compare || t.review {
		judgeIt = task.JudgeAndReview
	}
	t.result, t.fault = judgeIt(ctx, t.solution)
	if t.result = t.result.ForStudent(); t.result.Verdict != judge.Passed {
		giveUp()
	}
	t.showsModel = t.compare && t.result.Verdict == judge.Passed && task.ShownModel() != nil
}

// ungraded is the result for a level that was not judged to the end.
func ungraded(id string, level *levels.Level, why string) judge.LevelResult {
	points := 0
	if level != nil {
		points = level.Points()
	}
	return judge.LevelResult{ID: id, Verdict: judge.JudgeError, MaxScore: points, Groups: []judge.GroupResult{{
		Name: "all groups", Verdict: judge.JudgeError, MaxScore: points, Failure: &judge.Failure{Message: why},
	}}}
}

// judgeAll judges the attempts, several at once, and fails only if it is
// interrupted. What is not done within the time, if that is set, is ungraded.
func (s *student) judgeAll(ctx context.Context, attempts []*attempt, within time.Duration) error {
	timed := ctx
	if within > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithTimeout(ctx, within)
		defer cancel()
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var done atomic.Int32
	for _, t := range attempts {
		group.Go(func() error {
			t.judge(timed, s.catalog, s.stderr)
			if timed.Err() != nil && t.result.Verdict == judge.JudgeError && !t.unusable {
				why := fmt.Sprintf("Judging ran out of time after %v, before this level was finished.", within)
				t.result, t.fault = ungraded(t.id, t.level, why), nil
			}
			if len(attempts) > 1 {
				s.stderr.Status(fmt.Sprintf("Judged %d of %d levels", done.Add(1), len(attempts)))
			}
			return ctx.Err()
		})
	}
	if len(attempts) > 1 {
		defer s.stderr.Status("")
	}
	return group.Wait()
}

// record notes the attempts in the progress. A single one becomes the current level.
func (s *student) record(attempts ...*attempt) workspace.Progress {
	return s.remember(func(progress *workspace.Progress) {
		for _, t := range attempts {
			if t.started {
				progress.Note(t.result)
			}
		}
		if len(attempts) == 1 {
			progress.Current = attempts[0].id
		}
	})
}

// searching returns what shows the progress of a level's first search. A log
// gets one line, and only if the wait is long enough to wonder at.
func searching(stream *display.Stream, id string) func(percent int) {
	const wonder = time.Second
	what := "Searching for more cases for " + safetext.Line(id) + ", which is done only once"
	var start time.Time
	logged := false
	return func(percent int) {
		if start.IsZero() {
			start = time.Now()
		}
		switch {
		case percent == 100:
			stream.Status("")
		case stream.IsTerminal():
			stream.Status(safetext.Truncate(fmt.Sprintf("%2d%% %s", percent, what), stream.Look().Width-1))
		case !logged && time.Since(start) > wonder:
			logged = true
			fmt.Fprintln(stream, what+".")
		}
	}
}
