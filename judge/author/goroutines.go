package author

import (
	"context"
	"fmt"

	"github.com/judge/judge/judge/internal/exam"
)

// ownHazards says what each hazard means in the level's own Go.
var ownHazards = []struct {
	exam.Hazard
	what, fix string
}{
	{exam.Races, "has a data race", "guard what its goroutines share"},
	{exam.Leaks, "leaves a goroutine that waits for ever", "give every goroutine a way to end"},
	{exam.Schedules, "fails in some orders of its goroutines", `make the answer the same in every order, or accept each with "compare: unordered" or a check`},
}

// checkGoroutines warns of what no student can fail by, because the level's own Go does it too.
func (c *checker) checkGoroutines(ctx context.Context) error {
	own, err := c.exam.OwnHazards(ctx)
	for _, hazard := range ownHazards {
		if failed, has := own[hazard.Hazard]; has && !c.exam.Allows(hazard.Hazard) {
			message := fmt.Sprintf(`the level's own Go %s, so that is held against no student; %s, or write "allow: [%s]"`, hazard.what, hazard.fix, hazard.Hazard)
			c.report.add(Finding{Warning, failed.Pos, message, show(c.exam, failed.Attempt)})
		}
	}
	return err
}

// allowed returns the hazards that a students' edition must allow, since it has no reference to ask.
func allowed(ctx context.Context, e *exam.Exam) ([]string, error) {
	own, err := e.OwnHazards(ctx)
	names := []string{}
	for _, hazard := range ownHazards {
		if _, has := own[hazard.Hazard]; has || e.Allows(hazard.Hazard) {
			names = append(names, string(hazard.Hazard))
		}
	}
	return names, err
}
