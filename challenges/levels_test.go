package challenges_test

import (
	"flag"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

var (
	seeds = flag.Int("seeds", 1, "judge each solution under this many seeds")
	slow  = flag.Bool("slow", false, "also judge the solutions that take longest")
)

// slowSolutions each take a second or more. All are right, and wasteful on purpose.
var slowSolutions = []string{
	"creeper-conquest/right-distance-map.go", "creeper-hold/right-greedy.go", "gems-reinforce/right-every-triple.go",
	"gems-strongest/right-every-triple.go", "gems-war/right-raider-with-patterns.go", "waves-thrifty/right-every-order.go",
}

// isSlow is also true of most mistakes with goroutines, which are compared under many schedules,
// So it is of the right first steps, which are many, and are each searched.
// and of the bots for the longest matches.
func isSlow(name string) bool {
	if strings.HasPrefix(name, "steps-") && strings.Contains(name, "/right-") {
		return true
	}
	switch path.Dir(name) {
	case "gems-ladder", "creeper-raid":
		return true
	case "gems-dig", "waves-colony":
		return false
	}
	return slices.Contains(slowSolutions, name) || strings.Contains(name, "/mistake-")
}

func builtin(t testing.TB, id string) *levels.Level {
	t.Helper()
	level, err := levels.BuiltinLevel(id)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func prepare(t testing.TB, id, seed string) *judge.Task {
	t.Helper()
	task, err := judge.Prepare(builtin(t, id), seed)
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func expect(t testing.TB, task *judge.Task, solution judge.Solution, verdicts ...judge.Verdict) {
	t.Helper()
	result, err := task.Judge(t.Context(), solution)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(verdicts, result.Verdict) {
		t.Errorf("%d/%d, %s; want %v", result.Score, result.MaxScore, result.Verdict, verdicts)
		if group := result.FirstFailed(); group != nil {
			t.Logf("%+v", group.Failure)
		}
	}
}

// studentsSolutions returns the files in testdata by level id.
func studentsSolutions(t *testing.T) map[string][]txtar.File {
	t.Helper()
	names, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %v: %v", names, err)
	}
	byLevel := map[string][]txtar.File{}
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			byLevel[path.Dir(file.Name)] = append(byLevel[path.Dir(file.Name)], file)
		}
	}
	return byLevel
}

// The levels' own models and starters are tested in package judge.
func TestStudentsSolutions(t *testing.T) {
	for id, files := range studentsSolutions(t) {
		for n := range *seeds {
			seed := fmt.Sprint("seed ", n)
			t.Run(id+"/"+seed, func(t *testing.T) {
				t.Parallel()
				task := prepare(t, id, seed)
				defer task.Close()
				for _, file := range files {
					t.Run(path.Base(file.Name), func(t *testing.T) { judgeFile(t, task, file) })
				}
			})
		}
	}
}

func solutionIn(file txtar.File) judge.Solution {
	return judge.Solution{Files: []judge.File{{Name: "solution.go", Text: "package solution\n" + string(file.Data)}}}
}

func judgeFile(t *testing.T, task *judge.Task, file txtar.File) {
	if isSlow(file.Name) && !*slow {
		t.Skip("slow; run it with -slow")
	}
	solution := solutionIn(file)
	switch kind, rest, _ := strings.Cut(path.Base(file.Name), "-"); {
	case kind == "right":
		expect(t, task, solution, judge.Passed)
	case kind == "sound": // luck may cost it a match, narrowly
		if result, err := task.Judge(t.Context(), solution); err != nil || 10*result.Score < 9*result.MaxScore {
			t.Errorf("%d/%d, %v", result.Score, result.MaxScore, err)
		}
	case kind == "mistake":
		expectMistake(t, task, solution, builtin(t, path.Dir(file.Name)).Mistakes[rest[0]-'1'].Says)
	case slices.Contains(levels.BuiltinIDs(), path.Dir(file.Name)):
		expect(t, task, solution, judge.WrongAnswer, judge.StepLimit)
	default:
		expectMistake(t, task, solution, "")
	}
}

// BenchmarkGameModels judges the model solution of each game level, whole.
func BenchmarkGameModels(b *testing.B) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range course.Levels {
		if level.Kind != levels.Game {
			continue
		}
		b.Run(level.ID, func(b *testing.B) {
			for b.Loop() {
				task := prepare(b, level.ID, judge.DefaultSeed)
				expect(b, task, task.Model(), judge.Passed)
				task.Close()
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/level")
		})
	}
}
