package rt

import (
	"container/list"
	"reflect"
	"runtime"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A goroutine is one of the program's. It runs on a real goroutine, called
// a thread here, which sleeps whenever it is another goroutine's turn.
type goroutine struct {
	// id is its number. It is negative if the goroutine only does a library's
	// work, such as ringing a timer, so that the program knows nothing of it.
	id     int
	ringer bool // it was started by an alarm, and must not be kept waiting
	test   testRole
	bubble *bubble // or nil
	origin int     // the site that started it

	start func()        // nil once it has a thread
	atEnd func()        // or nil
	turn  chan struct{} // wakes its thread
	gone  bool          // its threads are exiting, and must touch nothing

	queued  *list.Element // set while it is ready
	waiting wait
	points  int // of choice, that it has passed
	standing
	racer racer

	depth, line int     // the machine's counters, while it does not run
	callers     []int   // the site that each of its calls came from
	frames      []frame // by depth in callers, if the program tells what it holds
	defers      []*Defers
	deferred    deferred // the innermost such call that is under way
	panicking   *panicking
	guard       *guard // the innermost
	landing     *guard // where a recovered panic is unwinding to
	exiting     int    // how many of defers a Goexit has yet to run

	traced    []*tracedCall // its calls of the student's functions, if there is a Tracer
	wasTraced bool          // it has made such a call
}

const mainID = 1

// Go is the go statement: a function, then its arguments.
func (m *Machine) Go(callee *CallSite) Op {
	return func(in []reflect.Value) []reflect.Value {
		call, isNil := callee.bind(m, in)
		if isNil {
			m.Fatal(protocol.NilPointer, "go of nil func value")
		}
		m.Start(call, nil)
		return nil
	}
}

// Start runs f in a new goroutine, which calls atEnd, if any, unless it panics.
func (m *Machine) Start(f, atEnd func()) {
	if f == nil {
		f = m.NilPanic
	}
	m.needWatch()
	m.Did(protocol.Start, nil)
	g := &goroutine{id: m.nextNumber(), origin: m.here(), start: f, atEnd: atEnd, racer: m.fork(), bubble: m.bubble()}
	if plan := m.TestPlan(); plan != nil && plan.NewestFirst {
		m.newest = g
	}
	m.spawn(g)
}

func (m *Machine) nextNumber() int {
	m.started++
	m.alive++
	return mainID + m.started
}

// NumGoroutine is runtime.NumGoroutine.
func (m *Machine) NumGoroutine() int { return m.alive + rank(!m.main.gone) }

// StartHidden runs f in a goroutine that the program knows nothing of.
func (m *Machine) StartHidden(f func()) {
	m.spawnHidden(&goroutine{origin: m.here(), start: f, racer: m.fork(), bubble: m.bubble()})
}

func (m *Machine) spawnHidden(g *goroutine) {
	m.hidden++
	g.id = -m.hidden
	m.spawn(g)
}

// Reveal makes the running goroutine, which is hidden, one of the program's.
func (m *Machine) Reveal() {
	m.needWatch()
	g := m.current
	delete(m.others, g.id)
	g.id, g.ringer = m.nextNumber(), false
	m.others[g.id] = g
}

func (m *Machine) spawn(g *goroutine) {
	const spawnSteps = 100
	m.charge(spawnSteps)
	if m.others == nil {
		m.others = map[int]*goroutine{}
	}
	if m.others[g.id] = g; g.bubble != nil {
		g.bubble.members++
	}
	m.wake(g)
}

// end hands the machine over from the running goroutine, for good.
func (m *Machine) end() {
	g := m.current
	if g.atEnd != nil {
		g.atEnd()
	}
	m.Did(protocol.End, nil)
	if m.rest(); g.bubble != nil {
		g.bubble.members--
	}
	delete(m.others, g.id)
	m.alive -= rank(g.id > mainID)
	m.threadCount--
	g.gone = true
	m.resume(m.next())
}

// Goexit is runtime.Goexit.
func (m *Machine) Goexit() {
	g := m.current
	g.panicking = nil
	for g.exiting = len(g.defers); g.exiting > 0; g.exiting-- {
		for list := g.defers[g.exiting-1]; len(list.calls) > 0; {
			list.pop()()
		}
	}
	m.end()
	runtime.Goexit()
}

// Goroutine returns the number of the running goroutine.
func (m *Machine) Goroutine() int { return m.current.id }

// find returns nil for a goroutine that has ended or is yet to be started.
func (m *Machine) find(id int) *goroutine {
	if id == mainID {
		return m.main
	}
	return m.others[id]
}

// resume hands the machine over to g.
func (m *Machine) resume(g *goroutine) {
	m.switchPlace(g)
	m.current, *m.Depth, *m.Line = g, g.depth, g.line
	m.missedTurns = 0
	if g.start == nil {
		g.turn <- struct{}{}
		return
	}
	start := g.start
	g.start, g.turn = nil, make(chan struct{}, 1)
	m.threadCount++
	m.thread(func() {
		start()
		m.end()
	}, nil)
}
