package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/internal/cache"
	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/judge/internal/exam/search"
)

//go:generate go run ./gen

// The work of the search of a level, in steps. Its domains share it.
const (
	levelBudget   = 9_000_000
	levelPatience = 1_500_000
	mostFound     = 300     // cases that are kept
	foundCost     = 320_000 // of trying them all

	mostMutants   = 40
	mostSurvivors = 6
	mutantBudget  = 600_000 // for each survivor
)

// Found returns the cases that the search of the level found for a group, the
// smallest first. They are the same for every seed.
func (g *Group) Found(ctx context.Context) ([]*Case, error) {
	d, e := g.domain, g.exam
	if d == nil || e.reference == nil {
		return g.listed, nil
	}
	return d.found.get(func() ([]*Case, error) {
		tapes, err := e.tapes.get(func() (search.Tapes, error) { return e.storedTapes(ctx) })
		if err != nil {
			return nil, err
		}
		var recipes []inputs.Recipe
		for _, tape := range tapes[d.group.Name] {
			recipes = append(recipes, inputs.Recipe{Tape: tape, Ranged: true})
		}
		d.prepare()
		ctx := remembered(ctx)
		made, _, err := d.Make(ctx, recipes)
		if err != nil {
			return nil, err
		}
		ready, _, err := d.answer(ctx, made, 0)
		cases := make([]*Case, len(ready))
		for i, candidate := range ready {
			cases[i] = d.caseOf(candidate, 0)
		}
		return cases, err
	})
}

// storedTapes searches the level, unless what that finds is built in or in the cache.
func (e *Exam) storedTapes(ctx context.Context) (search.Tapes, error) {
	level := e.Level
	if tapes, ok := search.Builtin(level.ID, level.Hash); ok {
		return tapes, nil
	}
	var entry cache.Entry
	if level.Hash != "" {
		entry = cache.Open("search", level.Hash)
	}
	if text, ok := entry.Get(); ok {
		if tapes, err := search.ParseTapes(text); err == nil {
			return tapes, nil
		}
	}
	tapes, err := e.SearchLevel(ctx, 1)
	if err == nil {
		entry.Put(tapes.Marshal())
	}
	return tapes, err
}

// SearchLevel explores the model, and keeps a small set of inputs that show all
// that it saw. To those it adds any that it takes to catch the model's mutants.
// It explores for so many times as long as someone who is waiting would want.
func (e *Exam) SearchLevel(ctx context.Context, times int64) (search.Tapes, error) {
	const exploring = 75 // percent of the work
	defer e.progress(100)
	surveys := make([]*survey, len(e.domains))
	for i, d := range e.domains {
		surveys[i] = &survey{domain: d}
		if err := surveys[i].explore(ctx, times, func(done float64) { e.progress(int(exploring * (float64(i) + done) / float64(len(surveys)))) }); err != nil {
			return nil, err
		}
	}
	if err := e.catchMutants(ctx, surveys, func(done float64) { e.progress(exploring + int((99-exploring)*done)) }); err != nil {
		return nil, err
	}
	tapes := search.Tapes{}
	for _, s := range surveys {
		sorting.Stable(s.kept, func(a, b *Case) int { return search.Smaller(a.candidate().Input, b.candidate().Input) })
		for _, c := range s.kept {
			if list := tapes[s.group.Name]; !slices.ContainsFunc(list, func(tape []uint64) bool { return slices.Equal(tape, c.tape) }) {
				tapes[s.group.Name] = append(list, c.tape)
			}
		}
	}
	return tapes, nil
}

func (e *Exam) progress(percent int) {
	if e.OnSearch != nil {
		e.OnSearch(percent)
	}
}

// A survey is the search of the model in one domain, and its search.Subject.
type survey struct {
	*domain
	usual usual
	kept  []*Case
	spare []*Case // the others that showed something
}

func (s *survey) explore(ctx context.Context, times int64, progress func(done float64)) (err error) {
	s.prepare()
	if s.usual, err = s.usualRun(ctx); err != nil {
		return err
	}
	share := int64(len(s.exam.domains))
	budget := times * levelBudget / share
	found := search.New(s.domain, s, s.clues, 0)
	progress(0)
	if err := found.Sow(ctx, s.firstRecipes(), budget/8); err != nil {
		return err
	}
	if err := found.Explore(ctx, budget, times*levelPatience/share, func(spent int64) { progress(min(1, float64(spent)/float64(budget))) }); err != nil {
		return err
	}
	if s.kept, err = s.cases(ctx, found.Cover(max(mostFound/int(share), 12), foundCost/share)); err != nil {
		return err
	}
	for _, candidate := range found.Champions() {
		s.spare = append(s.spare, s.caseOf(candidate, 0))
	}
	s.kept, err = s.vouched(ctx, s.kept)
	return err
}

// cases gives candidates the answers of the reference, which need not be the model.
func (s *survey) cases(ctx context.Context, candidates []search.Candidate) (cases []*Case, err error) {
	var made []inputs.Input
	for _, candidate := range candidates {
		made = append(made, candidate.Input)
	}
	candidates, _, err = s.answer(ctx, made, 0)
	for _, candidate := range candidates {
		cases = append(cases, s.caseOf(candidate, 0))
	}
	return cases, err
}

func (*survey) Prepare(_ context.Context, made []inputs.Input) (ready []search.Candidate, cost int64, err error) {
	for _, input := range made {
		ready = append(ready, search.Candidate{Input: input})
	}
	return ready, 0, nil
}

func (s *survey) Try(ctx context.Context, candidates []search.Candidate) ([]search.Result, error) {
	e := s.exam
	calls := make([]protocol.Call, len(candidates))
	for i, candidate := range candidates {
		c := s.caseOf(candidate, 0)
		calls[i] = e.request(c)
		calls[i].Observe, calls[i].Limits.Steps = true, s.usual.allowance(c)
	}
	outcomes, err := e.witnesses[0].callAll(ctx, calls)
	results := make([]search.Result, len(outcomes))
	for i, outcome := range outcomes {
		results[i] = resultOf(&calls[i], &outcomes[i])
		if answer, err := e.answer(outcome); outcome.Fault == nil && err == nil && s.usual.isExact(outcome.Seen) && isClean(answer) {
			results[i].Answer = e.asWanted(answer)
		}
	}
	return results, err
}

// resultOf returns a result that has no answer yet.
func resultOf(call *protocol.Call, outcome *protocol.Outcome) search.Result {
	const hugeMemory = 200_000
	steps := min(outcome.Steps, call.Limits.Steps)
	cost := batchedCost + steps + sizeCost(call.Args) + sizeCost(outcome.Results) + int64(len(call.Stdin)+len(outcome.Output))
	if fault := outcome.Fault; fault != nil && (fault.Kind == protocol.MemoryLimit || fault.Kind == protocol.TimeLimit) {
		cost += hugeMemory
	}
	return search.Result{Branches: outcome.Seen.Branches, Comparisons: outcome.Seen.Comparisons, Steps: steps, Cost: cost}
}

// catchMutants searches the mutants of the model that pass the kept cases as it
// would a student's solution, and keeps the cases that they fail.
func (e *Exam) catchMutants(ctx context.Context, surveys []*survey, progress func(done float64)) error {
	all, err := mutate.All(e.Model().Source, e.Uncalled()...)
	if err != nil {
		return err
	}
	mutants := mutate.Spread(all, mostMutants)
	survived := make([]bool, len(mutants))
	err = e.EachMutant(ctx, mutants, searchJobs, func(r *Runner, i int) error {
		for _, s := range surveys {
			if caught, err := r.Catches(s.kept, func(c *Case) int64 { return c.Steps + s.usual.steps }); caught || err != nil {
				return err
			}
		}
		survived[i] = true
		return nil
	})
	if err != nil {
		return err
	}
	var survivors []mutate.Mutant
	for i, mutant := range mutants {
		if survived[i] {
			survivors = append(survivors, mutant)
		}
	}
	progress(0.5)
	survivors = mutate.Spread(survivors, mostSurvivors)
	findings := make([][]Finding, len(survivors))
	err = e.EachMutant(ctx, survivors, searchJobs, func(r *Runner, i int) error {
		for _, s := range surveys {
			budget := mutantBudget / int64(len(surveys))
			finding, err := r.hunt(s.domain, s.spare, effort{first: budget * 2 / 3, more: budget / 3, quiet: true})
			if findings[i] = append(findings[i], finding); err != nil || finding.Failed != nil {
				return err
			}
		}
		return nil
	})
	for _, some := range findings {
		for i, finding := range some {
			if finding.Failed != nil {
				surveys[i].kept = append(surveys[i].kept, finding.Failed.Case)
			}
		}
	}
	return err
}

// searchJobs is how many mutants are tried at once. It changes no result.
const searchJobs = 2
