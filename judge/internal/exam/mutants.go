package exam

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/levels"
)

// EachMutant loads each mutant of the model into one of several workers, and
// calls try with the index of each that compiles.
func (e *Exam) EachMutant(ctx context.Context, mutants []mutate.Mutant, jobs int, try func(r *Runner, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(jobs, len(mutants)) {
		group.Go(func() error {
			runner, err := e.Start(ctx)
			if err != nil {
				return err
			}
			defer runner.Close()
			for i := int(taken.Add(1)) - 1; i < len(mutants); i = int(taken.Add(1)) - 1 {
				diagnostics, fault, err := runner.Load(Trusted(levels.Code{Source: mutants[i].Source, Pos: e.Model().Pos}))
				if err == nil && fault == nil && len(diagnostics) == 0 {
					err = try(runner, i)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// Catches reports whether the loaded mutant fails one of the cases. Many mutants
// never end, so one that is far slower than the model, whose steps are given, is
// taken for such a one.
func (r *Runner) Catches(cases []*Case, steps func(*Case) int64) (bool, error) {
	const slowdown = 20
	for n := 4; len(cases) > 0; n *= 2 {
		batch := cases[:min(n, len(cases))]
		calls := r.exam.watchedRequests(batch)
		for i, c := range batch {
			calls[i].Limits.Steps = min(slowdown*steps(c)+10*allowance(c.Args), r.exam.Limits.Steps)
		}
		outcomes, err := r.callEach(calls)
		if err != nil {
			return false, err
		}
		for i, outcome := range outcomes {
			if fault := outcome.Fault; fault != nil && fault.Kind == protocol.JudgeError {
				return false, fmt.Errorf("a mutant could not be run: %s", fault.Message)
			}
			if attempt, err := r.settle(batch[i], outcome, huntBudget); !attempt.Passed() {
				return true, unlessLevelFault(err)
			}
		}
		cases = cases[len(outcomes):]
	}
	return false, nil
}

func unlessLevelFault(err error) error {
	if isLevelFault(err) {
		return nil
	}
	return err
}
