package author_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/levels"
)

var course = flag.String("course", "", "import the exercises in this `folder`, and judge their models and starters")

// TestACourse is a slow suite for a real course, such as a checkout of github.com/exercism/go.
// It logs each starter that passes, which only go test can confirm. A model that
// takes too long to measure is not judged.
func TestACourse(t *testing.T) {
	if *course == "" {
		t.Skip("name a folder of exercises with -course")
	}
	out, found, warned := t.TempDir(), 0, map[string]bool{}
	err := author.Import(t.Context(), *course, out, func(one author.Imported) {
		warned[one.ID] = one.Warnings != nil
		if found++; one.LeftOut != nil {
			t.Logf("%s is left out: %v", one.From, one.LeftOut)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	imported, err := levels.Load(out)
	if err != nil || len(imported.Problems) > 0 {
		t.Fatal(err, imported)
	}
	passed, untried := 0, 0
	for _, level := range imported.Levels {
		task, err := judge.Prepare(level, judge.DefaultSeed)
		if err != nil {
			t.Fatal(err)
		}
		if result, err := task.Judge(t.Context(), judge.Solution{Files: task.StarterFiles()}); err != nil {
			t.Errorf("the starter of %s: %v", level.ID, err)
		} else if slices.Contains([]judge.Verdict{judge.Passed, judge.CompileError}, result.Verdict) {
			t.Logf("the starter of %s: %s", level.ID, result.Verdict)
		}
		if level.Limits.Steps == levels.MaxSteps && warned[level.ID] || task.Model().Files == nil {
			untried++
		} else if result, _ := task.Judge(t.Context(), task.Model()); result.Verdict == judge.Passed {
			passed++
		} else {
			t.Logf("the model of %s: %s: %+v", level.ID, result.Verdict, result.FirstFailed().Failure)
		}
		task.Close()
	}
	t.Logf("of %d packages, %d have a model that passes, and %d have none or a very slow one", found, passed, untried)
	if passed*100 < (found-untried)*97 {
		t.Error("that is less than 97% of those that were tried")
	}
}
