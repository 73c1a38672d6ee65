package rt

import (
	"go/types"
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A Held is a value with its type.
type Held struct {
	Type  *layout.Type
	Value reflect.Value
}

// holdings are what a program in the holding form has told of its variables. The
// interpreter's frames and closures cannot be looked into.
type holdings struct {
	closures map[unsafe.Pointer]closure
	captured []Held // by the closure that is about to be made
	driven   []Held // all that the driver has ever held
}

type closure struct {
	captured    []Held
	isSolutions bool
}

// A frame is what one call holds, by slot.
type frame []Held

// OpenFrame starts the holdings of a call that has just been entered.
func (m *Machine) OpenFrame(slots int) {
	g := m.current
	for len(g.frames) <= len(g.callers) {
		g.frames = append(g.frames, nil)
	}
	g.frames[len(g.callers)] = make(frame, slots)
}

// Hold takes the value that a slot of the running call has from now on.
func (m *Machine) Hold(slot int, t *layout.Type, inDriver bool) Op {
	return func(in []reflect.Value) []reflect.Value {
		g, held := m.current, Held{t, in[0]}
		if g.frames[len(g.callers)][slot] = held; inDriver {
			m.driven = append(m.driven, held)
		}
		return nil
	}
}

// Capture takes a variable of the closure that is about to be made.
func (m *Machine) Capture(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		m.captured = append(m.captured, Held{t, in[0]})
		return nil
	}
}

// NoteClosure takes that closure, once it is made.
func (m *Machine) NoteClosure(t *layout.Type, isSolutions bool) Op {
	return func(in []reflect.Value) []reflect.Value {
		if m.closures == nil {
			m.closures = map[unsafe.Pointer]closure{}
		}
		m.closures[identity(t.Opened(in[0]))], m.captured = closure{m.captured, isSolutions}, nil
		return nil
	}
}

// identity tells function values apart. Reflection gives only the address of their code.
func identity(function reflect.Value) unsafe.Pointer {
	return *(*unsafe.Pointer)(addressable(function).Addr().UnsafePointer())
}

// addressable returns v, or a copy of it, as a variable whose unexported fields do not matter.
func addressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	}
	variable := reflect.New(v.Type()).Elem()
	variable.Set(v)
	return variable
}

// MayHold reports whether a value of type t can lead to something that goroutines wait on.
func (m *Machine) MayHold(t *layout.Type) bool {
	if t.Go == nil {
		return true
	}
	seen := map[types.Type]bool{}
	var leads func(t types.Type) bool
	leads = func(t types.Type) bool {
		switch t.Underlying().(type) {
		case *types.Chan, *types.Interface, *types.Signature:
			return true
		case *types.Struct:
			if m.Types.Of(t).Rep.Name() != "" { // native, with fields that the program cannot see
				return true
			}
		}
		if seen[t] {
			return false
		}
		seen[t] = true
		return slices.ContainsFunc(layout.Parts(t), leads)
	}
	return leads(t.Go)
}
