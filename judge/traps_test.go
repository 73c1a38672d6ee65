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
