package exam

import (
	"slices"

	"github.com/judge/judge/judge/internal/exam/shrink"
)

// Asking a worker takes far longer than a small call does, and most smaller cases pass.
// So those that would come next are run together, as if none of them will fail.

// How much work a plan holds, in steps. It starts small after a failure, which wastes the rest.
const leastReach, mostReach = 2000, 32_000

// Plan runs the next cases through the reference and the solution. What goes wrong here is left for Fails to repeat.
func (s *shrinking) Plan(rehearse func(shrink.Subject)) {
	if len(s.planned) > 0 {
		return
	}
	s.reach = min(max(2*s.reach, leastReach), mostReach)
	plan := &rehearsal{shrinking: s}
	rehearse(plan)
	r, e := s.runner, s.runner.exam
	cases := make([]*Case, len(plan.wanted))
	for i, d := range plan.wanted {
		cases[i] = d.Case
	}
	if len(cases) < 2 {
		return
	}
	solved, _ := e.reference(r.ctx, cases, func(c *Case) int64 { return 2*s.best.Case.Steps + allowance(c.Args) })
	calls := e.watchedRequests(cases[:solved])
	for i := range calls {
		plan.wanted[i].solved, calls[i].Limits.Steps = true, min(s.limit, e.callSteps())
	}
	outcomes, _ := r.callEach(calls)
	for i := range outcomes {
		plan.wanted[i].outcome = &outcomes[i]
	}
}

// A rehearsal stands in for a shrinking, and adds to its plan. It takes every new case to pass.
type rehearsal struct {
	shrinking *shrinking
	wanted    []*draft // those that must be tried
	cost      int64
}

func (r *rehearsal) Spent() bool { return r.cost >= r.shrinking.reach }

func (r *rehearsal) Make(tape []uint64) ([]uint64, bool) {
	s := r.shrinking
	d := s.draft(tape)
	if s.planned, r.cost = append(s.planned, d), r.cost+2*int64(d.draws); d.Case == nil {
		return nil, false
	}
	return d.tape, true
}

func (r *rehearsal) Fails() bool {
	s := r.shrinking
	d := s.planned[len(s.planned)-1]
	fails, known := s.foretell(d)
	if !known && !slices.ContainsFunc(r.wanted, func(other *draft) bool { return other.call == d.call }) {
		r.wanted, r.cost = append(r.wanted, d), r.cost+2*batchedCost+s.best.Steps+s.best.Case.Steps
	}
	return fails
}
