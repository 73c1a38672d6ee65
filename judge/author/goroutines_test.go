package author

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Each of these returns its argument, as far as one run shows.
var hazardous = map[string]string{
	"races":     `func Same(n int) int { c, m := make(chan int), 0; go func() { m++; c <- n }(); m++; return <-c }`,
	"leaks":     `func Same(n int) int { c := make(chan int); go func() { c <- n; c <- n }(); return <-c }`,
	"schedules": `func Same(n int) int { c := make(chan int, 2); go func() { c <- n }(); go func() { c <- n + 1 }(); return <-c }`,
}

func TestTheReferencesOwnHazardsAreToldAndAllowed(t *testing.T) {
	for hazard, reference := range hazardous {
		t.Run(hazard, func(t *testing.T) {
			t.Parallel()
			level := "reference: |\n  " + reference + "\nsearch: false\ntests: [{count: 5}]\n"
			only := func(c *checker) [][]step { return [][]step{{c.checkGoroutines}} }
			if got := findings(checkedBy(t, level, only)); strings.Count(got, "\n") != 1 || !strings.HasPrefix(got, "2:3 warning") || !strings.Contains(got, "allow: ["+hazard+"]") {
				t.Errorf("the findings are %q", got)
			}
			if got := findings(checkedBy(t, level+"allow: "+hazard, only)); got != "" {
				t.Errorf("where it is allowed, the findings are %q", got)
			}
			_, edition := exported(t, courseOf(t, map[string]string{"a.yaml": level}))
			practise := judgeOf(t, edition.Levels[0])
			for other, code := range hazardous {
				if result := practise(levels.Code{Source: code}); (result.Verdict == judge.Passed) != (other == hazard) {
					t.Errorf("in the edition, the solution with %s is %s", other, result.Verdict)
				}
			}
		})
	}
}
