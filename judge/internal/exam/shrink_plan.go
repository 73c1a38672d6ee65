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
	if isInterpreted(s.original.Case.maker) && s.made != nil {
		list := &tapeList{most: int(s.reach) / (batchedCost + s.made.draws)}
		rehearse(list)
		plan.ready, _ = s.drafts(list.tapes...)
	}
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
	outcomes, _ := r.callAhead(calls)
	for i := range outcomes {
		plan.wanted[i].outcome = &outcomes[i]
	}
}

// A rehearsal stands in for a shrinking, and adds to its plan. It takes every new case to pass.
type rehearsal struct {
	shrinking *shrinking
	ready     []*draft // made ahead, all at once
	wanted    []*draft // those that must be tried
	cost      int64
}

func (r *rehearsal) Spent() bool { return len(r.ready) == 0 && r.cost >= r.shrinking.reach }

func (r *rehearsal) Make(tape []uint64) ([]uint64, bool) {
	s := r.shrinking
	var d *draft
	if i := slices.IndexFunc(r.ready, func(d *draft) bool { return slices.Equal(d.from, tape) }); i >= 0 {
		d, r.ready = r.ready[i], r.ready[i+1:]
	} else if d = s.draft(tape); isInterpreted(s.original.Case.maker) {
		r.cost += callCost
	}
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

// A tapeList stands in for a shrinking too, but only lists the tapes that it is given.
type tapeList struct {
	tapes [][]uint64
	most  int
}

func (l *tapeList) Make(tape []uint64) ([]uint64, bool) {
	l.tapes = append(l.tapes, tape)
	return nil, false
}

func (*tapeList) Fails() bool   { return false }
func (l *tapeList) Spent() bool { return len(l.tapes) >= l.most }

// isInterpreted reports whether making an input takes a call of a worker.
func isInterpreted(g generator) bool {
	switch g.(type) {
	case validated, sourceGenerator:
		return true
	}
	return false
}
