package rt

import (
	"math/big"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// bridge makes a host function callable as the type want. If metered, each
// call costs steps by the size of what goes in and comes out.
func (m *Machine) bridge(host reflect.Value, want reflect.Type, metered bool, cause protocol.Cause) reflect.Value {
	if host.Type() == want && !m.Checked && (!metered || !hasSize(want)) {
		return host
	}
	call := m.adapt(host, want)
	return reflect.MakeFunc(want, func(in []reflect.Value) (out []reflect.Value) {
		if metered {
			m.chargeSizes(in)
		}
		if m.Checked {
			m.provoke(cause, func() { out = call(in) })
		} else {
			out = call(in)
		}
		if metered {
			m.chargeSizes(out)
		}
		return out
	})
}

func hasSize(f reflect.Type) bool {
	in, out := signatureRep(f)
	for _, t := range append(in, out...) {
		if t.Kind() == reflect.String || t.Kind() == reflect.Slice || t == reflect.TypeFor[*big.Int]() {
			return true
		}
	}
	return false
}

func (m *Machine) chargeSizes(all []reflect.Value) {
	for _, v := range all {
		switch v.Kind() {
		case reflect.String:
			m.charge(v.Len() / textPerStep)
		case reflect.Slice:
			m.charge(v.Len() * int(v.Type().Elem().Size()) / textPerStep)
		case reflect.Pointer:
			if n, ok := reflect.TypeAssert[*big.Int](v); ok && n != nil {
				m.charge(n.BitLen() / 8 / textPerStep)
			}
		}
	}
}

// adapt calls f with the arguments and results of the type want.
func (m *Machine) adapt(f reflect.Value, want reflect.Type) Op {
	var ins, outs []func(reflect.Value) reflect.Value
	for i := range want.NumIn() {
		ins = append(ins, m.converter(want.In(i), f.Type().In(i)))
	}
	for i := range want.NumOut() {
		outs = append(outs, m.converter(f.Type().Out(i), want.Out(i)))
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	return func(in []reflect.Value) []reflect.Value {
		for i, convert := range ins {
			in[i] = convert(in[i])
		}
		out := call(in)
		for i, convert := range outs {
			out[i] = convert(out[i])
		}
		return out
	}
}

// converter translates between a host type and a Rep, in either direction.
func (m *Machine) converter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	iface := reflect.TypeFor[layout.Iface]()
	switch {
	case from == to:
		return func(v reflect.Value) reflect.Value { return v }
	case to == iface:
		return func(v reflect.Value) reflect.Value { return reflect.ValueOf(m.fromHost(v.Interface())) }
	case from == iface:
		return func(v reflect.Value) reflect.Value { return m.toHost(asIface(v), to) }
	case from.ConvertibleTo(to):
		return func(v reflect.Value) reflect.Value { return v.Convert(to) }
	case to.Kind() == reflect.Func:
		return func(v reflect.Value) reflect.Value {
			if v.IsNil() {
				return reflect.Zero(to)
			}
			return reflect.MakeFunc(to, m.adapt(v, to))
		}
	case to.Kind() == reflect.Slice && (to.Elem() == iface || from.Elem() == iface):
		return m.sliceConverter(from, to)
	}
	// What is left differs only in the names of its parts.
	return func(v reflect.Value) reflect.Value {
		spare := reflect.New(from)
		spare.Elem().Set(v)
		return reflect.NewAt(to, spare.UnsafePointer()).Elem()
	}
}

func (m *Machine) sliceConverter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	convert := m.converter(from.Elem(), to.Elem())
	return func(v reflect.Value) reflect.Value {
		if v.IsNil() {
			return reflect.Zero(to)
		}
		converted := reflect.MakeSlice(to, v.Len(), v.Len())
		for i := range v.Len() {
			converted.Index(i).Set(convert(v.Index(i)))
		}
		return converted
	}
}

// hostRep is the Rep of a type that appears in a signature of the host's.
func hostRep(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Struct:
		return t
	case reflect.Interface:
		return reflect.TypeFor[layout.Iface]()
	case reflect.Pointer:
		return reflect.PointerTo(hostRep(t.Elem()))
	case reflect.Slice:
		return reflect.SliceOf(hostRep(t.Elem()))
	case reflect.Func:
		in, out := signatureRep(t)
		return reflect.FuncOf(in, out, false)
	}
	if plain := layout.Predeclared(t.Kind()); plain != nil {
		return plain
	}
	return t
}

func signatureRep(f reflect.Type) (in, out []reflect.Type) {
	for t := range f.Ins() {
		in = append(in, hostRep(t))
	}
	for t := range f.Outs() {
		out = append(out, hostRep(t))
	}
	return in, out
}

// fromHost takes an interface value from compiled code.
func (m *Machine) fromHost(x any) layout.Iface {
	switch x := x.(type) {
	case nil:
		return layout.Iface{}
	case layout.Iface:
		return x
	case interface{ inner() layout.Iface }:
		return x.inner()
	}
	v := reflect.ValueOf(x)
	t := m.Types.OfHost(v.Type())
	return box(t, m.converter(t.Host, t.Rep)(v))
}

// native returns a value of a type that the host knows, as the host knows it.
func (m *Machine) native(t *layout.Type, v reflect.Value) reflect.Value {
	if v.Type() == t.Host {
		return v
	}
	return m.converter(v.Type(), t.Host)(v)
}

// toHost hands an interface value to compiled code. What is passed as any is
// only ever stored there, so it stays an Iface.
func (m *Machine) toHost(x layout.Iface, iface reflect.Type) reflect.Value {
	result := reflect.New(iface).Elem()
	switch t := m.Types.ByID(x.T); {
	case t == nil:
	case iface.NumMethod() == 0:
		result.Set(reflect.ValueOf(x))
	case t.Host != nil:
		result.Set(m.native(t, reflect.ValueOf(x.V)))
	default:
		result.Set(m.proxyFor(x, iface))
	}
	return result
}

// LoadField reads a field of a host struct whose type is not its own Rep. It
// takes the struct, or a pointer to it.
func (m *Machine) LoadField(t, field *layout.Type, name string) Op {
	return func(in []reflect.Value) []reflect.Value {
		structure := in[0]
		if t.Kind() == reflect.Pointer {
			structure = m.deref(t, structure)
		}
		v := structure.FieldByName(name)
		return values(m.converter(v.Type(), field.Rep)(v))
	}
}

// StoreField takes a pointer to such a struct, and the field's new value.
func (m *Machine) StoreField(t *layout.Type, name string) Op {
	return func(in []reflect.Value) []reflect.Value {
		v := m.deref(t, in[0]).FieldByName(name)
		v.Set(m.converter(in[1].Type(), v.Type())(in[1]))
		return nil
	}
}
