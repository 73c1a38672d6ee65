package host

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A proxy is a bind.Proxy. Each package wraps it in types that implement its interfaces.
type proxy struct {
	b *Bridge
	x layout.Iface
}

func (p proxy) Original() any { return p.x }

func (p proxy) HasMethod(name, signature string) bool {
	return p.b.m.Types.ByID(p.x.T).Signature(name) == signature
}

func (p proxy) Call(name string, args ...any) []reflect.Value {
	method := p.b.m.Method(p.b.m.Types.ByID(p.x.T), name)
	in := make([]reflect.Value, 1+len(args))
	in[0] = reflect.ValueOf(p.x.V)
	for i, arg := range args {
		if method.Type().In(1+i) == reflect.TypeFor[layout.Iface]() {
			arg = p.b.FromNative(arg)
		}
		in[1+i] = reflect.ValueOf(arg)
	}
	p.Charge(0) // a method that calls nothing never looks at the limit itself
	return method.Call(in)
}

func (p proxy) Charge(steps int) { p.b.m.Charge(steps, steps) }

func (p proxy) AsError(v reflect.Value) error {
	err, _ := reflect.TypeAssert[error](p.b.toNative(asIface(v), reflect.TypeFor[error]()))
	return err
}

type errorProxy struct{ bind.Proxy }

func (p errorProxy) Error() string { return p.Call("Error")[0].String() }

// proxyFor returns a native value that implements iface by the methods of x.
func (b *Bridge) proxyFor(x layout.Iface, iface reflect.Type) reflect.Value {
	var p bind.Proxy = proxy{b, x}
	if iface == reflect.TypeFor[error]() {
		return reflect.ValueOf(errorProxy{p})
	}
	if proxies := b.table(stdlib.PathOf(iface)).Proxies; proxies != nil {
		for _, candidate := range proxies(p) {
			if reflect.TypeOf(candidate).Implements(iface) {
				return reflect.ValueOf(candidate)
			}
		}
	}
	b.m.Abort(rt.Broken, "a value of type %v cannot be passed to the library as %v", b.m.Types.ByID(x.T), iface)
	return reflect.Value{}
}
