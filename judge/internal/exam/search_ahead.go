package exam

import (
	"context"
	"sync"

	"github.com/judge/judge/judge/internal/worker"
)

// earlyFindings are those of searches that were made side by side.
type earlyFindings struct {
	byDomain map[*domain]Finding
	longest  int64 // the Runner's, when they all began
}

// finding returns what a search of d would find that began at longest. The searches before it may have
// shown that the source is slower than it seemed, and then it allows more steps. That changes nothing
// if it neither gave up on an input nor shrank one.
func (e earlyFindings) finding(d *domain, longest int64) (Finding, bool) {
	f, searched := e.byDomain[d]
	return f, searched && (longest == e.longest || !f.gaveUp && f.Failed == nil && f.Notes == nil)
}

// SearchAhead does the work of Search, with further, for every group, and uses up to so many more
// workers for it. That changes no finding. What fails here is left for Search to repeat and report.
func (r *Runner) SearchAhead(moreWorkers int) {
	domains := r.exam.domains
	if moreWorkers = min(moreWorkers, len(domains)-1); moreWorkers <= 0 {
		return
	}
	left := make(chan *domain, len(domains))
	for _, d := range domains {
		left <- d
	}
	close(left)
	r.early = earlyFindings{map[*domain]Finding{}, r.longest}
	var finding sync.Mutex
	searchWith := func(w *worker.Worker) {
		for d := range left {
			_ = guard(func() {
				if found, err := r.fork(w).search(d.group, true); err == nil {
					finding.Lock()
					defer finding.Unlock()
					r.early.byDomain[d] = found
				}
			})
		}
	}
	// A worker that is still compiling when the last domain is taken is not waited for.
	compiling, giveUp := context.WithCancel(r.ctx)
	var helpers sync.WaitGroup
	for range moreWorkers {
		twin := r.worker.Twin()
		helpers.Go(func() {
			defer twin.Close()
			if twin.Ready(compiling) {
				searchWith(twin)
			}
		})
	}
	searchWith(r.worker)
	giveUp()
	helpers.Wait()
}
