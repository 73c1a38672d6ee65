package exam

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A Case is one input with the reference's answer, or one match of a game.
type Case struct {
	Args  []value.Value
	Want  Answer
	Note  string
	Steps int64 // taken by a reference that is source
	// Found says that a search found the case, so that not every difference on it is a failure.
	Found bool

	group *Group
	seed  uint64 // the worker's seed
	// usualSchedule says that no other schedule is tried.
	usualSchedule bool

	pos   levels.Pos      // of a written case
	open  []int           // the parts of Want that a written case leaves to the reference
	wrong map[int]Attempt // of the mistakes, in a students' edition

	bug   *bug     // in a level of kind tests
	shows *Attempt // that the bug is one

	number int // in its group, from 1
	tape   []uint64
	ranges []draw.Range
	maker  generator // which makes Args from the tape
}

// Generated is false for a case that the level writes out, and for a match.
func (c *Case) Generated() bool { return c.maker != nil }

// Reseeded returns the same case with another map order, random source and clock.
func (c *Case) Reseeded(n uint64) *Case {
	other := *c
	other.seed += n*0x9e3779b97f4a7c15 + 1
	return &other
}

// Size counts the elements in the arguments.
func (c *Case) Size() int { return size(c.Args) }

func size(values []value.Value) int {
	n := 0
	for _, v := range values {
		n += 1 + size(v.Items)
	}
	return n
}

// A Group is a group of the level, or its examples.
type Group struct {
	levels.Group
	Examples bool

	exam      *Exam
	written   []*Case // as they were read, perhaps without answers
	listed    []*Case // those that a students' edition lists as found
	generator generator
	domain    *domain // nil if the group is not searched
	referee   game.Referee
	make      func(context.Context) ([]*Case, error) // if the cases are neither written nor drawn

	cases    kept[[]*Case]
	baseline kept[int]
}

// kept is a value that is made once. Only a fault of the level is kept in its
// place, since other errors, such as a cancellation, may not happen again.
type kept[T any] struct {
	mu    sync.Mutex
	done  bool
	value T
	err   error
}

func (k *kept[T]) get(build func() (T, error)) (T, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.done {
		k.value, k.err = build()
		k.done = k.err == nil || isLevelFault(k.err)
	}
	return k.value, k.err
}

func isLevelFault(err error) bool {
	var problems levels.Problems
	return errors.As(err, &problems)
}

func (r *reader) readGroups() {
	level := r.exam.Level
	r.exam.examples = r.readGroup(levels.Group{Pos: level.Pos, Name: "examples", Cases: level.Examples})
	r.exam.examples.Examples = true
	if level.HasTests && len(level.Examples) > 0 {
		r.exam.Groups = append(r.exam.Groups, r.exam.examples)
	}
	for _, group := range level.Groups {
		r.exam.Groups = append(r.exam.Groups, r.readGroup(group))
	}
	if !r.exam.HasAnswers() || level.Builtin {
		return
	}
	// What no group uses must be sound too.
	r.generator(levels.Group{})
	r.describedGenerator(levels.Group{})
	for _, group := range level.Groups {
		r.predicates(group)
	}
}

func (r *reader) readGroup(group levels.Group) *Group {
	g := &Group{Group: group, exam: r.exam}
	for i, written := range group.Cases {
		c := r.readCase(written)
		c.group, c.seed = g, r.exam.hash(g.Name, "written", i)
		if c.Found = written.Found && r.exam.reference == nil && len(c.Args) > 0; c.Found {
			c.seed, g.listed = 0, append(g.listed, c)
		} else {
			g.written = append(g.written, c)
		}
	}
	if group.Count > 0 {
		r.exam.readDrawn(r, g)
	}
	return g
}

// Examples returns the level's examples with their answers.
func (e *Exam) Examples(ctx context.Context) ([]*Case, error) { return e.examples.Cases(ctx) }

// MakeCases makes the cases of every group, and returns all their faults.
func (e *Exam) MakeCases(ctx context.Context) error {
	errs := make([]error, len(e.Groups))
	for i, group := range e.Groups {
		_, errs[i] = group.Cases(ctx)
	}
	return e.join(errs)
}

// Cases returns the written cases and then the generated ones, and keeps them.
// A reference that fails, or that disagrees with a written answer, gives levels.Problems.
func (g *Group) Cases(ctx context.Context) ([]*Case, error) {
	return g.cases.get(func() ([]*Case, error) {
		ctx := remembered(ctx)
		if g.make != nil {
			return g.make(ctx)
		}
		var cases []*Case
		var errs []error
		if !g.Examples && !g.exam.Level.HasTests {
			examples, err := g.exam.Examples(ctx)
			cases, errs = slices.Clone(examples), append(errs, err)
		}
		for _, written := range g.written {
			c, err := g.exam.answered(ctx, *written)
			cases, errs = append(cases, c), append(errs, err)
		}
		drawn, err := g.Draw(ctx, 0, g.Count)
		cases, errs = append(cases, drawn...), append(errs, err)
		if err := g.exam.join(errs); err != nil {
			return nil, err
		}
		return cases, nil
	})
}

// join returns the faults of the level as one error, unless there is an error of another kind.
func (e *Exam) join(errs []error) error {
	var all levels.Problems
	for _, err := range errs {
		problems, ok := errors.AsType[levels.Problems](err)
		if err != nil && !ok {
			return err
		}
		all = append(all, problems...)
	}
	if len(all) == 0 {
		return nil
	}
	return e.ordered(all)
}

// answered gives a written case its answer, and checks the one that it came with.
func (e *Exam) answered(ctx context.Context, c Case) (*Case, error) {
	written := c.Want
	if e.reference == nil {
		return &c, nil
	}
	if err := e.solve(ctx, &c); err != nil || written == nil {
		return &c, err
	}
	written = slices.Clone(written)
	for _, i := range c.open {
		written[i] = c.Want[i]
	}
	if e.check == nil || e.Panics(written) || e.Panics(c.Want) {
		if e.differing(e.comparer(), written, c.Want) >= 0 {
			return nil, e.fault(c.pos, "this case wants %s, but the reference gives %s; correct the one that is wrong", e.briefAnswer(written), e.briefAnswer(c.Want))
		}
		return &c, nil
	}
	mark, err := e.Mark(ctx, &c, written)
	if err == nil && mark.Share < game.Full {
		err = e.fault(c.pos, "this case wants %s, but the check refuses that (%s); correct the one that is wrong", e.briefAnswer(written), mark.Why)
	}
	c.Want = written
	return &c, err
}

// Draw makes count of the group's generated cases, from the one with the index
// first on. Those from Count on are more of the same.
func (g *Group) Draw(ctx context.Context, first, count int) ([]*Case, error) {
	e := g.exam
	cases, recipes := make([]*Case, count), make([]inputs.Recipe, count)
	for i := range cases {
		n := first + i
		cases[i] = &Case{group: g, seed: e.hash(g.Name, "worker", n), number: n + 1}
		recipes[i] = inputs.Recipe{Fresh: true, Seed: e.hash(g.Name, "input", n), N: n}
	}
	if !e.HasAnswers() || count == 0 {
		return cases, nil
	}
	if g.generator == nil {
		return nil, e.fault(g.Pos, "the group %q generates no cases", g.Name)
	}
	// Small batches first, so that a fault shows before much work is done.
	for done, n := 0, 0; done < count; done += n {
		n = min(count-done, 1+7*done, 256)
		made, err := g.generator.make(ctx, recipes[done:done+n])
		for i, input := range made {
			c := cases[done+i]
			c.Args, c.tape, c.maker = input.Args, input.Tape, g.generator
		}
		if err = cmp.Or(err, e.solve(ctx, cases[done:done+len(made)]...), ctx.Err()); err != nil {
			return nil, err
		}
	}
	return cases, nil
}
