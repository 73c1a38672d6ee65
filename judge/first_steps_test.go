package judge_test

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func TestAFirstStepShowsWhatItsTextDoesNotExplain(t *testing.T) {
	const level = `
track: first-steps
reference: |
  type Coin struct{ Worth int }
  func Double(c Coin) int { return 2 * c.Worth }
driver: func Spend(n int) int { return Double(Coin{n}) }
examples: [{args: [2], note: twice 2}]
`
	for _, test := range []struct {
		text          string
		given, driver bool
	}{
		{"Double it.", true, true},
		{"Coins are for Spending.", true, true},
		{"Double a `Coin`.", false, true},
		{"The test `Spend` makes a Coin.", false, false},
	} {
		parsed, err := levels.Parse("double.yaml", level+"statement: "+test.text)
		if err != nil {
			t.Fatal(err)
		}
		task, err := judge.Prepare(parsed, judge.DefaultSeed)
		if err != nil {
			t.Fatal(err)
		}
		got, err := task.Statement(t.Context())
		task.Close()
		if err != nil || strings.Contains(got, "type Coin") != test.given || strings.Contains(got, "func Spend") != test.driver ||
			!strings.HasSuffix(got, "func Double(c Coin) int\nSpend(2) // returns 4 (twice 2)\n```\n") {
			t.Errorf("%s gives %v and\n%s", test.text, err, got)
		}
	}
}
