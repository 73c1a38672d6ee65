package rt

import (
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Did says that an operation of the running goroutine has taken effect, after any
// waiting. Every operation on which goroutines meet comes here. object is the
// channel, the lock or the like, and nil for Start, End and Sleep.
//
// No other goroutine runs between the effect and Did, unless this one had to wait.
func (m *Machine) Did(operation protocol.Operation, object unsafe.Pointer) {
	m.order(operation, object)
	g := m.current
	m.tell(protocol.Event{Did: operation, Resumed: g.waiting.operation != ""})
	g.waiting = wait{}
	g.note(operation)
}

// WithChoices puts a point of choice before op and another after it.
func (m *Machine) WithChoices(op Op) Op {
	return func(in []reflect.Value) []reflect.Value {
		m.Choice()
		out := op(in)
		m.Choice()
		return out
	}
}

// A wait is why a goroutine has blocked. It lasts until the Did that follows.
type wait struct {
	operation protocol.Operation // empty if there is no wait
	object    unsafe.Pointer     // a lock or the like
	offers    []offer
	over      bool
	restless  bool // see isRestless
}

// Wait blocks the running goroutine until another wakes it.
func (m *Machine) Wait(operation protocol.Operation, object unsafe.Pointer) {
	m.block(wait{operation: operation, object: object})
}

// Wake ends the Wait of a goroutine.
func (m *Machine) Wake(goroutine int) { m.wake(m.find(goroutine)) }

func (m *Machine) block(w wait) {
	m.beginWait(w)
	m.park()
}

func (m *Machine) beginWait(w wait) {
	m.current.waiting = w
	m.rest()
	m.tell(protocol.Event{Did: w.operation, Blocked: true})
}

// here returns the running goroutine's innermost site outside the libraries.
func (m *Machine) here() int { return m.current.place(*m.Line) }

// place is here for a goroutine that has reached line. Failing that, it is where it was started.
func (g *goroutine) place(line int) int {
	for depth := len(g.callers); depth >= 0; depth-- {
		if depth < len(g.callers) {
			line = g.callers[depth]
		}
		if g.deferred.site != 0 && depth == g.deferred.depth {
			return g.deferred.site
		}
		if line != 0 {
			return line
		}
	}
	return g.origin
}
