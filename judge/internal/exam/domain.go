package exam

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/prose"
	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/judge/internal/value"
)

// A domain is the inputs that one or more groups allow, as a search.Space.
type domain struct {
	exam  *Exam
	group *Group // the first that has it

	// ready fills in the rest, which only a solution that passes has need of.
	ready sync.Once
	maker generator
	typed *inputs.Generator // nil where the level has a generator of its own
	clues inputs.Clues

	usual kept[usual]
	found kept[[]*Case]
}

// readDomains gives a domain to each group that is searched. Groups whose inputs are the same share one.
func (r *reader) readDomains() {
	for _, g := range r.exam.Groups {
		searched := g.generator != nil && !g.NoSearch && !g.Partial && len(r.exam.params) > 0 && r.exam.Model().Source != ""
		if !searched && len(g.listed) == 0 {
			continue
		}
		if i := slices.IndexFunc(r.exam.domains, func(d *domain) bool { return searched && sameInputs(d.group, g) }); i >= 0 {
			g.domain = r.exam.domains[i]
			continue
		}
		g.domain = &domain{exam: r.exam, group: g}
		r.exam.domains = append(r.exam.domains, g.domain)
	}
}

func sameInputs(a, b *Group) bool {
	return len(a.Inputs)+len(b.Inputs) == 0 && a.Generate.Builtin == b.Generate.Builtin && a.Generate.Source == b.Generate.Source && a.Valid.Source == b.Valid.Source
}

// Searched reports whether the group is searched for more cases than its own.
func (g *Group) Searched() bool { return g.domain != nil }

func (d *domain) prepare() {
	d.ready.Do(func() {
		e := d.exam
		d.maker, d.clues = d.group.generator, inputs.CluesInStatement(e.Level.Statement).With(inputs.CluesInSource(e.Model().Source))
		filter := asValidated(d.maker)
		narrow, ok := filter.generator.(described)
		if !ok {
			return
		}
		wide := described{e.widened(narrow), narrow.plan, narrow.fault}
		d.maker, d.typed, d.clues = wide, wide.Generator, d.clues.With(wide.Clues())
		if len(filter.predicates) > 0 {
			d.maker = validated{wide, filter.predicates}
		}
	})
}

// widened returns a generator of all the ordinary values of what a level leaves
// unstated, within what its statement says. A built-in reference has rules of
// its own that nothing here can see, so its inputs stay as they are.
func (e *Exam) widened(narrow described) *inputs.Generator {
	if e.Level.Reference.Builtin != "" {
		return narrow.Generator
	}
	var examples strings.Builder
	for _, c := range e.visibleWritten() {
		writeTexts(&examples, c.Args)
	}
	plan := narrow.plan
	plan.Inputs = slices.Insert(slices.Clone(plan.Inputs), 0, prose.Inputs(e.Level.Statement, e.params))
	plan.Reach = new(inputs.ReachOf(e.Level.Statement, examples.String(), plan.Constants, plan.Inputs))
	wide, problems := inputs.New(plan)
	if len(problems) > 0 {
		return narrow.Generator
	}
	return wide
}

func writeTexts(to *strings.Builder, values []value.Value) {
	for _, v := range values {
		if v.Kind == value.String && utf8.ValidString(v.Text) {
			to.WriteString(v.Text)
		}
		writeTexts(to, v.Items)
	}
}

// visibleWritten returns the written cases that students may see, without their answers.
func (e *Exam) visibleWritten() []*Case {
	cases := slices.Clone(e.examples.written)
	for _, g := range e.Groups {
		if !g.Hidden && !g.Examples {
			cases = append(cases, g.written...)
		}
	}
	return cases
}

// firstRecipes returns the inputs from which a search of the level starts, whatever the seed.
func (d *domain) firstRecipes() []inputs.Recipe {
	const count = 200
	var recipes []inputs.Recipe
	if d.typed != nil {
		for _, c := range d.exam.visibleWritten() {
			recipes = append(recipes, inputs.Recipe{Like: c.Args})
		}
	}
	recipes = append(recipes, inputs.Recipe{Tape: []uint64{}, Ranged: true})
	for n := 2; n < count; n++ { // the greatest input may be huge, and every seed has it
		recipes = append(recipes, inputs.Recipe{Fresh: true, Seed: uint64(n), N: n, Ranged: true})
	}
	return recipes
}

// Make passes over a recipe on which the level's own Go fails. It may change the recipes.
func (d *domain) Make(ctx context.Context, recipes []inputs.Recipe) (made []inputs.Input, cost int64, err error) {
	filter := asValidated(d.maker)
	if _, native := filter.generator.(nativeGenerator); native {
		for i := range recipes {
			recipes[i].Ranged = false // they take much room, and Vary finds them for the few inputs that it needs
		}
	}
	for len(recipes) > 0 {
		some, err := filter.generator.make(ctx, recipes)
		if recipes = recipes[min(len(some)+1, len(recipes)):]; made == nil {
			made = some
		} else {
			made = append(made, some...)
		}
		if isLevelFault(err) {
			cost += refusalCost
		} else if err != nil {
			return nil, 0, err
		}
	}
	valid, err := filter.keep(ctx, made)
	for _, input := range made {
		cost += input.Cost
	}
	return valid, cost, err
}

// refusalCost is the work reckoned for an input on which the level's own Go fails.
const refusalCost = 5000

func (d *domain) Vary(r *rand.Rand, parent, other *inputs.Input, clues inputs.Clues) inputs.Recipe {
	if d.typed != nil {
		return d.typed.Vary(r, *parent, *other, clues)
	}
	if g, ok := asValidated(d.maker).generator.(nativeGenerator); ok {
		g.addRanges(parent)
		g.addRanges(other)
	}
	return inputs.VaryDraws(r, *parent, *other, clues)
}

// caseOf returns a candidate as a case of the domain's group.
//
//go:noinline // for size
func (d *domain) caseOf(c search.Candidate, seed uint64) *Case {
	return &Case{Args: c.Args, Want: c.Want, Steps: c.Steps, Found: true, group: d.group, seed: seed, tape: c.Tape, ranges: c.Ranges, maker: d.maker}
}

func (c *Case) candidate() search.Candidate {
	return search.Candidate{Input: inputs.Input{Args: c.Args, Tape: c.tape, Ranges: c.ranges}, Want: c.Want, Steps: c.Steps}
}

// answer has the reference answer inputs, and drops those that it fails or takes long on.
func (d *domain) answer(ctx context.Context, made []inputs.Input, seed uint64) (ready []search.Candidate, cost int64, err error) {
	usual, err := d.usualRun(ctx)
	cases, ready := make([]*Case, len(made)), make([]search.Candidate, 0, len(made))
	for i, input := range made {
		cases[i] = d.caseOf(search.Candidate{Input: input}, seed)
	}
	for done := 0; err == nil && done < len(cases); done++ {
		var n int
		n, err = d.exam.reference(ctx, cases[done:], usual.allowance)
		for _, c := range cases[done : done+n] {
			if cost += batchedCost/2 + c.Steps + sizeCost(c.Args); isClean(c.Want) {
				ready = append(ready, c.candidate())
			}
		}
		if done += n; isLevelFault(err) {
			cost, err = cost+callCost/2+cases[done].Steps, nil
		}
	}
	return ready, cost, err
}

// sizeCost is the work of passing values to a worker or back, in steps.
func sizeCost(values []value.Value) int64 { return 3 * int64(inputs.Size(values)) }
