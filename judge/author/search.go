package author

import (
	"context"
	"errors"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// The wider search ends at whichever of these it reaches first.
const (
	searchCases = 2_000
	searchSteps = 8_000_000 // taken by the model solution
)

// A search holds inputs that the level allows and that its cases need not have.
type search struct {
	exam  *exam.Exam
	cases []*exam.Case // all passed by the model solution
}

// widened returns the level with one more group, which draws on the level's
// own inputs whatever its groups narrow them to. It returns nil if those inputs
// are not the whole story, so that the group might break the level's rules.
func widened(level *levels.Level) *levels.Level {
	stated := len(level.Inputs) > 0 || level.Generate != levels.Code{}
	if !stated && level.Reference.Builtin != "" {
		return nil
	}
	for _, group := range level.Groups {
		if !stated && group.Generate != (levels.Code{}) {
			return nil
		}
		for name, input := range group.Inputs {
			if !covers(level.Inputs[name], input) {
				return nil
			}
		}
	}
	wide := *level
	wide.Groups = append(slices.Clone(level.Groups), levels.Group{Pos: level.Pos, Name: "\x00wider", Count: searchCases / 10})
	return &wide
}

// covers reports whether the level says something of each part of an input that a group does.
func covers(level, group *levels.Input) bool {
	if group == nil || level == nil {
		return group == nil
	}
	for name, field := range group.Fields {
		if !covers(level.Fields[name], field) {
			return false
		}
	}
	return covers(level.Each, group.Each) && covers(level.Keys, group.Keys) && (group.Chars == "" || level.Chars != "")
}

// newSearch draws cases from all groups in turn. The caller closes its exam.
func (c *checker) newSearch(ctx context.Context) (*search, error) {
	var e *exam.Exam
	var err error
	if wide := widened(c.level); wide != nil {
		e, _ = exam.New(wide, c.seed) // a level with only written cases may have types that cannot be drawn
	}
	if e == nil {
		if e, err = exam.New(c.level, c.seed); err != nil {
			return nil, err
		}
	}
	s := &search{exam: e}
	if err := c.fill(ctx, s); err != nil {
		e.Close()
		return nil, err
	}
	return s, nil
}

func (c *checker) fill(ctx context.Context, s *search) error {
	runner, err := s.exam.Start(ctx)
	if err != nil {
		return err
	}
	defer runner.Close()
	if err := load(s.exam, runner, s.exam.Model()); err != nil {
		return err
	}
	// The group that has cost least draws next, so that long inputs do not use
	// up the search.
	var groups []*exam.Group
	drawn, spent := map[*exam.Group]int{}, map[*exam.Group]int64{}
	for _, group := range s.exam.Groups {
		if group.Count > 0 {
			groups = append(groups, group)
		}
	}
	const overhead = searchSteps / searchCases
	for n, total := 0, int64(0); len(groups) > 0 && n < searchCases && total < searchSteps; n++ {
		group := slices.MinFunc(groups, func(a, b *exam.Group) int { return int(spent[a] - spent[b]) })
		steps, err := c.draw(ctx, s, runner, group, group.Count+drawn[group])
		if err != nil {
			return err
		}
		drawn[group]++
		spent[group] += steps + overhead
		total += steps
	}
	return nil
}

// draw adds a group's nth case to the search, and returns the steps that it cost.
func (c *checker) draw(ctx context.Context, s *search, runner *exam.Runner, group *exam.Group, n int) (int64, error) {
	own := slices.Index(s.exam.Groups, group) < len(c.exam.Groups) // another seed could give students this case
	one, err := group.Draw(ctx, n)
	if _, refused := errors.AsType[levels.Problems](err); refused && !own {
		return searchSteps / 100, nil // it may have run out of steps
	} else if err != nil {
		return 0, err
	}
	attempt, err := runner.Try(one)
	switch {
	case err != nil:
		return 0, err
	case attempt.Passed():
		s.cases = append(s.cases, one)
	case own:
		if attempt, err = runner.Shrink(attempt); err != nil {
			return 0, err
		}
		return 0, fault(c.level, s.exam.Model().Pos, "%s fails a case that the group %q can have under another seed; mend it, or the reference\n%s",
			c.modelName(), group.Name, show(s.exam, attempt))
	}
	return attempt.Steps, nil
}
