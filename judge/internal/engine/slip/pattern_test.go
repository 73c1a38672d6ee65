package slip

import (
	"slices"
	"strings"
	"testing"
)

func TestTheQuickTestPassesEveryLineThatAPatternSpells(t *testing.T) {
	refused := 0
	for _, r := range slices.Concat(testRules, allRules()) {
		for _, choice := range []func([]string) string{slices.Min[[]string], slices.Max[[]string]} {
			line := slices.DeleteFunc(compile(r.pattern).parts, func(part word) bool { return hole(part) != "" })
			for i, part := range line {
				line[i].text = choice(strings.Split(part.text, either))
			}
			if lacksName(r.pattern, line) {
				t.Errorf("%s is refused for %v", r.pattern, line)
			}
		}
		if lacksName(r.pattern, tokenise("x := 1")) {
			refused++
		}
	}
	if refused < len(allRules())/2 {
		t.Errorf("only %d patterns are refused for a line that has none of their names", refused)
	}
}
