package host

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A printer formats a program's values as fmt would have. The native fmt cannot
// see their names and methods, so it is given only the leaves.
type printer struct {
	*Bridge
	text        []byte
	wraps       bool // %w is allowed
	complaining bool // about a wrong verb, so no methods are called
}

// An item is a value on its way through the printer.
type item struct {
	*layout.Type
	v      reflect.Value
	depth  int
	sealed bool // it was reached through an unexported field, so its methods are not called
	hidden bool // nor are those of its fields
}

func (it item) part(t *layout.Type, v reflect.Value) item {
	return item{t, v, it.depth + 1, it.sealed, it.sealed}
}

func (p *printer) write(s string) { p.text = append(p.text, s...) }

func (p *printer) leaf(d directive, x any) { p.text = fmt.Appendf(p.text, d.String(), x) }

func (p *printer) operand(x layout.Iface, d directive) {
	it := item{Type: p.m.Types.ByID(x.T), v: reflect.ValueOf(x.V)}
	switch {
	case x.T == 0:
		p.leaf(d, nil)
	case d.verb == 'T':
		p.leaf(d.with('s'), it.String())
	case d.verb == 'p':
		p.reference(it, d)
	case d.verb == 'w' && p.wraps && it.Signature("Error") == rt.TextMethod:
		p.value(it, d.with('v'))
	case d.verb == 'w':
		p.complain(it, d)
	default:
		p.value(it, d)
	}
}

func (p *printer) value(it item, d directive) {
	const maxDepth = 10_000
	if p.m.Charge(2, 2); it.depth > maxDepth {
		p.m.Fatal(protocol.CyclicPrint, "stack overflow: fmt cannot print a value that contains itself")
	}
	if it.Kind() == reflect.Interface {
		if t, v := p.m.Dynamic(it.v); t != nil {
			p.value(it.part(t, v), d)
		} else if d.goSyntax() {
			p.write(it.String() + "(nil)")
		} else {
			p.write("<nil>")
		}
		return
	}
	if !it.sealed && !p.complaining && p.byMethod(it, d) {
		return
	}
	switch v := it.Opened(it.v); it.Kind() {
	case reflect.Struct:
		p.structure(it, d)
	case reflect.Slice, reflect.Array:
		p.list(it, v, d)
	case reflect.Map:
		p.table(it, v, d)
	case reflect.Pointer:
		if it.depth == 0 && !v.IsNil() && isComposite(it.Elem().Kind()) {
			p.write("&")
			p.value(it.part(it.Elem(), v.Elem()), d)
			return
		}
		p.reference(it, d)
	case reflect.Chan, reflect.Func, reflect.UnsafePointer:
		p.reference(it, d)
	default:
		p.scalar(it, d)
	}
}

func isComposite(kind reflect.Kind) bool {
	return kind == reflect.Struct || kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map
}

// formatFunc lets the native fmt supply the fmt.State for a Format method.
type formatFunc func(fmt.State, rune)

func (f formatFunc) Format(state fmt.State, verb rune) { f(state, verb) }

// byMethod lets the value print itself, if it has a method for this verb.
func (p *printer) byMethod(it item, d directive) bool {
	var method string
	switch {
	case it.Signature("Format") == "func(fmt.State, int32)":
		method = "Format"
	case d.goSyntax():
		if method, d = "GoString", d.with('s'); it.Signature(method) != rt.TextMethod {
			return false
		}
	case !d.isOneOf("vsxXq"):
		return false
	case it.Signature("Error") == rt.TextMethod:
		method = "Error"
	case it.Signature("String") == rt.TextMethod:
		method = "String"
	default:
		return false
	}
	self := proxy{p.Bridge, box(it.Type, p.Converter(it.v.Type(), it.Rep)(it.v))}
	const stackBytes = 32 << 10 // a method that prints its own receiver recurses through all of this
	*p.m.Depth += stackBytes
	failure := p.m.Catch(func() {
		if method == "Format" {
			p.leaf(d, formatFunc(func(state fmt.State, verb rune) { self.Call(method, state, verb) }))
		} else {
			p.leaf(d, self.Call(method)[0].String())
		}
	})
	*p.m.Depth -= stackBytes
	switch {
	case failure.T == 0:
	case it.Kind() == reflect.Pointer && it.v.UnsafePointer() == nil:
		p.write("<nil>")
	default:
		p.write("%!" + string(d.verb) + "(PANIC=" + method + " method: ")
		p.operand(failure, plainly)
		p.write(")")
	}
	return true
}

// complain says that the verb does not suit the value.
func (p *printer) complain(it item, d directive) {
	was := p.complaining
	p.complaining, it.depth = true, 0
	p.write("%!" + string(d.verb) + "(" + it.String() + "=")
	p.value(it, directive{strings.ReplaceAll(d.flags, "#", ""), 'v'})
	p.write(")")
	p.complaining = was
}

func (p *printer) scalar(it item, d directive) {
	verbs := "vsxXq"
	switch v := it.v; {
	case v.Kind() == reflect.Bool:
		verbs = "vt"
	case v.CanInt() || v.CanUint():
		verbs = "vdboOxXcqU"
	case v.CanFloat() || v.CanComplex():
		verbs = "vbgGxXfFeE"
	}
	if !d.isOneOf(verbs) {
		p.complain(it, d)
		return
	}
	plain := it.v // fmt prints what a reflect.Value holds, even an unexported field
	if plain.Type() != it.Rep {
		plain = plain.Convert(it.Rep)
	}
	p.leaf(d, plain)
}

func (p *printer) reference(it item, d directive) {
	switch it.Kind() {
	case reflect.Pointer, reflect.Chan, reflect.Func, reflect.Map, reflect.Slice, reflect.UnsafePointer:
	default:
		p.complain(it, d)
		return
	}
	address := p.m.Address(it.Opened(it.v))
	switch {
	case d.goSyntax() && address == 0:
		p.write("(" + it.String() + ")(nil)")
	case d.goSyntax():
		p.write(fmt.Sprintf("(%v)(%#x)", it, address))
	case d.verb == 'v' && address == 0:
		p.leaf(d, nil)
	case d.isOneOf("vp") && strings.Contains(d.flags, "#"):
		p.leaf(directive{strings.ReplaceAll(d.flags, "#", ""), 'x'}, address)
	case d.isOneOf("vp"):
		p.leaf(directive{"#" + strings.ReplaceAll(d.flags, "+", ""), 'x'}, address)
	case d.isOneOf("bodxX"):
		p.leaf(d, address)
	default:
		p.complain(it, d)
	}
}
