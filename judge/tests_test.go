package judge_test

import (
	"fmt"
	"testing"

	"github.com/judge/judge/judge"
)

const clampTests = `
kind: tests
reference: |
  const top = 100

  func Clamp(n int) int {
      if n > top {
          return top
      }
      return max(0, n)
  }
inputs: {n: -200..200}
search: false
mistakes:
  - {says: It drops the sign., code: "func Clamp(n int) int { return min(max(n, -n), 100) }"}
`

func TestStudentsTests(t *testing.T) {
	t.Parallel()
	task := prepare(t, clampTests, "seed")
	table := func(rows string) string {
		return `for n, want := range map[int]int{` + rows + `} { if got := Clamp(n); got != want { t.Errorf("Clamp(%d) = %d", n, got) } }`
	}
	all := table("-5: 0, 0: 0, 50: 50, 100: 100, 101: 100")
	for _, test := range []struct{ name, top, body, want string }{
		{"a_test.go", "", all, "passed 10/10"}, // n >= top is a right answer too
		{"a_test (1).go", "const top = 1; func max(a, b int) int { return a }", all, "passed 10/10"},
		{"a_test.go", "", "", "wrong-answer 0/10 | call Clamp(-1) | want 0 | got 1 | says Your tests catch 0 of … It drops the sign…"},
		{"a_test.go", "", table("-5: 0, 50: 50"), "wrong-answer …/10 | call Clamp(10…Its bug is…"},
		{"a_test.go", "", all + "; t.Fail()", "wrong-answer 0/10 | call TestIt, on the right code…"},
		{"a.go", "", table("101: 101"), "wrong-answer 0/10 | call TestIt, on the right code | says Clamp(101) = 100…"},
		{"a_test.go", "", "for {}", "step-limit 0/10 …"},
		{"a_test.go", `import "os"`, "os.Exit(0)", "runtime-error 0/10 …"},
		{"a_test.go", "", "if top != 100 { t.Fail() }", "compile-error 0/10 | says undefined: top"},
		{"a_test.go", `import "os"`, `if all, _ := os.ReadDir("."); len(all) > 0 { t.Fail() }`, "wrong-answer 0/10 | call Clamp…"},
		{"a_test.go", `import "time"`, "_ = time.Now()", "compile-error 0/10 | says this level does not allow time.Now…"},
		{"a_test.go", `import "runtime"`, "runtime.Caller(0)", "compile-error 0/10 | says this level does not allow package runtime…"},
	} {
		text := fmt.Sprintf("package solution_test\nimport \"testing\"\n%s\nfunc TestIt(t *testing.T) { %s }\n", test.top, test.body)
		expect(t, judged(t, task, judge.Solution{Files: []judge.File{{Name: test.name, Text: text}}}), test.want)
	}
}

func TestTestsThatCannotCountAreExplained(t *testing.T) {
	t.Parallel()
	task := prepare(t, "kind: tests\nsearch: false\npanics: true\nreference: func F(n int) int { if n < 0 { panic(n) }; return n }\n", "seed")
	failure := func(code string) judge.Failure {
		return failureOf(t, judged(t, task, judge.Solution{Files: []judge.File{{Name: "a_test.go", Text: `package p; import "testing"; ` + code}}}))
	}
	if got := failure("func testF(t *testing.T) { t.Fail() }"); !matches(got.Message, "Your file has no test…") || got.Call != "" {
		t.Errorf("with no test: %+v", got)
	}
	if got := failure("func TestF(t *testing.T) { F(-1) }"); !matches(got.Hint, "The right code panics…recover()…") {
		t.Errorf("with a panic of the code's: %+v", got)
	}
	if got := failure("func TestF(t *testing.T) { panic(1) }"); !matches(got.Hint, "The code called panic itself…") {
		t.Errorf("with a panic of the test's: %+v", got)
	}
}

// A timer tells the time, and so the steps. No range of them may be the bugs' alone.
func TestTimingDoesNotShowABug(t *testing.T) {
	t.Parallel()
	const timing = `package p; import ("testing"; "time")
		func TestTime(t *testing.T) {
			start := <-time.After(0)
			for range 100 { Clamp(50) }
			if d := (<-time.After(0)).Sub(start); %d < d && d < %d { t.Errorf("%%d", d) }
		}`
	task := prepare(t, clampTests, "seed")
	run := func(from, to int) judge.LevelResult {
		return judged(t, task, judge.Solution{Files: []judge.File{{Name: "a_test.go", Text: fmt.Sprintf(timing, from, to)}}})
	}
	var right []int // the times of the right code, as failures reveal them
	for last := 0; ; right = append(right, last) {
		if _, err := fmt.Sscan(failureOf(t, run(last, 1<<30)).Message, &last); err != nil {
			break
		}
	}
	if len(right) < 2 {
		t.Fatalf("the right code takes %v", right)
	}
	for i := 1; i < len(right); i++ {
		margin := (right[i] - right[i-1]) / 4
		if result := run(right[i-1]+margin, right[i]-margin); result.Score > 2 {
			t.Errorf("a test that fails between %d and %d earns %d", right[i-1], right[i], result.Score)
		}
	}
}
