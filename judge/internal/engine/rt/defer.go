package rt

import (
	"reflect"
	"runtime"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// Defers are the deferred calls of one call of a function.
type Defers struct {
	calls []func()
	guard *guard // where the function goes on if one of them recovers
}

// A guard is a place to which a recovered panic unwinds. What it guards runs on
// a thread of its own, so that unwinding is that thread's exit.
type guard struct {
	outer          *guard
	depth, line    int
	callers, lists int
	panicking      *panicking
	deferred       deferred
}

// deferred places a deferred call that is running.
type deferred struct {
	site  int // of the defer statement
	depth int // how many calls were under way before it
}

// A CallSite describes the call in a go or defer statement.
type CallSite struct {
	Func *layout.Type // nil unless the callee is a function value of the program's
	// Invoke says that the first argument is an interface whose method is called.
	Invoke bool
}

// bind fixes a call from a function value and its arguments.
func (c *CallSite) bind(m *Machine, in []reflect.Value) (call func(), isNil bool) {
	f, args := in[0], in[1:]
	if c.Func != nil {
		f = c.Func.Opened(f)
	}
	if c.Invoke && asIface(args[0]).T == 0 {
		m.NilPanic()
	}
	if f.IsNil() {
		return m.NilPanic, true
	}
	return m.atThisPlace(func() { f.Call(args) }), false
}

// OpenDefers starts the list of a function that has just been entered.
func (m *Machine) OpenDefers() *Defers {
	g := m.current
	list := &Defers{guard: g.guard}
	g.defers = append(g.defers, list)
	return list
}

// Defer is the defer statement: a list, a function, then its arguments.
func (m *Machine) Defer(callee *CallSite) Op {
	return func(in []reflect.Value) []reflect.Value {
		list := (*Defers)(in[0].UnsafePointer())
		call, _ := callee.bind(m, in[1:])
		if m.Checked {
			call = m.placed(call, *m.Line)
		}
		list.calls = append(list.calls, call)
		return nil
	}
}

// placed makes a deferred call that reports its operations at a site.
func (m *Machine) placed(call func(), site int) func() {
	return func() {
		g := m.current
		outer := g.deferred
		g.deferred = deferred{site, len(g.callers)}
		call()
		g.deferred = outer
	}
}

func (list *Defers) pop() func() {
	last := len(list.calls) - 1
	call := list.calls[last]
	list.calls = list.calls[:last]
	return call
}

// RunDefers runs and closes a list, which is the goroutine's innermost.
func (m *Machine) RunDefers(list *Defers) {
	for len(list.calls) > 0 {
		list.pop()()
	}
	g := m.current
	g.defers = g.defers[:len(g.defers)-1]
}

// Guard runs the body of a function that may recover from a panic. It returns
// when the body has, or when the function's deferred calls have all run.
func (m *Machine) Guard(body func()) {
	g := m.current
	own := &guard{g.guard, *m.Depth, *m.Line, len(g.callers), len(g.defers), g.panicking, g.deferred}
	for g.guard = own; ; body = func() { m.RunDefers(g.defers[own.lists]) } {
		done := make(chan struct{})
		m.thread(body, done)
		<-done
		if g.gone || g.landing != nil && g.landing != own {
			runtime.Goexit()
		}
		if g.landing == nil {
			g.guard = own.outer
			return
		}
		g.landing, g.guard, g.panicking, g.deferred = nil, own, own.panicking, own.deferred
		g.callers, g.defers = g.callers[:own.callers], g.defers[:own.lists+1]
		*m.Depth, *m.Line = own.depth, own.line
		m.tracer.unwind()
		if own.lists < g.exiting { // recovering from a panic does not stop a Goexit
			g.guard = own.outer
			m.Goexit()
		}
	}
}

// Catch runs f for native code, and returns the value of a panic that leaves it.
func (m *Machine) Catch(f func()) (failure layout.Iface) {
	if !m.Checked {
		f()
		return failure
	}
	m.Guard(func() {
		list := m.OpenDefers()
		list.calls = append(list.calls, func() {
			m.Enter(0)
			failure = m.Recover()
			m.Leave()
		})
		f()
		m.RunDefers(list)
	})
	return failure
}
