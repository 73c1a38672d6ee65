package rt

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// panicking is a panic whose deferred calls are being run.
type panicking struct {
	value     layout.Iface
	earlier   *panicking // the one that was under way when it began
	callers   int        // how deep in calls recover must be to stop it
	recovered bool
}

// Panic is the builtin. As in compiled Go, the deferred calls run on top of the
// stack that panicked, which is unwound only if one of them recovers.
func (m *Machine) Panic(value layout.Iface) {
	m.needChecks()
	if value.T == 0 {
		value = m.fromHost(new(runtime.PanicNilError))
	}
	g, trace := m.current, m.trace()
	p := &panicking{value: value, earlier: g.panicking, callers: len(g.callers) + 1}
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
	m.stop(&Stop{Reason: Crashed, Message: m.describePanic(p), Trace: trace})
}

// Recover is the builtin.
func (m *Machine) Recover() layout.Iface {
	p := m.current.panicking
	if p == nil || p.recovered || p.callers != len(m.current.callers) {
		return layout.Iface{}
	}
	p.recovered = true
	return p.value
}

func (m *Machine) describePanic(p *panicking) string {
	text := "panic: " + strings.ReplaceAll(m.describePanicValue(p.value), "\n", "\n\t")
	if p.recovered {
		text += " [recovered]"
	}
	if p.earlier == nil {
		return text
	}
	before := m.describePanic(p.earlier)
	if strings.HasSuffix(before, text+" [recovered]") {
		return strings.TrimSuffix(before, "]") + ", repanicked]"
	}
	return before + "\n\t" + text
}

func (m *Machine) describePanicValue(x layout.Iface) string {
	t := m.Types.ByID(x.T)
	for _, method := range []string{"Error", "String"} {
		if t.Signature(method) == textMethod {
			return m.call(x, method)[0].String()
		}
	}
	switch kind := t.Kind(); {
	case kind > reflect.Complex128 && kind != reflect.String:
		return "(" + t.String() + ") " + m.sprint([]layout.Iface{x})
	case t.Host == t.Rep:
		return m.builtinText(t, reflect.ValueOf(x.V))
	case kind == reflect.String:
		return t.String() + `("` + m.builtinText(t, reflect.ValueOf(x.V)) + `")`
	}
	return t.String() + "(" + m.builtinText(t, reflect.ValueOf(x.V)) + ")"
}

// provoke runs host code that may panic, and makes that panic the program's.
// Committing a fault of bounds in the host gives whichever text Go has for it.
func (m *Machine) provoke(f func()) {
	if failure := recovered(f); failure != nil {
		m.Panic(m.fromHost(failure))
	}
}

func recovered(f func()) (failure any) {
	defer func() { failure = recover() }()
	f()
	return nil
}

// runtimeError has the methods of the errors of Go's own run time.
type runtimeError string

func (e runtimeError) Error() string { return string(e) }
func (runtimeError) RuntimeError()   {}

func (m *Machine) throw(message string) { m.Panic(m.fromHost(runtimeError(message))) }
