package host

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A runtime is a bind.Runtime and a view.Machine. The machine supplies the clock and most of the process.
type runtime struct {
	*rt.Machine
	b *Bridge
}

func (r runtime) Raise(cause protocol.Cause, value any) {
	r.Machine.Raise(cause, r.b.FromNative(value))
}

func (r runtime) View() *view.Program { return r.b.view }

func (r runtime) TypeOf(x any) *view.Type { return r.b.view.Of(x).Type() }

// open takes a value that must not be nil.
func (r runtime) open(x any) view.Value {
	v := r.b.view.Of(x)
	if !v.IsValid() {
		r.NilPanic()
	}
	return v
}

func (r runtime) ValueOf(x any) reflect.Value { return r.open(x).Contents() }

func (r runtime) Like(x any, v reflect.Value) any { return r.open(x).Type().Wrap(v).Any() }

func (r runtime) Native(x any) (any, bool) {
	if x == nil {
		return nil, true
	}
	return r.open(x).Native()
}

func (r runtime) Proxy(x any) bind.Proxy { return proxy{r.b, r.b.FromNative(x)} }

func (r runtime) Assign(pointer, x any) bool {
	variable, v := r.open(pointer).Elem(), r.open(x)
	fits := v.Type().AssignableTo(variable.Type())
	if fits {
		variable.Set(v)
	}
	return fits
}

func (r runtime) Equal(x, y any) bool {
	a, b := r.b.view.Of(x), r.b.view.Of(y)
	if !a.IsValid() || !b.IsValid() {
		return a.IsValid() == b.IsValid()
	}
	iface := r.b.view.NativeType(reflect.TypeFor[any]())
	return a.As(iface).Equal(b.As(iface))
}
