package rt

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A Bridge is what the machine needs to know of native code. Package host supplies it.
type Bridge interface {
	// Reset is called when the machine has been reset.
	Reset()
	// FromNative puts a native value into an interface of the program's.
	FromNative(x any) layout.Iface
	// Converter translates between a native type and a Rep, in either direction.
	Converter(from, to reflect.Type) func(reflect.Value) reflect.Value
	// Method returns a native type's method, as a function of its receiver.
	Method(t *layout.Type, name string) reflect.Value
	// Format is fmt.Sprint of one value.
	Format(x layout.Iface) string
}

// A Native is a function of the host's that the program calls.
type Native struct {
	Func reflect.Value
	// Op, unless it is nil, does the same as a call of Func in less time.
	Op Op
	// Brief says that Op has finished with its arguments before any of the program
	// runs again. So they may be the program's variables, and need not be copies.
	Brief bool
}

// Copies returns values that do not change with the variables. Like the
// arguments that reflect passes, they are not variables themselves.
func Copies(variables []reflect.Value) []reflect.Value {
	list := make([]reflect.Value, len(variables))
	for i, v := range variables {
		list[i] = reflect.ValueOf(v.Interface())
	}
	return list
}

// LoadField reads a field of a native struct whose type is not its own Rep. It
// takes the struct, or a pointer to it.
func (m *Machine) LoadField(t, field *layout.Type, name string) Op {
	return func(in []reflect.Value) []reflect.Value {
		structure := in[0]
		if t.Kind() == reflect.Pointer {
			structure = m.deref(t, structure)
		}
		v := structure.FieldByName(name)
		return values(m.Bridge.Converter(v.Type(), field.Rep)(v))
	}
}

// StoreField takes a pointer to such a struct, and the field's new value.
func (m *Machine) StoreField(t *layout.Type, name string) Op {
	return func(in []reflect.Value) []reflect.Value {
		v := m.deref(t, in[0]).FieldByName(name)
		v.Set(m.Bridge.Converter(in[1].Type(), v.Type())(in[1]))
		return nil
	}
}
