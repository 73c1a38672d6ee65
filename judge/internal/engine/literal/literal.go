// Package literal writes any value of a running program as Go, as far as it can
// be written. It is for people: a level's answers go through package value.
package literal

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/value"
)

// Longest is the length in bytes past which a text is cut short.
const Longest = 16 << 10

// Of writes a value whose type in the source is t. It must be called during a
// Run, since it calls the Error method of an error. Names in main are not qualified.
func Of(m *rt.Machine, main *types.Package, t types.Type, v reflect.Value) string {
	p := printer{m: m, main: main}
	p.print(t, v, false)
	return value.Cut(p.String(), 0, Longest)
}

type printer struct {
	strings.Builder
	m      *rt.Machine
	main   *types.Package
	inside []target // the pointers, maps and slices that lead to the present value
}

type target struct {
	t       *layout.Type
	address uintptr
	length  int
}

func (p *printer) name(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == p.main {
			return ""
		}
		return pkg.Name()
	})
}

// print leaves out the type of a composite literal if it is implied.
func (p *printer) print(t types.Type, v reflect.Value, implied bool) {
	if p.Len() > Longest {
		return
	}
	laid := p.m.Types.Of(t)
	if p.isOpaque(t) && laid.Kind() != reflect.Interface {
		p.opaque(laid, v)
		return
	}
	v = laid.Opened(v)
	switch u := t.Underlying().(type) {
	case *types.Basic:
		p.scalar(t, v)
	case *types.Interface:
		p.dynamic(v)
	case *types.Struct:
		p.structure(t, u, v, implied)
	case *types.Array:
		p.items(t, implied, v.Len(), func(i int) { p.print(u.Elem(), v.Index(i), true) })
	default:
		p.reference(t, v, implied)
	}
}

// reference writes a value that can be nil, and can lead back to itself.
func (p *printer) reference(t types.Type, v reflect.Value, implied bool) {
	if v.IsZero() {
		p.WriteString("nil")
		return
	}
	at := target{t: p.m.Types.Of(t), address: v.Pointer()}
	if v.Kind() == reflect.Slice {
		at.length = v.Len()
	}
	if slices.Contains(p.inside, at) {
		p.WriteString("<cycle>")
		return
	}
	p.inside = append(p.inside, at)
	defer func() { p.inside = p.inside[:len(p.inside)-1] }()
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		p.pointer(u.Elem(), v.Elem(), implied)
	case *types.Slice:
		if p.name(t) == "[]byte" {
			p.scalar(t, v)
		} else {
			p.items(t, implied, v.Len(), func(i int) { p.print(u.Elem(), v.Index(i), true) })
		}
	case *types.Map:
		entries := p.m.Entries(v)
		p.items(t, implied, len(entries), func(i int) {
			p.print(u.Key(), entries[i].Key, true)
			p.WriteString(": ")
			p.print(u.Elem(), entries[i].Value, true)
		})
	default:
		p.WriteString("<" + p.name(t) + ">")
	}
}

func (p *printer) pointer(elem types.Type, v reflect.Value, implied bool) {
	if _, ok := elem.Underlying().(*types.Struct); !ok {
		p.WriteString("new(")
		p.print(elem, v, false)
		p.WriteString(")")
		return
	}
	if !implied {
		p.WriteString("&")
	}
	p.print(elem, v, implied)
}

// structure names the fields where there are too many to be read by position.
func (p *printer) structure(t types.Type, s *types.Struct, v reflect.Value, implied bool) {
	const mostUnnamed = 4
	p.items(t, implied, s.NumFields(), func(i int) {
		if s.NumFields() > mostUnnamed {
			p.WriteString(s.Field(i).Name() + ": ")
		}
		p.print(s.Field(i).Type(), v.Field(i), false)
	})
}

func (p *printer) items(t types.Type, implied bool, n int, item func(i int)) {
	if !implied {
		p.WriteString(p.name(t))
	}
	p.WriteString("{")
	for i := 0; i < n && p.Len() <= Longest; i++ {
		if i > 0 {
			p.WriteString(", ")
		}
		item(i)
	}
	p.WriteString("}")
}

// scalar writes a basic value or a []byte as a level's answers are written.
func (p *printer) scalar(t types.Type, v reflect.Value) {
	described, err := value.TypeOfGo(t, p.main)
	if err != nil { // a complex number
		fmt.Fprint(p, v)
		return
	}
	if kind := v.Kind(); kind == reflect.String || kind == reflect.Slice {
		v = v.Slice(0, min(v.Len(), Longest))
	}
	p.WriteString(described.Print(value.Of(v)))
}

func (p *printer) dynamic(v reflect.Value) {
	switch t, inner := p.m.Dynamic(v); {
	case t == nil:
		p.WriteString("nil")
	case t.Go == nil || p.isOpaque(t.Go):
		p.opaque(t, inner)
	default:
		p.print(t.Go, inner, false)
		if t.Signature("Error") == rt.TextMethod {
			p.WriteString(" /* " + p.format(t, inner) + " */")
		}
	}
}

// isOpaque reports whether a type, or what it points at, is a library's and best prints itself.
func (p *printer) isOpaque(t types.Type) bool {
	laid := p.m.Types.Of(t)
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if _, ok := t.Underlying().(*types.Struct); ok {
		return p.m.Types.Of(t).Rep.Name() != "" || slices.ContainsFunc(p.m.Types.Of(t).Fields(), func(f layout.Field) bool { return f.Inner })
	}
	return laid.Host != nil && laid.Signature("String") == rt.TextMethod
}

func (p *printer) opaque(t *layout.Type, v reflect.Value) {
	switch {
	case t.Kind() == reflect.Pointer && v.IsZero():
		p.WriteString("nil")
	case t.Signature("Error") == rt.TextMethod:
		p.WriteString("errors.New(" + strconv.Quote(p.format(t, v)) + ")")
	case t.Signature("String") == rt.TextMethod:
		p.WriteString("<" + t.String() + " " + p.format(t, v) + ">")
	default:
		p.WriteString("<" + t.String() + ">")
	}
}

func (p *printer) format(t *layout.Type, v reflect.Value) string {
	return p.m.Bridge.Format(layout.Iface{T: t.ID, V: v.Interface()})
}
