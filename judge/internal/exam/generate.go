package exam

import (
	"context"
	"reflect"

	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/levels"
)

// A generator makes the arguments of cases.
type generator interface {
	// make follows recipes in turn. With an error, it returns the inputs that came before it.
	make(ctx context.Context, recipes []inputs.Recipe) ([]inputs.Input, error)
}

// makeEach is make for a generator that takes one recipe at a time.
func makeEach(recipes []inputs.Recipe, one func(inputs.Recipe) (inputs.Input, error)) ([]inputs.Input, error) {
	made := make([]inputs.Input, 0, len(recipes))
	for _, recipe := range recipes {
		input, err := one(recipe)
		if err != nil {
			return made, err
		}
		input.Tag, input.Cost = recipe.Tag, int64(20+2*len(input.Tape))
		made = append(made, input)
	}
	return made, nil
}

// generator returns what makes a group's cases, or nil after a fault.
func (r *reader) generator(group levels.Group) generator {
	code := group.Generate
	if code == (levels.Code{}) && len(group.Inputs) == 0 {
		code = r.exam.Level.Generate
	}
	if code == (levels.Code{}) {
		return r.describedGenerator(group)
	}
	if len(group.Inputs) > 0 {
		r.fail(group.Pos, "the group has both inputs and generate, and only one can make its cases; delete the other")
	}
	if _, known := r.generators[code]; !known && code.Builtin != "" {
		r.generators[code] = r.nativeGenerator(code)
	} else if !known {
		r.generators[code] = r.sourceGenerator(code)
	}
	return r.generators[code]
}

// described generates from the types, and from inputs.
type described struct {
	*inputs.Generator
	plan  inputs.Plan
	fault func(error) error
}

func (r *reader) describedGenerator(group levels.Group) generator {
	plan := inputs.Plan{
		Func: r.exam.subject, Params: r.exam.params, Inputs: []map[string]*levels.Input{r.exam.Level.Inputs, group.Inputs},
		Constants: r.exam.constantsOfModel(), Exact: r.exam.Level.Compare.Tolerance == 0,
	}
	if empty := r.exam.leftEmpty(group.Inputs); empty != nil {
		plan.Program, plan.Inputs = true, append(plan.Inputs, empty)
	}
	g, problems := inputs.New(plan)
	r.problems = append(r.problems, problems...)
	e := r.exam
	return described{g, plan, func(err error) error { return e.fault(group.Pos, "%v", err) }}
}

func (g described) make(_ context.Context, recipes []inputs.Recipe) ([]inputs.Input, error) {
	return makeEach(recipes, func(recipe inputs.Recipe) (inputs.Input, error) {
		input, err := g.Make(recipe)
		if err != nil {
			return input, g.fault(err)
		}
		return input, nil
	})
}

// A nativeGenerator belongs to a built-in game.
type nativeGenerator struct {
	exam *Exam
	code levels.Code
	fn   reflect.Value
}

func (r *reader) nativeGenerator(code levels.Code) generator {
	found, ok := builtin(r, code, "generator", func(p game.Parts) map[string]any { return p.Generators })
	if !ok {
		return nil
	}
	fn := reflect.ValueOf(found)
	if results, err := typesOf(fn.Type().NumOut(), fn.Type().Out); err != nil || !fit(results, r.exam.types(0)) {
		r.fail(code.Pos, "%s makes (%s), but %s takes (%s); name another generator", code.Builtin, typeNames(results), r.exam.Outline.Entry, typeNames(r.exam.types(0)))
	}
	return nativeGenerator{r.exam, code, fn}
}

func (g nativeGenerator) make(_ context.Context, recipes []inputs.Recipe) ([]inputs.Input, error) {
	return makeEach(recipes, func(recipe inputs.Recipe) (input inputs.Input, err error) {
		var source *draw.Source
		if recipe.Fresh {
			source = draw.Extend(recipe.Tape, recipe.Seed)
		} else {
			source = draw.Replay(recipe.Tape)
		}
		if recipe.Ranged {
			source.KeepRanges()
		}
		if err := guard(func() { input.Args = valuesOf(g.call(source)) }); err != nil {
			return input, g.exam.fault(g.code.Pos, "%s fails under this level's rules: %v", g.code.Builtin, err)
		}
		input.Tape, input.Ranges = source.Tape(), source.Ranges()
		return input, nil
	})
}

// addRanges completes an input that g has made without them.
func (g nativeGenerator) addRanges(input *inputs.Input) {
	if input.Ranges == nil {
		source := draw.Replay(input.Tape)
		source.KeepRanges()
		g.call(source)
		input.Ranges = source.Ranges()
	}
}

func (g nativeGenerator) call(source *draw.Source) []reflect.Value {
	return g.fn.Call([]reflect.Value{reflect.ValueOf(source)})
}
