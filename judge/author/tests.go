package author

import (
	"context"

	"github.com/judge/judge/judge/internal/exam"
)

// checkSubject checks a level of kind tests: the code that students test, and then its bugs.
func (c *checker) checkSubject(ctx context.Context) error {
	s := &checker{level: c.exam.Subject().Level, seed: c.seed, jobs: c.jobs, report: c.report}
	err := s.run(ctx, [][]step{
		{s.makeCases, s.checkUnstated, s.checkPromises},
		{s.checkModel, s.checkReference},
		{s.checkText, s.checkRounding, s.checkCheck, s.checkMistakes, s.checkGiveaways},
	})
	if err != nil || c.report.Count(Fault) > 0 {
		return err
	}
	for _, group := range c.exam.Groups {
		bugs, err := group.Cases(ctx)
		if err != nil {
			return err
		}
		c.report.say(Note, group.Pos, "bugs for students' tests to catch in the group %q: %d", group.Name, len(bugs))
	}
	return nil
}

// testsDocument is the students' edition of a level of kind tests. It has the
// reference and the visible cases, from which their judge finds the same mutants.
func testsDocument(ctx context.Context, e *exam.Exam) (*document, error) {
	level := *e.Level
	level.Mistakes = nil
	if len(e.Level.Mistakes) > 0 {
		level.Withheld = append(level.Withheld, "more bugs")
	}
	public, err := exam.New(&level, "")
	if err != nil {
		return nil, err
	}
	defer public.Close()
	for _, group := range public.Groups {
		if _, err := group.Cases(ctx); err != nil && !group.Hidden {
			return nil, fault(&level, group.Pos, "without the mistakes, which stay with you, the group %q cannot be judged; hide it: %v", group.Name, err)
		}
	}
	file := levelDocument(public).only(func(key string) bool { return key != "reference" })
	file.set("reference", level.Reference.Source)
	err = addFrozenCases(ctx, file, public.Subject())
	return file.only(func(key string) bool { return key != "searched" }), err
}
