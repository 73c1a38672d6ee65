package rt

import (
	"fmt"
	"go/types"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// TextMethod is the signature of Error, String and GoString.
const TextMethod = "func() string"

func asIface(v reflect.Value) layout.Iface {
	x, _ := reflect.TypeAssert[layout.Iface](v)
	return x
}

func box(t *layout.Type, v reflect.Value) layout.Iface {
	return layout.Iface{T: t.ID, V: v.Interface()}
}

// Dynamic looks inside an interface value, the program's or native code's.
func (m *Machine) Dynamic(v reflect.Value) (*layout.Type, reflect.Value) {
	if v.Kind() == reflect.Interface {
		if v = v.Elem(); !v.IsValid() {
			return nil, v
		}
		if v.Type() != reflect.TypeFor[layout.Iface]() {
			return m.Types.OfHost(v.Type()), v
		}
	}
	return m.Types.ByID(int(v.Field(0).Int())), v.Field(1).Elem()
}

// Box puts a value of type t into an interface.
func Box(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value { return one(box(t, in[0])) }
}

// Assert is x.(to), for an x of the interface type from.
func (m *Machine) Assert(from, to *layout.Type, commaOk bool) Op {
	iface, toInterface := to.Go.Underlying().(*types.Interface)
	implements := map[int]bool{0: false}
	return func(in []reflect.Value) []reflect.Value {
		x := asIface(in[0])
		result, ok := reflect.ValueOf(x.V), x.T == to.ID
		if toInterface {
			if _, known := implements[x.T]; !known {
				implements[x.T] = m.Types.ByID(x.T).Lacks(iface) == ""
			}
			result, ok = in[0], implements[x.T]
		}
		switch {
		case ok && !commaOk:
			return values(result)
		case !commaOk:
			m.throw(protocol.TypeAssertion, "interface conversion: "+m.whyNot(x, from, to))
		case !ok:
			result = reflect.Zero(to.Rep)
		}
		return values(result, reflect.ValueOf(ok))
	}
}

func (m *Machine) whyNot(x layout.Iface, from, to *layout.Type) string {
	dynamic := m.Types.ByID(x.T)
	iface, toInterface := to.Go.Underlying().(*types.Interface)
	switch {
	case dynamic == nil && toInterface:
		return fmt.Sprintf("interface is nil, not %v", to)
	case dynamic == nil:
		return fmt.Sprintf("%v is nil, not %v", from, to)
	case toInterface:
		return fmt.Sprintf("%v is not %v: missing method %s", dynamic, to, dynamic.Lacks(iface))
	case dynamic.String() == to.String():
		return fmt.Sprintf("%v is %v, not %v (types from different scopes)", from, dynamic, to)
	}
	return fmt.Sprintf("%v is %v, not %v", from, dynamic, to)
}

// Invoke calls a method of an interface value, which is the first argument.
func (m *Machine) Invoke(method *types.Func) Op {
	id := method.Id()
	return func(in []reflect.Value) []reflect.Value {
		x := asIface(in[0])
		if x.T == 0 {
			m.NilPanic()
		}
		return m.Method(m.Types.ByID(x.T), id).Call(append(values(reflect.ValueOf(x.V)), in[1:]...))
	}
}

// Method finds a method as a function of its receiver. The lowering has
// supplied the program's own; native ones are bridged when first needed.
func (m *Machine) Method(t *layout.Type, id string) reflect.Value {
	if f, ok := t.Methods[id]; ok {
		return f
	}
	if t.Host == nil {
		m.Abort(Broken, "the method %s of %v was not compiled", id, t)
	}
	t.Methods[id] = m.Bridge.Method(t, id)
	return t.Methods[id]
}
