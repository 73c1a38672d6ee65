package judge_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// prepare makes a task of a built-in level's id, or of a level's text.
func prepare(t testing.TB, level, seed string) *judge.Task {
	t.Helper()
	task, err := tryPrepare(t, level, seed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(task.Close)
	return task
}

func tryPrepare(t testing.TB, level, seed string) (*judge.Task, error) {
	t.Helper()
	load := levels.BuiltinLevel
	if strings.Contains(level, "\n") {
		load = func(text string) (*levels.Level, error) { return levels.Parse("course/test.yaml", text) }
	}
	loaded, err := load(level)
	if err != nil {
		t.Fatal(err)
	}
	return judge.Prepare(loaded, seed)
}

// solution puts a package clause on the first line of code.
func solution(code string) judge.Solution {
	return judge.Solution{Files: []judge.File{{Name: "solution.go", Text: "package solution; " + code}}}
}

func submit(t testing.TB, task *judge.Task, code string) judge.LevelResult {
	t.Helper()
	return judged(t, task, solution(code))
}

// judged also checks what must hold of every result.
func judged(t testing.TB, task *judge.Task, solution judge.Solution) judge.LevelResult {
	t.Helper()
	result, err := task.Judge(t.Context(), solution)
	if err != nil {
		t.Fatal(err)
	}
	score, most := 0, 0
	for _, group := range result.Groups {
		score, most = score+group.Score, most+group.MaxScore
		f := group.Failure
		if (group.Verdict == judge.Passed) != (f == nil) || group.Score < 0 || group.Score > group.MaxScore || f != nil && f.Got != "" && f.Got == f.Want {
			t.Errorf("the group is inconsistent: %s", show(group))
		}
	}
	if score != result.Score || most != result.MaxScore || (result.Verdict == judge.Passed) != (score == most) {
		t.Errorf("the scores do not add up: %s", show(result))
	}
	return result
}

func show(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

// summary is the first failure on one line, without its hint.
func summary(result judge.LevelResult) string {
	text := fmt.Sprintf("%s %d/%d", result.Verdict, result.Score, result.MaxScore)
	if group := result.FirstFailed(); group != nil {
		f := group.Failure
		for _, part := range [][2]string{{"call", f.Call}, {"want", f.Want}, {"got", f.Got}, {"says", f.Message}} {
			if part[1] != "" {
				text += " | " + part[0] + " " + part[1]
			}
		}
	}
	return text
}

// matches reports whether text is pattern, in which "…" stands for anything.
func matches(text, pattern string) bool {
	parts := strings.Split(pattern, "…")
	rest, ok := strings.CutPrefix(text, parts[0])
	for _, part := range parts[1:] {
		if part == "" {
			return ok
		}
		var found bool
		_, rest, found = strings.Cut(rest, part)
		ok = ok && found
	}
	return ok && rest == ""
}

func expect(t *testing.T, result judge.LevelResult, pattern string) {
	t.Helper()
	if got := summary(result); !matches(got, pattern) {
		t.Errorf("\ngot  %s\nwant %s", got, pattern)
	}
}

func failureOf(t *testing.T, result judge.LevelResult) judge.Failure {
	t.Helper()
	if result.FirstFailed() == nil {
		t.Fatal("the solution passes")
	}
	return *result.FirstFailed().Failure
}

const totalLevel = `
reference: |
  func Total(powers []int) int {
      sum := 0
      for _, p := range powers {
          sum += p
      }
      return sum
  }
`

const rightTotal = `func Total(xs []int) (n int) { for _, x := range xs { n += x }; return }`
