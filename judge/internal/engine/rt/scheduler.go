package rt

import (
	"fmt"
	"reflect"
	"runtime"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A routine is a goroutine of the program. It runs on a real goroutine, called
// a thread here, which sleeps whenever it is another routine's turn.
type routine struct {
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

// A scheduler takes the routines in the order in which they became ready.
type scheduler struct {
	current *routine
	main    *routine
	ready   []*routine
	started int // routines that have a thread
	stopped chan *Stop
	ended   chan struct{} // closed to make every thread exit
}

// Go is the go statement: a function, then its arguments.
func (m *Machine) Go(callee *CallSite) Op {
	return func(in []reflect.Value) []reflect.Value {
		call, isNil := callee.bind(m, in)
		if isNil {
			m.fatal(protocol.NilPointer, "go of nil func value")
		}
		m.spawn(call)
		return nil
	}
}

func (m *Machine) spawn(f func()) {
	const spawnSteps = 100
	m.charge(spawnSteps)
	m.wake(&routine{start: f})
}

func (m *Machine) wake(g *routine) { m.ready = append(m.ready, g) }

// Yield lets every routine that is ready have a turn.
func (m *Machine) Yield() {
	m.ringAlarms()
	if len(m.ready) > 0 {
		m.wake(m.current)
		m.park()
	}
}

// park blocks the running routine until it is woken and its turn comes.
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

// next takes a routine from the queue, letting time pass if there is none.
func (m *Machine) next() *routine {
	for len(m.ready) == 0 {
		if !m.skipToAlarm() {
			m.deadlock()
		}
	}
	const routineBytes = 24 << 10
	if int64(m.started) > m.env.Memory/routineBytes {
		m.stop(&Stop{Reason: OutOfMemory, Cause: protocol.TooManyGoroutines, Message: fmt.Sprintf("%d goroutines are running at once", m.started)})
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
	m.fatal(protocol.Deadlock, "all goroutines are asleep - deadlock!")
}

// resume hands the machine over to g.
func (m *Machine) resume(g *routine) {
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
		defer func() {
			if failure := recover(); failure != nil {
				m.needChecks()
				m.stop(&Stop{Reason: Broken, Message: fmt.Sprint(failure), Trace: m.trace()})
			}
		}()
		f()
	})
}
