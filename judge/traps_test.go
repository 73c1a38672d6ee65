package judge_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// In the archive, a file named NAME.go is a level's reference. Each after it is a wrong solution, and
// then lines that begin with "> ", which must be in its hint. "> quiet" says that no line may be blamed.
func TestLinesThatCompileButMisleadAreBlamedOnlyForTheirOwnFailures(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/traps.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var task *judge.Task
	for _, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".go") {
			statement, reference, _ := strings.Cut(string(file.Data), "\n")
			task = prepare(t, "title: T\nstatement: "+statement+"\nreference: |\n"+safetext.Indent(safetext.Untab(reference), "  "), judge.DefaultSeed)
			continue
		}
		t.Run(file.Name, func(t *testing.T) {
			code, wants, _ := strings.Cut(string(file.Data), "\n> ")
			failure := failureOf(t, submit(t, task, code))
			for want := range strings.SplitSeq(strings.TrimSpace(wants), "\n> ") {
				if want == "quiet" && strings.Contains(failure.Hint, "Look at line") || want != "quiet" && !strings.Contains(failure.Hint, want) || failure.Column > 0 {
					t.Errorf("want %s, got %s", want, show(failure))
				}
			}
		})
	}
}

func TestARecognisedMistakeIsNotHiddenByATrap(t *testing.T) {
	const wrong = "func Sum(xs []int) (n int) { for x := range xs { n += x }; return n }"
	task := prepare(t, `title: T
statement: Add up xs.
reference: "func Sum(xs []int) (n int) { for _, x := range xs { n += x }; return n }"
mistakes:
  - says: The teacher's words.
    code: "`+wrong+`"
`, judge.DefaultSeed)
	if f := failureOf(t, submit(t, task, wrong)); f.Hint != "The teacher's words." || !f.Mistake {
		t.Error(show(f))
	}
}

func TestALaterGroupTakesNoHintAway(t *testing.T) {
	task := prepare(t, `
reference: |
  func Ratio(a, b int) float64 {
      if a >= 100 { return float64(a / b) }
      return float64(a) / float64(b)
  }
tests:
  - {name: small, count: 20, inputs: {a: 1..20, b: 2..9}}
  - {name: large, count: 20, inputs: {a: 100..200, b: 2..9}}
`, judge.DefaultSeed)
	result := judged(t, task, solution("func Ratio(a, b int) float64 { return float64(a / b) }"))
	if f := result.Groups[0].Failure; f == nil || !strings.Contains(f.Hint, "Whole numbers divide") {
		t.Errorf("got %s", show(f))
	}
}
