package rt

import (
	"fmt"
	"sync/atomic"
)

// thread runs f on a real goroutine, and closes done, if any, when f has returned or exited.
func (m *Machine) thread(f func(), done chan struct{}) {
	m.threads.Add(1)
	if m.pool == nil {
		m.pool = &threadPool{jobs: make(chan job)}
	}
	m.pool.run(job{m, f, done})
}

// A job is what one thread is asked to do.
type job struct {
	m    *Machine
	f    func()
	done chan struct{}
}

func (j job) do() {
	defer j.m.threads.Done()
	if j.done != nil {
		defer close(j.done)
	}
	defer j.m.stopOnPanic()
	j.f()
}

// stopOnPanic is deferred by every thread.
func (m *Machine) stopOnPanic() {
	if failure := recover(); failure != nil {
		m.needChecks()
		m.stop(&Stop{Reason: Broken, Message: fmt.Sprint(failure), Trace: m.trace()})
	}
}

// A threadPool keeps some of the threads whose jobs have returned. Growing the
// stack of a new one would take longer than a small call or goroutine does.
type threadPool struct {
	jobs chan job
	idle atomic.Int32
}

func (p *threadPool) run(j job) {
	select {
	case p.jobs <- j:
	default:
		go p.serve(j)
	}
}

func (p *threadPool) serve(j job) {
	const mostIdle = 32
	for open := true; open; p.idle.Add(-1) {
		if j.do(); p.idle.Add(1) > mostIdle {
			open = false
		} else {
			j, open = <-p.jobs
		}
	}
}

// emptyPool ends the idle threads, and the others when their jobs end.
func (m *Machine) emptyPool() {
	if m.pool != nil {
		close(m.pool.jobs)
		m.pool = nil
	}
}
