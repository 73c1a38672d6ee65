package exam

import (
	"context"
	"sync"

	"github.com/judge/judge/judge/internal/worker"
)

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
	var finding sync.Mutex
	searchWith := func(w *worker.Worker) {
		for d := range left {
			_ = guard(func() {
				if found, err := r.fork(w).search(d.group, true); err == nil {
					finding.Lock()
					defer finding.Unlock()
					r.findings[d] = found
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
