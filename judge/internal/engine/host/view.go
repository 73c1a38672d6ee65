package host

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A machine is a view.Machine.
type machine struct {
	*rt.Machine
	b *Bridge
}

func (m machine) FromNative(x any) layout.Iface { return m.b.FromNative(x) }

func (m machine) Converter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	return m.b.Converter(from, to)
}

// Dynamic also sees through a proxy that native code has stored.
func (m machine) Dynamic(v reflect.Value) (*layout.Type, reflect.Value) {
	if v.Kind() == reflect.Interface && v.CanInterface() {
		if p, ok := v.Interface().(bind.Proxy); ok {
			v = reflect.ValueOf(m.b.FromNative(p))
		}
	}
	return m.Machine.Dynamic(v)
}

func (machine) PathOf(t reflect.Type) string { return stdlib.PathOf(t) }

func (machine) Defines(t reflect.Type) bool {
	engine := strings.TrimSuffix(reflect.TypeFor[machine]().PkgPath(), "host")
	return strings.HasPrefix(stdlib.HomeOf(t), engine)
}

func (m machine) Offers(t reflect.Type) bool {
	if t.Name() != "" {
		symbol := stdlib.Symbol(stdlib.PathOf(t), t.Name())
		return t.PkgPath() == "" || token.IsExported(t.Name()) && reflect.TypeOf(symbol) == reflect.PointerTo(t)
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return m.Offers(t.Elem())
	case reflect.Map:
		return m.Offers(t.Key()) && m.Offers(t.Elem())
	case reflect.Func:
		return !slices.ContainsFunc(slices.AppendSeq(slices.Collect(t.Ins()), t.Outs()), func(part reflect.Type) bool { return !m.Offers(part) })
	}
	return t == reflect.TypeFor[any]()
}
