package exam

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A predicate is a teacher's Go that says which inputs are valid.
type predicate struct {
	*levelCode
	name string
}

// predicates returns those that a group's generated inputs must meet.
func (r *reader) predicates(group levels.Group) []predicate {
	var all []predicate
	for _, code := range []levels.Code{r.exam.Level.Valid, group.Valid} {
		if _, known := r.valids[code]; !known && code.Source != "" {
			r.valids[code] = r.readValid(code)
		}
		if p := r.valids[code]; p.levelCode != nil {
			all = append(all, p)
		}
	}
	return all
}

func (r *reader) readValid(code levels.Code) predicate {
	source, fn := r.helper(code, "Valid")
	if fn == nil {
		return predicate{}
	}
	params, results, err := describe(fn, fn.Pkg())
	if err != nil || !fit(params, r.exam.types(0)) || len(results) != 1 || results[0].Kind != value.Bool {
		r.fail(code.Pos, "%s must take the arguments and report whether they are allowed: func %[1]s(%s) bool", fn.Name(), typeNames(r.exam.types(0)))
		return predicate{}
	}
	return predicate{r.levelCode(code, func() protocol.Source { return source }), fn.Name()}
}

// filter returns the indexes of the inputs that the predicate accepts, of those
// in among. It adds its work to their costs.
func (p predicate) filter(ctx context.Context, made []inputs.Input, among []int) (accepted []int, err error) {
	calls := make([]protocol.Call, len(among))
	for i, at := range among {
		calls[i] = protocol.Call{Func: p.name, Args: made[at].Args}
	}
	outcomes, err := p.callEach(ctx, calls)
	for i, outcome := range outcomes {
		input := &made[among[i]]
		if outcome.Fault != nil {
			return nil, p.failed(outcome.Fault, "valid fails on "+p.exam.brief(&Case{Args: input.Args}), "it must return true or false for any arguments")
		}
		if input.Cost += batchedCost + outcome.Steps; outcome.Results[0].Int != 0 {
			accepted = append(accepted, among[i])
		}
	}
	return accepted, err
}

// validated is a generator that keeps to the inputs that its predicates accept.
type validated struct {
	generator
	predicates []predicate
}

// asValidated takes a generator apart from its predicates, of which it may have none.
func asValidated(g generator) validated {
	if v, ok := g.(validated); ok {
		return v
	}
	return validated{generator: g}
}

// keep returns the inputs that are valid, and passes over those on which a predicate fails.
func (g validated) keep(ctx context.Context, made []inputs.Input) ([]inputs.Input, error) {
	for _, p := range g.predicates {
		calls := make([]protocol.Call, len(made))
		for i, input := range made {
			calls[i] = protocol.Call{Func: p.name, Args: input.Args, Limits: protocol.Limits{Steps: allowance(input.Args)}}
		}
		outcomes, err := p.callAll(ctx, calls)
		if err != nil {
			return nil, err
		}
		var valid []inputs.Input
		for i, outcome := range outcomes {
			if made[i].Cost += batchedCost + outcome.Steps; outcome.Fault == nil && outcome.Results[0].Int != 0 {
				valid = append(valid, made[i])
			}
		}
		made = valid
	}
	return made, nil
}

// validTries is how many random inputs are made in search of one that is valid.
const validTries = 2000

// make looks further where a fresh input is not valid. Any other is a fault.
func (g validated) make(ctx context.Context, recipes []inputs.Recipe) ([]inputs.Input, error) {
	made, accepted, err := g.sift(ctx, recipes)
	for i := range made {
		if slices.Contains(accepted, i) {
			continue
		}
		var missing error
		if made[i], missing = g.another(ctx, recipes[i]); missing != nil {
			return made[:i], missing
		}
	}
	return made, err
}

// sift makes inputs, and returns with them the indexes of those that are valid.
func (g validated) sift(ctx context.Context, recipes []inputs.Recipe) (made []inputs.Input, accepted []int, err error) {
	made, err = g.generator.make(ctx, recipes)
	for i := range made {
		accepted = append(accepted, i)
	}
	for _, p := range g.predicates {
		var failed error
		if accepted, failed = p.filter(ctx, made, accepted); failed != nil {
			return nil, nil, failed
		}
	}
	return made, accepted, err
}

// another returns a valid input in place of a recipe's, if that is a random one.
func (g validated) another(ctx context.Context, recipe inputs.Recipe) (inputs.Input, error) {
	last := g.predicates[len(g.predicates)-1]
	if !recipe.Fresh || recipe.Tape != nil {
		return inputs.Input{}, last.exam.fault(last.code.Pos, "the input is not valid")
	}
	seeds := rand.New(rand.NewPCG(recipe.Seed, 1))
	for tried, n := 0, 4; tried < validTries; tried, n = tried+n, min(2*n, validTries-tried-n) {
		recipes := make([]inputs.Recipe, n)
		for i := range recipes {
			recipes[i] = inputs.Recipe{Fresh: true, Seed: seeds.Uint64(), N: -1, Ranged: recipe.Ranged}
		}
		made, accepted, err := g.sift(ctx, recipes)
		if len(accepted) > 0 {
			return made[accepted[0]], nil
		}
		if err != nil {
			return inputs.Input{}, err
		}
	}
	return inputs.Input{}, last.exam.fault(last.code.Pos,
		`valid accepts none of %d random inputs; narrow "inputs:" towards the valid ones, or make them with "generate:"`, validTries)
}
