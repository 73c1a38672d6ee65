package exam

import (
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
)

// The work of the search of one solution, in steps. A level's domains share it.
const (
	firstBudget    = 2_000_000 // on the cases that the search of the level found
	solutionBudget = 1_100_000 // on new ones
)

// shortInput is the Size up to which a solution is told that it is slow. On more, that is no surprise.
const shortInput = 200

// A Finding is what a search made of a solution that passes a group's own cases.
type Finding struct {
	Failed *Attempt // on a fair input, shrunk; nil if there is none
	Notes  []Note

	gaveUp  bool  // on an input, for the steps that it took
	longest int64 // the Runner's, after the search
}

// A Note is a difference that is not held against a solution.
type Note struct {
	Attempt
	Excuse Excuse
	Place  protocol.Frame // Line is 0 if it is not known
}

// Search tries the loaded source on the cases that were found for a group. With
// further, it then looks for more, guided by what the source itself does.
func (r *Runner) Search(g *Group, further bool) (Finding, error) {
	if finding, known := r.findings[g.domain]; known {
		return finding, nil
	}
	finding, known := r.early.finding(g.domain, r.longest)
	if !known {
		var err error
		if finding, err = r.fork(r.worker).search(g, further); err != nil {
			return finding, err
		}
	}
	r.findings[g.domain], r.longest = finding, max(r.longest, finding.longest)
	return finding, nil
}

// fork returns a Runner for one search, in a worker that has the same source loaded.
func (r *Runner) fork(w *worker.Worker) *Runner {
	return &Runner{exam: r.exam, ctx: r.ctx, worker: w, longest: r.longest, answered: r.answered, clues: r.clues, ahead: map[*Case]protocol.Outcome{}}
}

func (r *Runner) search(g *Group, further bool) (Finding, error) {
	if further && r.exam.reference != nil {
		r.worker.CompileAhead(r.exam.entry, true)
	}
	found, err := g.Found(r.ctx)
	if err != nil {
		return Finding{}, err
	}
	e := r.exam
	share := int64(len(e.domains))
	work := effort{first: firstBudget / share, seed: e.hash(g.domain.group.Name, "search", 0)}
	if further && e.reference != nil {
		work.more = solutionBudget / share
		// Where the level's far longer search found no input that is light enough, this one will not. But that
		// one weighs an input by the model, and this one by the reference, which a teacher may have made quicker.
		alike := e.Level.Builtin || e.Model().Source == e.Level.Reference.Source
		if usual, err := g.domain.usualRun(r.ctx); err != nil || alike && len(found) == 0 && usual.steps == mostUsualSteps {
			return Finding{}, err
		}
	}
	return r.hunt(g.domain, found, work)
}

// SearchAfresh searches the loaded source for longer than Search does, and from
// the start: without the cases that were found for the group.
func (r *Runner) SearchAfresh(g *Group) (Finding, error) {
	share := int64(len(r.exam.domains))
	return r.hunt(g.domain, nil, effort{first: solutionBudget / 4 / share, more: 2 * solutionBudget / share, seed: 1, quiet: true})
}

// An effort says how far to search.
type effort struct {
	first, more int64 // steps for the cases that are given, and for new ones
	seed        uint64
	quiet       bool // notes are of no use
}

// A hunt is the search of one solution in one domain, and its search.Subject.
type hunt struct {
	runner *Runner
	*domain
	effort
	Finding
	usual usual
	// usualSteps is what the solution may take beyond an allowance for the size of an input.
	usualSteps int64
	given      map[*value.Value]*Case // by their first arguments
	slow       *Case                  // the lightest input that was given up on
}

func (r *Runner) hunt(d *domain, given []*Case, work effort) (_ Finding, err error) {
	h := &hunt{runner: r, domain: d, effort: work, usualSteps: min(2*r.longest, firstBudget/20), given: map[*value.Value]*Case{}}
	if r.exam.reference != nil {
		d.prepare()
		if h.usual, err = d.usualRun(r.ctx); err != nil {
			return Finding{}, err
		}
	}
	var candidates []search.Candidate
	for _, c := range given {
		h.given[&c.Args[0]], candidates = c, append(candidates, c.candidate())
	}
	s := search.New(d, h, r.clues().With(d.clues), work.seed)
	if err = s.Begin(r.ctx, candidates, work.first); err == nil && len(given) == 0 && work.more > 0 {
		err = s.Sow(r.ctx, d.firstRecipes(), work.first)
	}
	if err == nil && work.more > 0 {
		err = s.Explore(r.ctx, s.Spent()+work.more, work.more, func(int64) {})
	}
	if err == nil && h.Failed == nil && h.slow != nil && inputs.Size(h.slow.Args) <= shortInput && !work.quiet {
		err = h.waitFor(h.slow)
	}
	h.gaveUp, h.longest = h.slow != nil, r.longest
	return h.Finding, err
}

func (h *hunt) Prepare(ctx context.Context, made []inputs.Input) ([]search.Candidate, int64, error) {
	return h.answer(ctx, made, h.seed)
}

func (h *hunt) Try(_ context.Context, candidates []search.Candidate) ([]search.Result, error) {
	e, results := h.runner.exam, make([]search.Result, 0, len(candidates))
	cases := make([]*Case, len(candidates))
	for i, candidate := range candidates {
		if cases[i] = h.given[&candidate.Args[0]]; cases[i] == nil {
			cases[i] = h.caseOf(candidate, h.seed)
		}
	}
	calls := e.watchedRequests(cases)
	for i, c := range cases {
		calls[i].Observe, calls[i].Limits.Steps = h.more > 0, min(e.Limits.Steps, h.usualSteps+5*allowance(c.Args))
	}
	for len(results) < len(cases) {
		outcomes, err := h.runner.callEach(calls[len(results):])
		if err != nil {
			return nil, err
		}
		for i := range outcomes {
			c, result := cases[len(results)], resultOf(&calls[len(results)], &outcomes[i])
			attempt, err := h.runner.settle(c, outcomes[i], huntBudget)
			result.Cost += attempt.repeats
			switch {
			case err != nil:
				err = unlessLevelFault(err)
			case attempt.Passed():
				result.Answer = c.Want
			case attempt.Costly():
				if h.slow == nil || search.Smaller(c.candidate().Input, h.slow.candidate().Input) < 0 {
					h.slow = c
				}
			default:
				result.Cost += 4 * result.Cost
				err = h.weigh(attempt)
			}
			if err != nil || h.Failed != nil {
				return results, err
			}
			results = append(results, result)
		}
	}
	return results, nil
}

// waitFor gives an input that was given up on all the steps that it can be allowed.
func (h *hunt) waitFor(c *Case) error {
	attempt, err := h.runner.TryWithin(c, min(h.runner.exam.Limits.Steps, defaultSteps))
	switch {
	case err != nil || attempt.Passed():
		return unlessLevelFault(err)
	case !attempt.Costly():
		return h.weigh(attempt)
	case attempt.ending() == protocol.StepLimit || attempt.Fault.Cause == protocol.StackOverflow || attempt.ending() == protocol.MemoryLimit:
		h.Notes = append(h.Notes, Note{Attempt: attempt, Excuse: Limit})
	}
	return nil
}

// weigh makes a failure of a difference, or a note, or nothing.
func (h *hunt) weigh(failed Attempt) error {
	note, vouched, err := h.examine(failed)
	if err != nil || !vouched {
		return err
	}
	excused := note.Excuse != ""
	if excused && (h.quiet || slices.ContainsFunc(h.Notes, func(n Note) bool { return n.Excuse == note.Excuse })) {
		return nil
	}
	// A fair input must stay one. Any other may turn out to be a large form of one.
	_, err = h.runner.shrink(failed, func(smaller Attempt) (bool, error) {
		its, vouched, err := h.examine(smaller)
		if keep := vouched && (its.Excuse == "" || note.Excuse != ""); keep {
			note = its
			return true, err
		}
		return false, err
	})
	if note.Excuse == "" {
		h.Failed = &note.Attempt
	} else if !slices.ContainsFunc(h.Notes, func(n Note) bool { return n.Excuse == note.Excuse }) {
		h.Notes = append(h.Notes, note)
	}
	return err
}

// examine reports whether the level vouches for a failed attempt's case, and finds any excuse for it.
func (h *hunt) examine(failed Attempt) (note Note, vouched bool, err error) {
	e := h.runner.exam
	if failed.ending() == protocol.JudgeError {
		return note, false, nil
	}
	if e.reference != nil {
		if cases, err := h.vouched(h.runner.ctx, []*Case{failed.Case}); len(cases) == 0 {
			return note, false, err
		}
	}
	if note.Attempt = failed; failed.Hazard() == Races || failed.Hazard() == Leaks {
		return note, true, nil
	}
	call := e.request(failed.Case)
	call.Observe, call.Schedule = true, failed.schedule
	outcome, err := h.runner.call(call, min(e.Limits.Steps, failed.Steps+callCost))
	note.Excuse, note.Place = e.excuse(failed, outcome.Seen, h.usual.wraps)
	return note, err == nil, err
}
