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
