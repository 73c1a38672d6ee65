package exam

import (
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/excerpt"
	"github.com/judge/judge/levels"
)

// A Branch is one way out of a condition of the model.
type Branch struct {
	Pos   levels.Pos
	Holds bool
}

// Unreached returns the branches of the model that none of cases takes, in the
// order of the file. Of a condition that is never even reached it says nothing,
// since the branch that leads there is listed.
func (r *Runner) Unreached(cases []*Case) ([]Branch, error) {
	e := r.exam
	settled, err := r.settledBy(cases)
	var unreached []Branch
	for _, one := range settled {
		if model, fork := e.Model(), one.Fork; fork.File == Trusted(model).Name && !slices.Contains(e.Uncalled(), excerpt.NameAt(model.Source, fork.Line)) {
			unreached = append(unreached, Branch{Locate(model, fork.Line, fork.Column), !one.Holds})
		}
	}
	sorting.Sort(unreached, func(a, b Branch) int { return a.Pos.Compare(b.Pos) })
	return unreached, err
}

// settledBy returns the conditions of the loaded source that go only one way in
// cases, in no order. It gives up at a case that has no answer.
func (r *Runner) settledBy(cases []*Case) (settled []protocol.Settled, _ error) {
	e := r.exam
	calls := e.requests(cases)
	for i := range calls {
		calls[i].Observe, calls[i].ListForks, calls[i].Limits.Steps = true, i == 0, e.Limits.Steps
	}
	var forks []protocol.Fork
	// A generic function has its conditions once for each type.
	taken := map[protocol.Fork][2]bool{}
	for len(calls) > 0 {
		outcomes, err := r.callEach(calls[:min(len(calls), 64)])
		if err != nil || outcomes[len(outcomes)-1].Fault != nil {
			return nil, err
		}
		for _, outcome := range outcomes {
			if forks == nil {
				forks = outcome.Seen.Forks
			}
			for _, branch := range outcome.Seen.Branches {
				if branch.ID/2 < len(forks) {
					ways := taken[forks[branch.ID/2]]
					ways[branch.ID%2] = true
					taken[forks[branch.ID/2]] = ways
				}
			}
		}
		calls = calls[len(outcomes):]
	}
	for fork, ways := range taken {
		if ways[0] != ways[1] {
			settled = append(settled, protocol.Settled{Fork: fork, Holds: ways[0]})
		}
	}
	return settled, nil
}
