package host

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// These methods make a runtime a view.Machine.

func (r runtime) FromNative(x any) layout.Iface { return r.b.FromNative(x) }

func (r runtime) Converter(from, to reflect.Type) func(reflect.Value) reflect.Value {
	return r.b.Converter(from, to)
}

// Dynamic also sees through a proxy that native code has stored.
func (r runtime) Dynamic(v reflect.Value) (*layout.Type, reflect.Value) {
	if v.Kind() == reflect.Interface && v.CanInterface() {
		if p, ok := v.Interface().(bind.Proxy); ok {
			v = reflect.ValueOf(r.b.FromNative(p))
		}
	}
	return r.Machine.Dynamic(v)
}

func (runtime) PathOf(t reflect.Type) string { return stdlib.PathOf(t) }

func (runtime) Defines(t reflect.Type) bool {
	engine := strings.TrimSuffix(reflect.TypeFor[runtime]().PkgPath(), "host")
	return strings.HasPrefix(stdlib.HomeOf(t), engine)
}

func (r runtime) Offers(t reflect.Type) bool {
	if t.Name() != "" {
		symbol := stdlib.Symbol(stdlib.PathOf(t), t.Name())
		return t.PkgPath() == "" || token.IsExported(t.Name()) && reflect.TypeOf(symbol) == reflect.PointerTo(t)
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return r.Offers(t.Elem())
	case reflect.Map:
		return r.Offers(t.Key()) && r.Offers(t.Elem())
	case reflect.Func:
		return !slices.ContainsFunc(slices.AppendSeq(slices.Collect(t.Ins()), t.Outs()), func(part reflect.Type) bool { return !r.Offers(part) })
	}
	return t == reflect.TypeFor[any]()
}
