package exam

import (
	"context"
	"regexp"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/judge/internal/gotest"
	"github.com/judge/judge/levels"
)

// This file has what a teacher's tools ask of a package level. It is for no other kind.

// Habits returns what the model does on the visible tests, or on the hidden ones.
func (e *Exam) Habits(ctx context.Context, hidden bool) (Habits, error) {
	k := e.Kind.(*packageKind)
	if !slices.ContainsFunc(k.folder.With(levels.ModelFile, levels.TestFile, levels.GivenFile, levels.HelperFile), mayHaveHabits) {
		return Habits{}, nil // and some models run for minutes
	}
	return k.habits(ctx, hidden)
}

// habitWords are in all Go that can skip a test or start a goroutine.
const habitWords = `\bgo +(func *|\S*)\(|\b(Skip|Skipf|SkipNow|TestMain|Parallel)\b|"(sync|time|context|net|testing/synctest)["/]`

func mayHaveHabits(file levels.File) bool {
	return regexp.MustCompile(habitWords).MatchString(file.Text)
}

// LoadSharing is Load that lets files use all of the tests. It returns the names that they need to share.
func (r *Runner) LoadSharing(files ...protocol.File) (shares []string, _ []protocol.Diagnostic, _ *protocol.Fault, _ error) {
	problems, fault, err := r.exam.Kind.(*packageKind).loadSharing(r, files, true)
	if r.suite != nil {
		shares = r.suite.Shared
	}
	return shares, problems, fault, err
}

// A Trial is one run of all the tests, as far as the first that fails.
type Trial struct {
	Passed  bool
	Failed  string          // the test that did, if that is known
	Fault   *protocol.Fault // which ended the run
	Passes  int             // how many top-level tests passed
	Steps   int64           // of the longest test
	Skipped []string        // top-level tests
}

// Trial runs the loaded source as "go test -failfast" would, with a limit on the steps of each test.
func (r *Runner) Trial(steps int64, findRaces bool) (Trial, error) {
	k := r.exam.Kind.(*packageKind)
	options := gotest.Options{Call: k.call(r), Plan: protocol.TestPlan{FailFast: true, Seeds: k.data(fuzzSeeds)}}
	options.Call.Limits.Steps, options.Call.FindRaces = steps, findRaces
	if !findRaces && gopkg.StartsGoroutines(k.source(r.own)) {
		options.Call.FindRaces, options.Plan.Collide = true, true
	}
	result, err := r.suite.Run(options)
	if err != nil {
		return Trial{}, err
	}
	trial := Trial{Passed: result.Passed(), Fault: result.Fault}
	for _, test := range slices.Backward(result.Tests) {
		if trial.Steps = max(trial.Steps, test.Steps); test.Status == gotest.Fail {
			trial.Failed = test.Name
		} else if test.Status == gotest.Skip {
			trial.Skipped = slices.Insert(trial.Skipped, 0, test.Name)
		} else if test.Status == gotest.Pass {
			trial.Passes++
		}
	}
	return trial, nil
}
