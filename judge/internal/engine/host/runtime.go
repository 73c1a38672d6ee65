package host

import (
	"go/types"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A runtime is a bind.Runtime. The machine supplies the clock and most of the process.
type runtime struct {
	*rt.Machine
	b *Bridge
}

func (r runtime) Raise(cause protocol.Cause, value any) {
	r.Machine.Raise(cause, r.b.FromNative(value))
}

func (r runtime) TypeOf(x any) bind.Type {
	if x == nil {
		return nil
	}
	t, _ := r.open(x)
	return programType{t}
}

// open returns the type of a value that must not be nil, and the value in its Rep.
func (r runtime) open(x any) (*layout.Type, reflect.Value) {
	iface := r.b.FromNative(x)
	if iface.T == 0 {
		r.NilPanic()
	}
	return r.Types.ByID(iface.T), reflect.ValueOf(iface.V)
}

func (r runtime) ValueOf(x any) reflect.Value {
	t, v := r.open(x)
	return t.Opened(v)
}

func (r runtime) Like(x any, v reflect.Value) any {
	t, _ := r.open(x)
	return box(t, t.Closed(v))
}

func (r runtime) Native(x any) (any, bool) {
	if x == nil {
		return nil, true
	}
	t, v := r.open(x)
	if t.Host == nil {
		return nil, false
	}
	return r.b.native(t, v).Interface(), true
}

func (r runtime) Proxy(x any) bind.Proxy { return proxy{r.b, r.b.FromNative(x)} }

func (r runtime) Assign(pointer, x any) bool {
	to, variable := r.open(pointer)
	from, v := r.open(x)
	iface, isInterface := to.Elem().Go.Underlying().(*types.Interface)
	if isInterface && from.Lacks(iface) == "" {
		v = reflect.ValueOf(box(from, v))
	} else if from != to.Elem() {
		return false
	}
	to.Opened(variable).Elem().Set(v)
	return true
}

func (r runtime) Equal(x, y any) bool {
	return r.Equals(r.Types.Of(types.Universe.Lookup("any").Type()), reflect.ValueOf(r.b.FromNative(x)), reflect.ValueOf(r.b.FromNative(y)))
}

// A programType is a bind.Type.
type programType struct{ *layout.Type }

func (t programType) Elem() bind.Type                       { return programType{t.Type.Elem()} }
func (t programType) Comparable() bool                      { return t.Rep.Comparable() }
func (t programType) HasMethod(name, signature string) bool { return t.Signature(name) == signature }
