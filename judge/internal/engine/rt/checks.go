package rt

import (
	"reflect"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A checked program calls these before an operation that the interpreter would
// fail with words of its own, or not at all.

// NilPanic is the fault of following a nil pointer.
func (m *Machine) NilPanic() { m.throw(protocol.NilPointer, nilDereference) }

// DividePanic is the fault of dividing an integer by zero.
func (m *Machine) DividePanic() { m.throw(protocol.DivideByZero, divideByZero) }

// ShiftPanic is the fault of a negative shift count.
func (m *Machine) ShiftPanic() {
	m.throw(protocol.NegativeShift, "runtime error: negative shift amount")
}

// NilMapPanic is the fault of storing into a nil map.
func (m *Machine) NilMapPanic() { m.throw(protocol.NilMap, "assignment to entry in nil map") }

// RuntimePanic is the fault of a range function that breaks the rules of yield.
func (m *Machine) RuntimePanic(text string) { m.throw(protocol.BrokenIterator, "runtime error: "+text) }

// CheckIndex panics unless index lies within length.
func (m *Machine) CheckIndex(index, length int) {
	if uint(index) >= uint(length) {
		m.Provoke(indexCause(index < 0, length), func() { _ = make([]struct{}, length)[index] })
	}
}

// CheckUnsignedIndex is CheckIndex for an index that cannot be negative.
func (m *Machine) CheckUnsignedIndex(index uint, length int) {
	if index >= uint(length) {
		m.Provoke(indexCause(false, length), func() { _ = make([]struct{}, length)[index] })
	}
}

func indexCause(negative bool, length int) protocol.Cause {
	switch {
	case negative:
		return protocol.NegativeIndex
	case length == 0:
		return protocol.IndexOfEmpty
	}
	return protocol.IndexTooLarge
}

// NilReceiver is the check in a wrapper that calls a value's method through a
// pointer. It takes the pointer, and the names of the type and the method.
func (m *Machine) NilReceiver(in []reflect.Value) []reflect.Value {
	if in[0].UnsafePointer() == nil {
		typ, method := in[1].String(), in[2].String()
		_, short, _ := strings.Cut(typ, ".")
		m.throw(protocol.NilPointer, "value method "+typ+"."+method+" called using nil *"+short+" pointer")
	}
	return in[:1]
}

// Equal is == on a type that holds interfaces.
func (m *Machine) Equal(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value { return one(m.Equals(t, in[0], in[1])) }
}

// Equals is == on two values of type t, with its panic.
func (m *Machine) Equals(t *layout.Type, x, y reflect.Value) bool {
	switch {
	case t.Host != nil:
	case t.Kind() == reflect.Interface:
		a, b := asIface(x), asIface(y)
		if a.T != b.T || a.T == 0 {
			return a.T == b.T
		}
		dynamic := m.Types.ByID(a.T)
		if !dynamic.Rep.Comparable() {
			m.throw(protocol.Uncomparable, "runtime error: comparing uncomparable type "+dynamic.String())
		}
		return m.Equals(dynamic, reflect.ValueOf(a.V), reflect.ValueOf(b.V))
	case t.Kind() == reflect.Struct && t.Rep.Name() == "":
		for i, field := range t.Fields() {
			if !m.Equals(field.Type, x.Field(i), y.Field(i)) {
				return false
			}
		}
		return true
	case t.Kind() == reflect.Array:
		for i := range x.Len() {
			if !m.Equals(t.Elem(), x.Index(i), y.Index(i)) {
				return false
			}
		}
		return true
	}
	return x.Equal(y)
}

// CheckKey panics if a map key holds an interface whose value cannot be hashed.
func (m *Machine) CheckKey(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		m.checkKey(t, in[0])
		return nil
	}
}

func (m *Machine) checkKey(t *layout.Type, key reflect.Value) {
	switch {
	case t.Host != nil:
	case t.Kind() == reflect.Interface:
		if x := asIface(key); x.T != 0 {
			dynamic := m.Types.ByID(x.T)
			if !dynamic.Rep.Comparable() {
				m.throw(protocol.Uncomparable, "runtime error: hash of unhashable type "+dynamic.String())
			}
			m.checkKey(dynamic, reflect.ValueOf(x.V))
		}
	case t.Kind() == reflect.Struct && t.Rep.Name() == "":
		for i, field := range t.Fields() {
			m.checkKey(field.Type, key.Field(i))
		}
	case t.Kind() == reflect.Array:
		for i := range key.Len() {
			m.checkKey(t.Elem(), key.Index(i))
		}
	}
}
