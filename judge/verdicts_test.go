package judge_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

var (
	slow      = flag.Bool("slow", false, "judge every built-in and every teacher's level, under 20 seeds")
	verdicts  = flag.String("verdicts", "", "judge the levels in this `folder` alone")
	moreSeeds = flag.Int("verdict-seeds", 0, "judge those levels under this `many` seeds")
)

// quickLevels are judged without -slow.
var quickLevels = []string{"is-prime", "second-largest", "first-result", "safe-counter"}

// A folder has a level.yaml, and solutions named right-*.go and wrong-*.go.
func TestTeachersLevelsGiveTheRightVerdicts(t *testing.T) {
	pattern, count := "testdata/*/*/level.yaml", 1
	if *verdicts != "" {
		pattern = filepath.Join(*verdicts, "*", "level.yaml")
	}
	if *slow {
		count = 20
	}
	count = max(count, *moreSeeds)
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	var tally tally
	t.Cleanup(func() {
		caught, wrong := tally.caught.Load(), tally.wrong.Load()
		t.Logf("%d of %d wrong solutions failed, and %d of %d right ones passed", caught, wrong, tally.passed.Load(), tally.right.Load())
		// A search can miss, but not one in twenty, and so none of the quick levels' few.
		if 20*(wrong-caught) > wrong {
			t.Error("too many wrong solutions pass")
		}
	})
	if *verdicts == "" && !*slow {
		files = slices.DeleteFunc(files, func(file string) bool { return !slices.Contains(quickLevels, filepath.Base(filepath.Dir(file))) })
	}
	for _, file := range files {
		folder := filepath.Dir(file)
		t.Run(filepath.Base(filepath.Dir(folder))+"/"+filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			course, err := levels.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			for n := range count {
				tally.judgeFolder(t, course.Levels[0], folder, strings.TrimSuffix(fmt.Sprintf("%s %d", judge.DefaultSeed, n), " 0"))
			}
		})
	}
}

type tally struct{ wrong, caught, right, passed atomic.Int32 }

func (c *tally) judgeFolder(t *testing.T, level *levels.Level, folder, seed string) {
	task, err := judge.Prepare(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	defer task.Close()
	files, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(file)
		result := judged(t, task, judge.Solution{Files: []judge.File{{Name: name, Text: string(text)}}})
		failed, right := result.FirstFailed(), strings.HasPrefix(name, "right")
		for _, note := range result.Notes {
			t.Logf("%s: %s", name, note.Text)
		}
		switch {
		case right && failed == nil:
			c.right.Add(1)
			c.passed.Add(1)
		case right:
			c.right.Add(1)
			t.Errorf("%s fails under the seed %q: %s", name, seed, show(failed))
		case failed == nil && !strings.Contains(folder, "concurrency"):
			c.wrong.Add(1)
			t.Logf("%s is missed under the seed %q", name, seed)
		case failed == nil || failed.Verdict == judge.CompileError:
			c.wrong.Add(1)
			t.Errorf("%s is %s under the seed %q", name, result.Verdict, seed)
		default:
			c.wrong.Add(1)
			c.caught.Add(1)
			t.Logf("%s: %.150s %.60s", name, failed.Failure.Call, failed.Failure.Message)
		}
	}
}
