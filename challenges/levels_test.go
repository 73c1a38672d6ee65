package challenges_test

import (
	"flag"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

var seeds = flag.Int("seeds", 1, "judge each solution under this many seeds")

// judgeLevel judges a solution to a built-in level from nothing, as judge submit does.
func judgeLevel(t testing.TB, id, seed string, solution func(*judge.Task) judge.Solution) judge.LevelResult {
	t.Helper()
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		t.Fatal(err)
	}
	task, err := judge.Prepare(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	defer task.Close()
	result, err := task.Judge(t.Context(), solution(task))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func source(text string) judge.Solution {
	return judge.Solution{Files: []judge.File{{Name: "solution.go", Text: text}}}
}

func eachSeed(try func(seed string)) {
	for n := range *seeds {
		try(fmt.Sprint("seed ", n))
	}
}

func expectPass(t testing.TB, seed string, result judge.LevelResult) {
	t.Helper()
	if result.Score != result.MaxScore {
		t.Errorf("%s: %d/%d, %s: %+v", seed, result.Score, result.MaxScore, result.Verdict, result.FirstFailed().Failure)
	}
}

func TestModelsGetFullMarksAndStartersNone(t *testing.T) {
	for _, id := range levels.BuiltinIDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			eachSeed(func(seed string) {
				model := judgeLevel(t, id, seed, (*judge.Task).Model)
				expectPass(t, seed, model)
				t.Logf("%s: %d steps", seed, model.Steps)
				starter := judgeLevel(t, id, seed, func(task *judge.Task) judge.Solution { return source(task.Starter()) })
				if starter.Score != 0 || starter.Verdict == judge.CompileError {
					t.Errorf("%s: the starter scores %d, with %s", seed, starter.Score, starter.Verdict)
				}
			})
		})
	}
}

func TestStudentsSolutions(t *testing.T) {
	names, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %v: %v", names, err)
	}
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			solution := func(*judge.Task) judge.Solution { return source("package solution\n" + string(file.Data)) }
			t.Run(file.Name, func(t *testing.T) {
				t.Parallel()
				eachSeed(func(seed string) {
					result := judgeLevel(t, path.Dir(file.Name), seed, solution)
					if strings.HasPrefix(path.Base(file.Name), "right-") {
						expectPass(t, seed, result)
					} else if result.Verdict != judge.WrongAnswer && result.Verdict != judge.StepLimit {
						t.Errorf("%s: the verdict is %s", seed, result.Verdict)
					}
				})
			})
		}
	}
}

// BenchmarkGameModels judges the model solution of each game level, whole.
func BenchmarkGameModels(b *testing.B) {
	course, err := levels.Builtin()
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range course.Levels {
		if level.Kind != levels.Game {
			continue
		}
		b.Run(level.ID, func(b *testing.B) {
			for b.Loop() {
				expectPass(b, judge.DefaultSeed, judgeLevel(b, level.ID, judge.DefaultSeed, (*judge.Task).Model))
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/level")
		})
	}
}
