package author

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Options tune Check. The zero Options work.
type Options struct {
	Seed string // empty means judge.DefaultSeed
	Jobs int    // how many solutions run at once; 0 means one for each core
}

// Check tests the tests of every level in a course. It calls each with one
// Report at a time: first for the files that could not be loaded, where the
// course file's has no ID, and then for the levels in order. What is wrong with
// a level is a Finding; an error means that checking could not go on.
func Check(ctx context.Context, course *levels.Course, options Options, each func(Report)) error {
	seed, jobs := cmp.Or(options.Seed, judge.DefaultSeed), options.Jobs
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	for _, report := range brokenReports(ctx, course, seed) {
		each(*report)
	}

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	var mu sync.Mutex
	done, reported := make([]*Report, len(course.Levels)), 0
	for i, level := range course.Levels {
		group.Go(func() error {
			c := &checker{level: level, seed: seed, jobs: max(1, jobs/len(course.Levels)), report: &Report{ID: level.ID}}
			if err := c.report.absorb(c.check(ctx)); err != nil {
				return fmt.Errorf("checking %s: %w", level.ID, err)
			}
			mu.Lock()
			defer mu.Unlock()
			for done[i] = c.report; reported < len(done) && done[reported] != nil; reported++ {
				each(*done[reported])
			}
			return nil
		})
	}
	return group.Wait()
}

// brokenReports gives the faults that the loader found, and those in the Go of
// the same levels.
func brokenReports(ctx context.Context, course *levels.Course, seed string) []*Report {
	var reports []*Report
	byID := map[string]*Report{}
	for _, problem := range course.Problems {
		if byID[problem.Level] == nil {
			byID[problem.Level] = &Report{ID: problem.Level}
			reports = append(reports, byID[problem.Level])
		}
		byID[problem.Level].addProblems(levels.Problems{problem})
	}
	for _, level := range course.Broken {
		if report := byID[level.ID]; report != nil && level.Reference != (levels.Code{}) {
			c := &checker{level: level, seed: seed, report: report}
			c.checkBroken(ctx)
		}
	}
	return reports
}
