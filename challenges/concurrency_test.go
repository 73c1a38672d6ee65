package challenges_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/levels"
)

// expectMistake wants a solution that runs, fails, and is told says and no other
// mistake. With an empty says it must be told none.
func expectMistake(t *testing.T, task *judge.Task, solution judge.Solution, says string) {
	t.Helper()
	result, err := task.Judge(t.Context(), solution)
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != judge.WrongAnswer && result.Verdict != judge.RuntimeError {
		t.Fatalf("the verdict is %s", result.Verdict)
	}
	var told []string
	for _, group := range result.Groups {
		if group.Failure != nil && group.Failure.Mistake {
			told = append(told, group.Failure.Hint)
		}
	}
	if told = slices.Compact(told); len(told) > 1 || append(told, "")[0] != says {
		t.Errorf("%s, and told %q; want %q", result.Verdict, told, says)
	}
}

func expectOwnMistakes(t *testing.T, task *judge.Task, mistakes []levels.Mistake) {
	defer task.Close()
	for i, mistake := range mistakes {
		t.Run(fmt.Sprint("mistake ", i+1), func(t *testing.T) {
			expectMistake(t, task, judge.Solution{Files: []judge.File{{Name: "solution.go", Text: "package solution\n" + mistake.Code.Source}}}, mistake.Says)
		})
	}
}

func TestConcurrentMistakesAreToldApart(t *testing.T) {
	if !*slow {
		t.Skip("slow; run it with -slow")
	}
	course, err := levels.Load("builtin:concurrency")
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		for n := range *seeds {
			t.Run(fmt.Sprint(level.ID, "/seed ", n), func(t *testing.T) {
				expectOwnMistakes(t, prepare(t, level.ID, fmt.Sprint("seed ", n)), level.Mistakes)
			})
		}
	}
}

func TestAnEditionTellsConcurrentMistakesApart(t *testing.T) {
	if !*slow {
		t.Skip("slow; run it with -slow")
	}
	level := builtin(t, "gems-dig")
	level.Builtin, level.Mistakes = false, level.Mistakes[:4]
	files, err := author.Export(t.Context(), &levels.Course{Levels: []*levels.Level{level}}, judge.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	edition, err := levels.Parse("gems-dig.yaml", string(files.Files["gems-dig.yaml"]))
	if err != nil {
		t.Fatal(err)
	}
	task, err := judge.Prepare(edition, judge.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	expectOwnMistakes(t, task, level.Mistakes)
}
