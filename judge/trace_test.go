package judge_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Without -slow, only the first wrong solution of two levels is traced.
func TestTheFailureThatIsShownIsTheOneThatIsTraced(t *testing.T) {
	files, _ := filepath.Glob("testdata/*/*/level.yaml")
	for _, file := range files {
		folder := filepath.Dir(file)
		paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
		if !*slow {
			if !slices.Contains([]string{"second-largest", "safe-counter"}, filepath.Base(folder)) {
				continue
			}
			paths = paths[2:3]
		}
		t.Run(filepath.Base(folder), func(t *testing.T) {
			course, err := levels.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			task, err := judge.Prepare(course.Levels[0], judge.DefaultSeed)
			if err != nil {
				t.Fatal(err)
			}
			defer task.Close()
			for _, path := range paths {
				expectTraceOfFailure(t, task, path)
			}
		})
	}
}

func expectTraceOfFailure(t *testing.T, task *judge.Task, path string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	code := judge.Solution{Files: []judge.File{{Name: "solution.go", Text: string(text)}}}
	shown := judged(t, task, code).ForStudent().ToShow()
	traced, err := task.Trace(t.Context(), code, "", 100)
	switch {
	case err != nil:
		t.Errorf("%s: %v", path, err)
	case shown != nil && (shown.Failure == nil || shown.Failure.Call == ""):
	case traced.Trace == nil || slices.ContainsFunc(traced.Trace.Steps, func(s trace.Step) bool { return s.File != "solution.go" && s.Event != trace.End }):
		t.Errorf("%s: the trace is missing, or leaves the solution: %s", path, traced.About)
	case shown == nil:
		if !traced.Right {
			t.Errorf("%s: the example is not right: %+v", path, traced.Trial)
		}
	case traced.Failure.Call != shown.Failure.Call:
		t.Errorf("%s: traced %s, but %s is shown", path, traced.Failure.Call, shown.Failure.Call)
	}
}

func TestATraceRepeatsTheChanceOfTheFailure(t *testing.T) {
	task := prepare(t, `
title: T
statement: S
reference: "func Pick(n int) int { return 0 }"
tests: [{name: all, points: 1, generate: "func Generate(draw func(lo, hi int) int) int { return draw(0, 5) }"}]`, "any")
	code := solution(`import "math/rand"
func Pick(n int) int {
	for key := range map[int]bool{1: true, 2: true, 3: true, 4: true} {
		return key*1000 + rand.Intn(1000)
	}
	return 0
}`)
	traced, err := task.Trace(t.Context(), code, "", 100)
	if err != nil {
		t.Fatal(err)
	}
	if last := traced.Trace.Steps[len(traced.Trace.Steps)-1]; last.Values[0].Text != traced.Failure.Got {
		t.Errorf("the trace returns %s, and the failure got %s", last.Values[0].Text, traced.Failure.Got)
	}
}
