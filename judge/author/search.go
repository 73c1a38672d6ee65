package author

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// The wider search ends at whichever of these it reaches first.
const (
	searchCases = 2_000
	searchSteps = 8_000_000 // taken by the model solution
	// An input on which the reference fails is passed over, but may have been costly.
	refusalSteps = 40_000
)

// A search holds inputs that the level allows and that its cases need not have.
type search struct {
	exam  *exam.Exam
	cases []*exam.Case    // all passed by the model solution
	drawn map[string]bool // the inputs so far
}

// widened returns the level with more groups, which draw on the whole of the
// level's own inputs where its groups narrow them or only write out cases.
func widened(level *levels.Level) *levels.Level {
	stated := len(level.Inputs) > 0 || level.Generate != levels.Code{}
	// With nothing stated, small values of the types are taken to be allowed,
	// unless the level shows that its inputs have more rules than that.
	if !stated && (level.Reference.Builtin != "" || slices.ContainsFunc(level.Groups, hasOwnInputs)) {
		return level
	}
	wide := *level
	wide.Groups = slices.Clone(level.Groups)
	var added []map[string]*levels.Input
	for _, group := range level.Groups {
		inputs := unstatedFields(group.Inputs, level.Inputs)
		if group.Inputs == nil && slices.ContainsFunc(level.Groups, func(g levels.Group) bool { return g.Inputs != nil }) {
			continue // the others know what the level leaves unsaid
		}
		if !slices.ContainsFunc(added, func(other map[string]*levels.Input) bool { return reflect.DeepEqual(other, inputs) }) {
			added = append(added, inputs)
			wide.Groups = append(wide.Groups, levels.Group{Pos: group.Pos, Name: "wider " + group.Name, Inputs: inputs, Count: 1})
		}
	}
	return &wide
}

func hasOwnInputs(group levels.Group) bool {
	return len(group.Inputs) > 0 || group.Generate != levels.Code{}
}

// unstatedFields returns the parts of a group's inputs of which the level says
// nothing. Those are all that is known of what is allowed there.
func unstatedFields(group, level map[string]*levels.Input) map[string]*levels.Input {
	rest := map[string]*levels.Input{}
	for name, input := range group {
		if part := unstated(input, level[name]); part != nil {
			rest[name] = part
		}
	}
	return rest
}

func unstated(group, level *levels.Input) *levels.Input {
	if group == nil || level == nil {
		return group
	}
	if level.Range != nil || level.Choices != nil {
		return nil
	}
	rest := levels.Input{
		Len: unless(level.Len, group.Len), Rows: unless(level.Rows, group.Rows), Cols: unless(level.Cols, group.Cols),
		Chars: unless(level.Chars, group.Chars),
		Each:  unstated(group.Each, level.Each), Keys: unstated(group.Keys, level.Keys),
	}
	if fields := unstatedFields(group.Fields, level.Fields); len(fields) > 0 {
		rest.Fields = fields
	}
	if reflect.ValueOf(rest).IsZero() {
		return nil
	}
	rest.Pos = group.Pos
	return &rest
}

// unless returns the group's value, unless the level has one.
func unless[T comparable](level, group T) (zero T) {
	if level != zero {
		return zero
	}
	return group
}

// newSearch draws cases from all groups in turn. The caller closes its exam.
func (c *checker) newSearch(ctx context.Context) (*search, error) {
	e, err := exam.New(widened(c.level), c.seed)
	if err != nil {
		// A level with only written cases may have types that cannot be drawn.
		if e, err = exam.New(c.level, c.seed); err != nil {
			return nil, err
		}
	}
	s := &search{exam: e, drawn: map[string]bool{}}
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
	var wells []*well
	for i, group := range s.exam.Groups {
		if own := i < len(c.exam.Groups); own && group.Count > 0 {
			wells = append(wells, &well{group: group, own: true, next: group.Count})
		} else if !own {
			wells = append(wells, &well{group: group})
		}
	}
	const overhead = searchSteps / searchCases
	for n, total := 0, int64(0); len(wells) > 0 && n < searchCases && total < searchSteps; {
		// The cheapest so far goes next, so that long inputs do not use up the search.
		w := slices.MinFunc(wells, func(a, b *well) int { return cmp.Compare(a.spent, b.spent) })
		count, steps, err := c.draw(ctx, s, runner, w)
		if err != nil {
			return err
		}
		w.next += count
		w.spent += steps + overhead*int64(count)
		n, total = n+count, total+steps
	}
	return nil
}

// A well is a group that the search draws from.
type well struct {
	group *exam.Group
	own   bool // it is one of the level's, so another seed could give students its cases
	next  int
	spent int64
	run   int // how many cheap cases it has given in a row
}

// draw adds the well's next cases to the search, and returns how many it took
// and the steps that they cost. Cheap ones come in batches.
func (c *checker) draw(ctx context.Context, s *search, runner *exam.Runner, w *well) (count int, steps int64, err error) {
	const largestBatch, cheap = 64, 5000
	count = 1 + min(w.run/2, largestBatch)
	drawn, err := w.group.Draw(ctx, w.next, count)
	if _, refused := errors.AsType[levels.Problems](err); refused && !w.own {
		if w.run = 0; count > 1 {
			return 0, 0, nil // they are drawn again, one at a time
		}
		return 1, refusalSteps, nil
	}
	w.run += len(drawn)
	drawn = slices.DeleteFunc(drawn, s.repeats)
	for err == nil && len(drawn) > 0 {
		var attempts []exam.Attempt
		if attempts, err = runner.TryFirst(drawn); err != nil {
			break
		}
		drawn = drawn[len(attempts):]
		for _, attempt := range attempts {
			if steps += attempt.Steps; attempt.Steps > cheap {
				w.run = 0
			}
			if attempt.Passed() {
				s.cases = append(s.cases, attempt.Case)
			} else if w.own {
				return 0, 0, c.failsOnAnotherSeed(s, runner, w, attempt)
			}
		}
	}
	return count, steps, err
}

// repeats reports whether it has been given the same input before.
func (s *search) repeats(one *exam.Case) bool {
	var input string
	for i, param := range s.exam.Parameters() {
		input += param.Type.Print(one.Args[i]) + ","
	}
	before := s.drawn[input]
	s.drawn[input] = true
	return before
}

func (c *checker) failsOnAnotherSeed(s *search, runner *exam.Runner, w *well, failed exam.Attempt) error {
	failed, err := runner.Shrink(failed)
	if err != nil {
		return err
	}
	return fault(c.level, s.exam.Model().Pos, "%s fails a case that the group %q can have under another seed; fix it, or the reference\n%s",
		c.modelName(), w.group.Name, show(s.exam, failed))
}
