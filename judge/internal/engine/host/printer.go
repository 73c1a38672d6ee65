package host

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/view"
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
	view.Value
	depth int
}

func (it item) part(v view.Value) item { return item{v, it.depth + 1} }

func (p *printer) write(s string) { p.text = append(p.text, s...) }

func (p *printer) leaf(d directive, x any) { p.text = fmt.Appendf(p.text, d.String(), x) }

func (p *printer) operand(v view.Value, d directive) {
	it := item{Value: v}
	switch {
	case !v.IsValid():
		p.leaf(d, nil)
	case d.verb == 'T':
		p.leaf(d.with('s'), v.Type().String())
	case d.verb == 'p':
		p.reference(it, d)
	case d.verb == 'w' && p.wraps && v.Type().HasMethod("Error", rt.TextMethod):
		p.value(it, d.with('v'))
	case d.verb == 'w':
		p.complain(it, d)
	case v.Kind() == reflect.Struct && v.Type().Rep.Implements(reflect.TypeFor[view.Holder]()):
		p.held(v.Contents().Interface().(view.Holder).Held(), d)
	default:
		p.value(it, d)
	}
}

// held prints the value for which a reflect.Value stands.
func (p *printer) held(v view.Value, d directive) {
	if v.IsValid() {
		p.value(item{Value: v}, d)
	} else {
		p.write("<invalid reflect.Value>")
	}
}

func (p *printer) value(it item, d directive) {
	const maxDepth = 10_000
	if p.m.Charge(2, 2); it.depth > maxDepth {
		p.m.Fatal(protocol.CyclicPrint, "stack overflow: fmt cannot print a value that contains itself")
	}
	show(it.Value)
	if it.Kind() == reflect.Interface {
		if v := it.Elem(); v.IsValid() {
			p.value(it.part(v), d)
		} else if d.goSyntax() {
			p.write(it.Type().String() + "(nil)")
		} else {
			p.write("<nil>")
		}
		return
	}
	if !it.Sealed() && !p.complaining && p.byMethod(it.Value, d) {
		return
	}
	switch it.Kind() {
	case reflect.Struct:
		p.structure(it, d)
	case reflect.Slice, reflect.Array:
		p.list(it, d)
	case reflect.Map:
		p.table(it, d)
	case reflect.Pointer:
		if it.depth == 0 && isComposite(it.Elem().Kind()) {
			p.write("&")
			p.value(it.part(it.Elem()), d)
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
func (p *printer) byMethod(v view.Value, d directive) bool {
	var method string
	t := v.Type()
	switch {
	case t.Signature("Format") == "func(fmt.State, int32)":
		method = "Format"
	case d.goSyntax():
		if method, d = "GoString", d.with('s'); t.Signature(method) != rt.TextMethod {
			return false
		}
	case !d.isOneOf("vsxXq"):
		return false
	case t.Signature("Error") == rt.TextMethod:
		method = "Error"
	case t.Signature("String") == rt.TextMethod:
		method = "String"
	default:
		return false
	}
	self := proxy{p.Bridge, p.FromNative(v.Any())}
	const stackBytes = 32 << 10 // a method that prints its own receiver recurses through all of this
	*p.m.Depth += stackBytes
	failure := p.view.Catch(func() {
		if method == "Format" {
			p.leaf(d, formatFunc(func(state fmt.State, verb rune) { self.Call(method, state, verb) }))
		} else {
			p.leaf(d, self.Call(method)[0].String())
		}
	})
	*p.m.Depth -= stackBytes
	switch {
	case !failure.IsValid():
	case v.Kind() == reflect.Pointer && v.IsNil():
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
	p.write("%!" + string(d.verb) + "(" + it.Type().String() + "=")
	p.value(it, directive{strings.ReplaceAll(d.flags, "#", ""), 'v'})
	p.write(")")
	p.complaining = was
}

func (p *printer) scalar(it item, d directive) {
	verbs := "vsxXq"
	switch v := it.Contents(); {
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
	switch plain := it.Contents(); {
	case d.flags == "" && plain.CanInt() && d.isOneOf("vd"):
		p.text = strconv.AppendInt(p.text, plain.Int(), 10)
	case d.flags == "" && plain.Kind() == reflect.String && d.isOneOf("vs"):
		p.write(plain.String())
	case plain.Type() != it.Type().Rep:
		p.leaf(d, plain.Convert(it.Type().Rep))
	default:
		p.leaf(d, plain) // fmt prints what a reflect.Value holds, even an unexported field
	}
}

func (p *printer) reference(it item, d directive) {
	switch it.Kind() {
	case reflect.Pointer, reflect.Chan, reflect.Func, reflect.Map, reflect.Slice, reflect.UnsafePointer:
	default:
		p.complain(it, d)
		return
	}
	address := it.Address()
	switch {
	case d.goSyntax() && address == 0:
		p.write("(" + it.Type().String() + ")(nil)")
	case d.goSyntax():
		p.write(fmt.Sprintf("(%v)(%#x)", it.Type(), address))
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
