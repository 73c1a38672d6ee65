package rt

import (
	"fmt"
	"reflect"
	"runtime"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A goroutine is one of the program's. It runs on a real goroutine, called
// a thread here, which sleeps whenever it is another goroutine's turn.
type goroutine struct {
	start func()        // nil once it has a thread
	turn  chan struct{} // wakes its thread
	gone  bool          // its threads are exiting, and must touch nothing

	depth, line int   // the machine's counters, while it does not run
	callers     []int // the site that each of its calls came from
	defers      []*Defers
	panicking   *panicking
	guard       *guard // the innermost
	landing     *guard // where a recovered panic is unwinding to
}

// A scheduler takes the goroutines in the order in which they became ready.
type scheduler struct {
	current *goroutine
	main    *goroutine
	ready   []*goroutine
	started int // goroutines that have a thread, other than main
	stopped chan *Stop
	ended   chan struct{} // closed to make every thread exit
}

// Go is the go statement: a function, then its arguments.
func (m *Machine) Go(callee *CallSite) Op {
	return func(in []reflect.Value) []reflect.Value {
		call, isNil := callee.bind(m, in)
		if isNil {
			m.Fatal(protocol.NilPointer, "go of nil func value")
		}
		m.spawn(call)
		return nil
	}
}

func (m *Machine) spawn(f func()) {
	const spawnSteps = 100
	m.charge(spawnSteps)
	m.wake(&goroutine{start: f})
}

func (m *Machine) wake(g *goroutine) { m.ready = append(m.ready, g) }

// Yield lets every goroutine that is ready have a turn.
func (m *Machine) Yield() {
	m.ringAlarms()
	if len(m.ready) > 0 {
		m.wake(m.current)
		m.park()
	}
}

// park blocks the running goroutine until it is woken and its turn comes.
func (m *Machine) park() {
	g, ended := m.current, m.ended
	next := m.next()
	if next == g {
		return
	}
	g.depth, g.line = *m.Depth, *m.Line
	m.resume(next)
	select {
	case <-g.turn:
	case <-ended:
		g.gone = true
		runtime.Goexit()
	}
}

// next takes a goroutine from the queue, letting time pass if there is none.
func (m *Machine) next() *goroutine {
	for len(m.ready) == 0 {
		if !m.skipToAlarm() {
			m.deadlock()
		}
	}
	const goroutineBytes = 24 << 10
	if int64(m.started) >= m.env.Memory/goroutineBytes {
		m.stop(&Stop{Reason: OutOfMemory, Cause: protocol.TooManyGoroutines, Message: fmt.Sprintf("%d goroutines are running at once", m.started+1)})
	}
	g := m.ready[0]
	m.ready = m.ready[1:]
	return g
}

func (m *Machine) deadlock() {
	// The place worth showing is where the main goroutine waits.
	if g := m.current; g != m.main {
		g.callers, *m.Line = m.main.callers, m.main.line
	}
	m.Fatal(protocol.Deadlock, "all goroutines are asleep - deadlock!")
}

// resume hands the machine over to g.
func (m *Machine) resume(g *goroutine) {
	m.current, *m.Depth, *m.Line = g, g.depth, g.line
	if g.start == nil {
		g.turn <- struct{}{}
		return
	}
	start := g.start
	g.start, g.turn = nil, make(chan struct{}, 1)
	m.started++
	m.thread(func() {
		start()
		m.started--
		m.resume(m.next())
	}, nil)
}

// thread runs f on a real goroutine, and closes done, if any, when that exits.
func (m *Machine) thread(f func(), done chan struct{}) {
	m.threads.Go(func() {
		if done != nil {
			defer close(done)
		}
		defer m.stopOnPanic()
		f()
	})
}

// stopOnPanic is deferred by every thread.
func (m *Machine) stopOnPanic() {
	if failure := recover(); failure != nil {
		m.needChecks()
		m.stop(&Stop{Reason: Broken, Message: fmt.Sprint(failure), Trace: m.trace()})
	}
}

// A mainThread runs the main goroutine of one Run after another. Growing the
// stack of a new thread would take longer than a small call does.
type mainThread struct{ jobs chan func() }

func (t *mainThread) run(job func()) {
	if t.jobs == nil {
		t.jobs = make(chan func(), 1)
		go func(jobs chan func()) {
			for job := range jobs {
				job()
			}
		}(t.jobs)
	}
	t.jobs <- job
}

func (t *mainThread) close() {
	if t.jobs != nil {
		close(t.jobs)
		t.jobs = nil
	}
}
