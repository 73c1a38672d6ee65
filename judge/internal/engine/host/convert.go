package host

import (
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func asIface(v reflect.Value) layout.Iface {
	x, _ := reflect.TypeAssert[layout.Iface](v)
	return x
}

func box(t *layout.Type, v reflect.Value) layout.Iface {
	return layout.Iface{T: t.ID, V: v.Interface()}
}

// asAny is how native code holds a value that the program passes as any.
func asAny(x layout.Iface) any {
	if x.T == 0 {
		return nil
	}
	return x
}

// Converter translates between a native type and a Rep, in either direction.
func (b *Bridge) Converter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	iface := reflect.TypeFor[layout.Iface]()
	switch {
	case from == to:
		return func(v reflect.Value) reflect.Value { return v }
	case to == iface:
		return func(v reflect.Value) reflect.Value { return reflect.ValueOf(b.FromNative(v.Interface())) }
	case from == iface:
		return func(v reflect.Value) reflect.Value { return b.toNative(asIface(v), to) }
	case from.ConvertibleTo(to):
		return func(v reflect.Value) reflect.Value { return v.Convert(to) }
	case from.Kind() == reflect.Interface: // one of bind's, for a type of the machine's
		return reflect.Value.Elem
	case to.Kind() == reflect.Func:
		return func(v reflect.Value) reflect.Value {
			if v.IsNil() {
				return reflect.Zero(to)
			}
			return reflect.MakeFunc(to, b.adapt(v, to))
		}
	case from == reflect.TypeFor[[]layout.Iface]() && to == reflect.TypeFor[[]any]():
		return func(v reflect.Value) reflect.Value { return reflect.ValueOf(asAnys(v)) }
	case alike(from, to):
		return func(v reflect.Value) reflect.Value {
			spare := reflect.New(from)
			spare.Elem().Set(v)
			return reflect.NewAt(to, spare.UnsafePointer()).Elem()
		}
	case to.Kind() == reflect.Slice:
		return b.sliceConverter(from, to)
	case to.Kind() == reflect.Map:
		return b.mapConverter(from, to)
	}
	return func(reflect.Value) reflect.Value {
		b.m.Abort(rt.Broken, "a value of type %v cannot be passed to or from the library", from)
		return reflect.Value{}
	}
}

// alike reports whether two types differ only in the names of their parts.
func alike(a, b reflect.Type) bool {
	switch {
	case a == b:
		return true
	case a.Kind() == reflect.UnsafePointer || b.Kind() == reflect.UnsafePointer: // a cut pointer
		return a.Kind() == reflect.Pointer || b.Kind() == reflect.Pointer
	case a.Kind() != b.Kind() || a.Size() != b.Size():
		return false
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return alike(a.Elem(), b.Elem())
	case reflect.Map:
		return alike(a.Key(), b.Key()) && alike(a.Elem(), b.Elem())
	case reflect.Struct:
		return slices.EqualFunc(slices.Collect(a.Fields()), slices.Collect(b.Fields()), func(a, b reflect.StructField) bool { return alike(a.Type, b.Type) })
	case reflect.Func:
		return slices.EqualFunc(slices.Collect(a.Ins()), slices.Collect(b.Ins()), alike) &&
			slices.EqualFunc(slices.Collect(a.Outs()), slices.Collect(b.Outs()), alike)
	}
	return a.Kind() != reflect.Interface
}

// asAnys converts the arguments of a print, which is common enough to spare it reflection.
func asAnys(v reflect.Value) []any {
	args, _ := reflect.TypeAssert[[]layout.Iface](v)
	converted := make([]any, len(args))
	for i, x := range args {
		converted[i] = asAny(x)
	}
	return converted
}

func (b *Bridge) sliceConverter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	convert := b.Converter(from.Elem(), to.Elem())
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

func (b *Bridge) mapConverter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	key, elem := b.Converter(from.Key(), to.Key()), b.Converter(from.Elem(), to.Elem())
	return func(v reflect.Value) reflect.Value {
		if v.IsNil() {
			return reflect.Zero(to)
		}
		converted := reflect.MakeMap(to)
		for _, entry := range b.m.Entries(v) {
			converted.SetMapIndex(key(entry.Key), elem(entry.Value))
		}
		return converted
	}
}

// repOf is the Rep of a type that appears in a native signature.
func repOf(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Struct:
		return t
	case reflect.Interface:
		return reflect.TypeFor[layout.Iface]()
	case reflect.Pointer:
		return reflect.PointerTo(repOf(t.Elem()))
	case reflect.Slice:
		return reflect.SliceOf(repOf(t.Elem()))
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
		in = append(in, repOf(t))
	}
	for t := range f.Outs() {
		out = append(out, repOf(t))
	}
	return in, out
}

// FromNative takes an interface value from compiled code.
func (b *Bridge) FromNative(x any) layout.Iface {
	switch x := x.(type) {
	case nil:
		return layout.Iface{}
	case layout.Iface:
		return x
	case bind.Proxy:
		return b.FromNative(x.Original())
	}
	v := reflect.ValueOf(x)
	t := b.m.Types.OfHost(v.Type())
	return box(t, b.Converter(v.Type(), t.Rep)(v))
}

// native returns a value of a native type as compiled code knows it.
func (b *Bridge) native(t *layout.Type, v reflect.Value) reflect.Value {
	if v.Type() == t.Host {
		return v
	}
	return b.Converter(v.Type(), t.Host)(v)
}

// toNative hands an interface value to compiled code. What is passed as any
// stays an Iface, which that code can store, or look into with a bind.Runtime.
func (b *Bridge) toNative(x layout.Iface, iface reflect.Type) reflect.Value {
	result := reflect.New(iface).Elem()
	switch t := b.m.Types.ByID(x.T); {
	case t == nil:
	case iface.NumMethod() == 0:
		result.Set(reflect.ValueOf(x))
	case t.Host != nil:
		result.Set(b.native(t, reflect.ValueOf(x.V)))
	default:
		result.Set(b.proxyFor(x, iface))
	}
	return result
}
