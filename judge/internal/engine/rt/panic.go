package rt

import (
	"cmp"
	"reflect"
	"runtime"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// panicking is a panic whose deferred calls are being run.
type panicking struct {
	value     layout.Iface
	cause     protocol.Cause
	earlier   *panicking // the one that was under way when it began
	callers   int        // how deep in calls recover must be to stop it
	recovered bool
}

// Panic is the builtin.
func (m *Machine) Panic(value layout.Iface) {
	cause := protocol.OwnPanic
	if *m.Line == 0 {
		cause = protocol.LibraryPanic
	}
	if hashable(value) {
		cause = cmp.Or(m.causes[value], cause)
	}
	m.Raise(cause, value)
}

func hashable(x layout.Iface) bool { return reflect.ValueOf(x.V).Comparable() }

// Raise starts a panic. As in compiled Go, the deferred calls run on top of the
// stack that panicked, which is unwound only if one of them recovers.
func (m *Machine) Raise(cause protocol.Cause, value layout.Iface) {
	m.needChecks()
	if value.T == 0 {
		value = m.Bridge.FromNative(new(runtime.PanicNilError))
	}
	m.tracer.notePanic(value)
	g, trace := m.current, m.trace()
	p := &panicking{value: value, cause: cause, earlier: g.panicking, callers: len(g.callers) + 1}
	g.panicking = p
	for i := len(g.defers) - 1; i >= 0; i-- {
		for list := g.defers[i]; len(list.calls) > 0; {
			list.pop()()
			if p.recovered {
				g.landing = list.guard
				runtime.Goexit()
			}
		}
	}
	text := m.describePanicValue(value)
	stop := &Stop{Reason: Crashed, Cause: cause, Message: m.describePanic(p, text), Trace: trace, Recoverable: g.id == 1}
	if cause == protocol.OwnPanic {
		stop.Value = text
	}
	m.stop(stop)
}

// Recover is the builtin.
func (m *Machine) Recover() layout.Iface {
	p := m.current.panicking
	if p == nil || p.recovered || p.callers != len(m.current.callers) {
		return layout.Iface{}
	}
	p.recovered = true
	m.rememberCause(p)
	m.tracer.noteRecover()
	return p.value
}

// rememberCause lets a panic keep its cause if its value is raised again.
func (m *Machine) rememberCause(p *panicking) {
	const most = 1 << 10
	if m.causes == nil || len(m.causes) == most {
		m.causes = map[layout.Iface]protocol.Cause{}
	}
	if hashable(p.value) {
		m.causes[p.value] = p.cause
	}
}

func (m *Machine) describePanic(p *panicking, value string) string {
	text := "panic: " + strings.ReplaceAll(value, "\n", "\n\t")
	if p.recovered {
		text += " [recovered]"
	}
	if p.earlier == nil {
		return text
	}
	before := m.describePanic(p.earlier, m.describePanicValue(p.earlier.value))
	if strings.HasSuffix(before, text+" [recovered]") {
		return strings.TrimSuffix(before, "]") + ", repanicked]"
	}
	return before + "\n\t" + text
}

func (m *Machine) describePanicValue(x layout.Iface) string {
	t := m.Types.ByID(x.T)
	for _, method := range []string{"Error", "String"} {
		if t.Signature(method) == TextMethod {
			return m.Method(t, method).Call(values(reflect.ValueOf(x.V)))[0].String()
		}
	}
	switch kind := t.Kind(); {
	case kind > reflect.Complex128 && kind != reflect.String:
		return "(" + t.String() + ") " + m.Bridge.Format(x)
	case t.Host == t.Rep:
		return m.builtinText(t, reflect.ValueOf(x.V))
	case kind == reflect.String:
		return t.String() + `("` + m.builtinText(t, reflect.ValueOf(x.V)) + `")`
	}
	return t.String() + "(" + m.builtinText(t, reflect.ValueOf(x.V)) + ")"
}

// Provoke runs native code that may panic, and makes that panic the program's.
// Going out of bounds on purpose in f gives whichever text Go has for that.
func (m *Machine) Provoke(cause protocol.Cause, f func()) {
	failure := recovered(f)
	if failure == nil {
		return
	}
	// Go's run time tells its own errors apart by their text alone.
	if err, ok := failure.(runtime.Error); ok && err.Error() == nilDereference {
		cause = protocol.NilPointer
	} else if ok && err.Error() == divideByZero {
		cause = protocol.DivideByZero
	}
	m.Raise(cause, m.Bridge.FromNative(failure))
}

const (
	nilDereference = "runtime error: invalid memory address or nil pointer dereference"
	divideByZero   = "runtime error: integer divide by zero"
)

func recovered(f func()) (failure any) {
	defer func() { failure = recover() }()
	f()
	return nil
}

// runtimeError has the methods of the errors of Go's own run time.
type runtimeError string

func (e runtimeError) Error() string { return string(e) }
func (runtimeError) RuntimeError()   {}

func (m *Machine) throw(cause protocol.Cause, message string) {
	m.Raise(cause, m.Bridge.FromNative(runtimeError(message)))
}
