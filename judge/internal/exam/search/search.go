// Package search looks for inputs that take code somewhere new.
//
// It keeps each input that shows something no smaller one has shown: a branch, a
// count of turns round a loop, a comparison that came closer, a new sort of input
// for an answer. New inputs are made from those. All work is counted in steps and
// every choice comes from one seed, so a search ends the same way everywhere.
package search

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
)

// A Candidate is an input that is ready to be tried.
type Candidate struct {
	inputs.Input
	Want  []value.Value // the right answer, where that is known beforehand
	Steps int64         // that it took to find
}

// A Result is what the code under search made of a Candidate.
type Result struct {
	Branches    []protocol.Branch
	Comparisons protocol.Comparisons
	Answer      []value.Value // nil if the input is of no further use
	Steps       int64
	Cost        int64
}

// A Space is the inputs that may be tried.
type Space interface {
	// Make follows recipes, and leaves out those that give no input that is allowed.
	Make(ctx context.Context, recipes []inputs.Recipe) (made []inputs.Input, cost int64, err error)
	// Vary returns the recipe of an input like parent, which may borrow from other. It may fill in their Ranges.
	Vary(r *rand.Rand, parent, other *inputs.Input, clues inputs.Clues) inputs.Recipe
}

// A Subject is the code under search.
type Subject interface {
	// Prepare may drop inputs. It runs at the same time as Try does on the batch before.
	Prepare(ctx context.Context, made []inputs.Input) (ready []Candidate, cost int64, err error)
	// Try returns a result for each candidate. With fewer, the search is over.
	Try(ctx context.Context, candidates []Candidate) ([]Result, error)
}

// A Search explores one Space for one Subject.
type Search struct {
	space   Space
	subject Subject
	clues   inputs.Clues
	rand    *rand.Rand
	corpus

	tried map[uint64]bool // belongs to the batch that is being made
	spent int64
	over  bool
}

// New returns a Search that has tried nothing.
func New(space Space, subject Subject, clues inputs.Clues, seed uint64) *Search {
	return &Search{space: space, subject: subject, clues: clues, rand: rand.New(rand.NewPCG(seed, 0)), corpus: newCorpus(), tried: map[uint64]bool{}}
}

// Spent returns the work done so far, in steps.
func (s *Search) Spent() int64 { return s.spent }

// A batch holds so many inputs at most, and is reckoned to cost no more than batchCost.
const (
	batchSize = 64
	batchCost = 60_000
)

// Begin tries candidates in turn, until they or the budget run out.
func (s *Search) Begin(ctx context.Context, candidates []Candidate, budget int64) error {
	for len(candidates) > 0 && s.spent < budget && !s.over {
		n, cost := 0, int64(0)
		for ; n < min(len(candidates), batchSize) && cost < batchCost; n++ {
			cost += candidates[n].Steps + int64(inputs.Size(candidates[n].Args))
			s.tried[hashOf(candidates[n].Args)] = true
		}
		if err := s.try(ctx, candidates[:n]); err != nil {
			return err
		}
		candidates = candidates[n:]
	}
	return nil
}

// Sow tries the inputs of recipes in turn, until they or the budget run out.
// What they cost is not known, so it takes a few at a time.
func (s *Search) Sow(ctx context.Context, recipes []inputs.Recipe, budget int64) error {
	for n := 1; len(recipes) > 0 && s.spent < budget && !s.over; {
		n = min(n, len(recipes))
		before, b := s.spent, s.make(ctx, recipes[:n])
		if err := s.take(ctx, b); err != nil {
			return err
		}
		recipes = recipes[n:]
		n = max(1, min(2*n, batchSize, int(int64(n)*batchCost/(s.spent-before+1))))
	}
	return nil
}

// Explore varies the inputs that it has kept, until the budget runs out. It ends
// sooner once patience has been spent on nothing new, or every input is a repeat.
func (s *Search) Explore(ctx context.Context, budget, patience int64, progress func(spent int64)) error {
	if len(s.entries) == 0 || s.over {
		return nil
	}
	planned, next := make(chan []plan, 1), make(chan batch, 1)
	defer close(planned)
	go func() {
		recipes := make([]inputs.Recipe, batchSize)
		for plans := range planned {
			next <- s.make(ctx, s.follow(plans, recipes[:len(plans)]))
		}
	}()
	plans := make([]plan, 0, batchSize)
	start := func() { planned <- s.plan(plans) }
	start()
	const mostRepeats = 4
	for lastNews, repeats := s.spent, 0; ; {
		b := <-next
		if repeats++; b.fresh > 0 {
			repeats = 0
		}
		last := b.err != nil || s.over || s.spent+b.cost >= budget || s.spent-lastNews > patience || repeats == mostRepeats
		if !last {
			start()
		}
		known := len(s.champions)
		if err := s.take(ctx, b); err != nil || last {
			if !last {
				<-next
			}
			return err
		}
		if len(s.champions) > known {
			lastNews = s.spent
		}
		progress(s.spent)
	}
}

// A plan is a choice of what to vary, and how.
type plan struct {
	parent, other *entry
	seed          uint64
}

// plan appends the plans of a batch to an empty list.
func (s *Search) plan(plans []plan) []plan {
	for cost := int64(0); len(plans) < batchSize && cost < batchCost; {
		parent := s.choose(s.rand)
		plans = append(plans, plan{parent, s.entries[s.rand.IntN(len(s.entries))], s.rand.Uint64()})
		cost += parent.cost
	}
	return plans
}

// follow fills in a recipe for each plan. It uses only those parts of the entries that the rest of the search leaves alone.
func (s *Search) follow(plans []plan, recipes []inputs.Recipe) []inputs.Recipe {
	const freshOneIn = 24
	source := new(rand.PCG)
	r := rand.New(source)
	for i, p := range plans {
		clues := s.clues
		clues.Compared = p.parent.compared
		if source.Seed(p.seed, 0); r.IntN(freshOneIn) == 0 && p.parent.cost < batchCost/batchSize*4 {
			recipes[i] = inputs.Recipe{Fresh: true, Seed: p.seed, N: -1, Ranged: true}
		} else {
			recipes[i] = s.space.Vary(r, &p.parent.Input, &p.other.Input, clues)
			recipes[i].Tag = p.parent.outcome
		}
	}
	return recipes
}

// A batch is the candidates that came of some recipes.
type batch struct {
	candidates []Candidate
	fresh      int // how many inputs had not been made before
	cost       int64
	err        error
}

func (s *Search) make(ctx context.Context, recipes []inputs.Recipe) (b batch) {
	defer func() { // it may have a goroutine of its own
		if p := recover(); p != nil {
			b.err = fmt.Errorf("the search has a fault of its own: %v", p)
		}
	}()
	made, cost, err := s.space.Make(ctx, recipes)
	if err != nil {
		return batch{err: err}
	}
	made = slices.DeleteFunc(made, func(input inputs.Input) bool {
		hash := hashOf(input.Args)
		repeat := s.tried[hash]
		s.tried[hash] = true
		return repeat
	})
	b.fresh = len(made)
	b.candidates, b.cost, b.err = s.subject.Prepare(ctx, made)
	b.cost += cost
	return b
}

func (s *Search) take(ctx context.Context, b batch) error {
	if s.spent += b.cost; b.err != nil || s.over {
		return b.err
	}
	return s.try(ctx, b.candidates)
}

func (s *Search) try(ctx context.Context, candidates []Candidate) error {
	results, err := s.subject.Try(ctx, candidates)
	s.over = len(results) < len(candidates)
	for i, result := range results {
		if s.spent += result.Cost; result.Answer != nil {
			s.add(candidates[i], result)
		}
	}
	return err
}
