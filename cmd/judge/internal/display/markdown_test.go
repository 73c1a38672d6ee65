package display_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/judge/report/text"
)

func TestMarkdown(t *testing.T) {
	for name, test := range map[string]struct{ markdown, want string }{
		"heading":   {"# Title\ntext", "Title\n=====\n\ntext"},
		"paragraph": {"one *two*\n`a*b` \\* &lt; three four five six seven", "one two `a*b` * < three four\nfive six seven"},
		"lists":     {"1. one two three four five six seven\n   - inner\n2. last", "1. one two three four five six\n   seven\n   - inner\n2. last"},
		"link":      {"[rules](rules.md) <b>", "rules (rules.md) <b>"},
		"controls":  {"a\x1b[2J &#27;[2J", `a\x1b[2J \x1b[2J`},
		"a picture is left as it is": {
			"```\n0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11\n```", "  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11"},
		"Go is fitted": {
			"```go\n\tPower int // at least one, or more\nF([]int{1, 2, 3}, []int{4, 5, 6})\n```",
			"      // at least one, or more\n      Power int\n  F([]int{1, 2, 3},\n      []int{4, 5, 6})"},
		"table": {
			"| Key | Meaning |\n|---|:-:|\n| a\\|b | one two three four five six |\n| - 1 |",
			"  Key  Meaning\n  ---  -----------------------\n  a|b  one two three four five\n       six\n  - 1"},
	} {
		if diff := cmp.Diff(test.want, display.Markdown(text.Look{Width: 30}, test.markdown)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
