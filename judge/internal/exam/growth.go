package exam

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/prose"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// growth returns what is asked of the group's solutions, which may be nothing.
//
//go:noinline // for size
func (g *Group) growth() levels.Growth {
	if g.Examples {
		return levels.Growth{}
	}
	return cmp.Or(g.Growth, g.exam.Level.Growth)
}

// walksInput reports whether going through the whole input is part of any solution.
func (e *Exam) walksInput() bool {
	return (e.Level.Driver.Source != "" || e.entry == "main") && e.firstList() >= 0
}

// firstList returns the index of the first parameter that has a length, or -1.
func (e *Exam) firstList() int {
	return slices.IndexFunc(e.params, func(p value.Field) bool { return growth.HasLength(p.Type) })
}

// GrowthTest returns the group's test of growth, or nil if it has none. Groups
// with the same inputs share one. Growth that cannot be measured, or that the
// model does not meet, gives levels.Problems.
func (g *Group) GrowthTest(ctx context.Context) (*growth.Test, error) {
	if g.growth().Order == "" {
		return nil, nil
	}
	e := g.exam
	tests, err := e.growthTests.get(func() (map[*Group]*growth.Test, error) {
		if e.reference == nil {
			return e.readGrown()
		}
		return e.makeGrowthTests(ctx)
	})
	return tests[g], err
}

func (e *Exam) makeGrowthTests(ctx context.Context) (map[*Group]*growth.Test, error) {
	tests := map[*Group]*growth.Test{}
	// A number is the size only where no length can be.
	for _, byNumber := range []bool{false, true} {
		for i, g := range e.Groups {
			if g.growth().Order == "" || g.generator == nil {
				continue
			}
			var test *growth.Test
			var err error
			if same := slices.IndexFunc(e.Groups[:i], g.growsLike); same >= 0 {
				test = tests[e.Groups[same]]
			} else if test, err = g.newGrowthTest(ctx, byNumber); err != nil {
				return nil, err
			}
			if test != nil {
				tests[g] = test
			}
		}
		if len(tests) > 0 {
			break
		}
	}
	for _, g := range e.Groups {
		if g.Growth.Order != "" && tests[g] == nil {
			return nil, e.cannotGrow(g, g.Growth, fmt.Sprintf("the inputs of the group %q", g.Name))
		}
	}
	if len(tests) == 0 {
		return nil, e.cannotGrow(e.Groups[len(e.Groups)-1], e.Level.Growth, "the inputs")
	}
	return tests, nil
}

func (g *Group) growsLike(other *Group) bool {
	return other.generator != nil && g.growth().Order == other.growth().Order && sameInputs(g, other)
}

func (e *Exam) cannotGrow(g *Group, asked levels.Growth, whose string) error {
	why, fix := "cannot grow enough within the statement, inputs and valid", `let a number reach 1000 under "inputs:"`
	switch maker, _ := g.maker(); maker.(type) {
	case nil:
		why, fix = "are all written out", `add "count: 20" to generate some`
	case nativeGenerator:
		why, fix = "come from a built-in generator, and cannot grow", `write a generator in Go`
	case sourceGenerator:
		why, fix = "cannot grow enough within generate and valid", `draw a length that can reach 1000, as in "n := draw(0, 1000)", or a number if there is no list or text`
	default:
		if e.entry == "main" && e.params[0] != stdinInput {
			fix = `let the length of args, of a file or of stdin go from 30 or less to 1000, as in "len: 0..1000", draw a large number in "generate:"`
		} else if i := e.firstList(); i >= 0 {
			fix = fmt.Sprintf(`let a length go from 30 or less to 1000, as in "inputs: {%s: {len: 0..1000}}"`, e.params[i].Name)
		}
		if e.Level.Valid.Source+g.Valid.Source != "" {
			fix += `, make the inputs with "generate:" if valid accepts few long ones`
		}
	}
	return e.fault(asked.Pos, "growth is measured on large inputs, but %s %s; %s, or delete growth", whose, why, fix)
}

// maker returns the group's generator apart from what narrows it.
func (g *Group) maker() (generator, []predicate) {
	if v, ok := g.generator.(validated); ok {
		return v.generator, v.predicates
	}
	return g.generator, nil
}

// newGrowthTest returns nil if the group's inputs cannot grow enough.
func (g *Group) newGrowthTest(ctx context.Context, byNumber bool) (test *growth.Test, err error) {
	e := g.exam
	plan := growth.Plan{Order: g.growth().Order, Params: e.params, ByNumber: byNumber}
	maker, predicates := g.maker()
	if predicates != nil {
		plan.Valid = func(ctx context.Context, args []value.Value) (bool, error) { return acceptsAll(ctx, predicates, args) }
	}
	switch maker := maker.(type) {
	case described:
		plan.Make = g.generator.make
		test, err = plan.FromTypes(ctx, e.leftEmpty(g.Inputs), g.Inputs, e.Level.Inputs, prose.Inputs(e.Level.Statement, e.params))
	case sourceGenerator:
		steered, calls := maker.steered()
		defer steered.close()
		plan.Make = func(ctx context.Context, recipes []inputs.Recipe) ([]inputs.Input, error) {
			made, err := steered.make(ctx, recipes)
			return made, unlessLevelFault(err)
		}
		test, err = plan.FromGenerator(ctx, calls, e.entry == "main")
	}
	if test == nil || err != nil {
		return nil, err
	}
	test.Walked = e.walksInput()
	return test, g.fitToModel(ctx, test)
}

func acceptsAll(ctx context.Context, predicates []predicate, args []value.Value) (bool, error) {
	for _, p := range predicates {
		if accepted, err := p.filter(ctx, []inputs.Input{{Args: args}}, []int{0}); len(accepted) == 0 {
			return false, unlessLevelFault(err)
		}
	}
	return true, nil
}

// steered returns the generator as growth.Steer rewrites it. The caller closes it.
func (g sourceGenerator) steered() (_ sourceGenerator, calls int) {
	source := g.source()
	pkg, _ := worker.Check(source) // it has been compiled before
	text, support, calls := growth.Steer(pkg, g.code.Source)
	source.Files = append(slices.Clone(source.Files), support)
	source.Files[0].Text = text
	return sourceGenerator{&levelCode{exam: g.exam, code: g.code, source: func() protocol.Source { return source }}}, calls
}
