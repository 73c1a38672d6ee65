package snapshot

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/layout"
)

// value describes v, and puts the objects that it refers to into the picture.
func (s *shot) value(t *layout.Type, v reflect.Value) trace.Value {
	s.room--
	x := trace.Value{Kind: trace.Plain, Type: s.typeName(t)}
	if t.Kind() == reflect.Interface {
		return s.dynamic(x, v)
	}
	if v.Type() != t.Rep { // it is native code's, in a form that the program never sees
		x.Text = x.Type + "{…}"
		return x
	}
	if x.Text = s.libraryText(t, v); x.Text != "" {
		return x
	}
	switch v = t.Opened(v); t.Kind() {
	case reflect.Struct:
		return s.structure(x, t, v)
	case reflect.Array:
		x.Kind, x.Len, x.Items = trace.Array, v.Len(), s.elements(t.Elem(), v.Len(), v.Index, nil)
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Chan, reflect.Func:
		if v.IsNil() {
			x.Kind = trace.Nil
			return x
		}
		return s.reference(x, t, v)
	default:
		x.Text = s.scalar(t, v)
	}
	return x
}

func (s *shot) dynamic(x trace.Value, v reflect.Value) trace.Value {
	const deepest = 16
	t, inner := s.machine.Dynamic(v)
	switch {
	case t == nil:
		x.Kind = trace.Nil
	case s.room <= 0 || s.nesting == deepest: // interfaces can nest without end
		x.Text = "…"
	default:
		s.nesting++
		x.Kind, x.Items = trace.Interface, []trace.Item{{Value: s.value(t, inner)}}
		s.nesting--
	}
	return x
}

func (s *shot) structure(x trace.Value, t *layout.Type, v reflect.Value) trace.Value {
	named, _ := t.Go.(*types.Named)
	isLibrary := t.Rep.Name() != "" || named != nil && s.types.IsLibrary(named.Obj().Pkg())
	if named == nil || isLibrary || s.types.IsOpen(named.Obj()) {
		for i, field := range t.Fields() {
			if field.Name != "_" && (!isLibrary || field.Exported && isSimple(v.Field(i))) {
				x.Items = append(x.Items, trace.Item{Name: field.Name, Index: i, Value: s.value(field.Type, v.Field(i))})
			}
		}
	}
	if x.Kind = trace.Struct; x.Items == nil && v.NumField() > 0 {
		x.Kind, x.Text = trace.Plain, x.Type+"{…}"
	}
	return x
}

func (s *shot) reference(x trace.Value, t *layout.Type, v reflect.Value) trace.Value {
	switch t.Kind() {
	case reflect.Pointer:
		if v.Type().Elem() != t.Elem().Rep {
			x.Text = "&" + s.typeName(t.Elem()) + "{…}"
			return x
		}
		x.Kind, x.To = trace.Pointer, s.pointTo(t.Elem(), v.UnsafePointer())
	case reflect.Slice:
		x.Kind, x.Len, x.Cap = trace.Slice, v.Len(), v.Cap()
		if elem := t.Elem(); x.Cap > 0 && elem.Rep.Size() > 0 && v.Type().Elem() == elem.Rep {
			x.To, x.Offset = s.locate(region{start: v.UnsafePointer(), of: elem, count: x.Cap, isArray: true})
			if x.Len > wholeArray { // its end is where append writes
				s.pointTo(elem, v.Index(x.Len-1).Addr().UnsafePointer())
			}
		}
	case reflect.Map:
		const entryBytes = 32
		table := v.Convert(v.Type()) // a copy, which stays if the variable changes
		describe := func(s *shot) trace.Value { return s.entries(t, table) }
		x.Kind, x.To.Object = trace.Map, s.other(reference{address: v.UnsafePointer()}, uintptr(v.Len())*entryBytes, describe)
	case reflect.Chan:
		buffer, capacity, closed := s.machine.Channel(v)
		x.Kind, x.To.Object = trace.Chan, s.other(reference{address: v.UnsafePointer()}, uintptr(len(buffer)), func(s *shot) trace.Value {
			items := s.elements(t.Elem(), len(buffer), func(i int) reflect.Value { return buffer[i] }, nil)
			return trace.Value{Kind: trace.Buffer, Type: "chan " + s.typeName(t.Elem()), Len: len(buffer), Cap: capacity, Closed: closed, Items: items}
		})
	default:
		return s.function(x, v)
	}
	return x
}

func (s *shot) entries(t *layout.Type, v reflect.Value) trace.Value {
	const mostSorted = 2000
	x := trace.Value{Kind: trace.Entries, Type: s.typeName(t), Len: v.Len()}
	if x.Len > mostSorted {
		return x
	}
	var all [][2]reflect.Value
	for key, value := range v.Seq2() {
		all = append(all, [2]reflect.Value{key, value})
	}
	sorting.Sort(all, func(a, b [2]reflect.Value) int {
		if order := s.machine.Compare(a[0], b[0]); order != 0 {
			return order
		}
		return s.machine.Compare(a[1], b[1]) // the keys hold NaN
	})
	for i := 0; i < min(x.Len, wholeArray) && s.room > 0; i++ {
		key := s.value(t.Key(), all[i][0])
		x.Items = append(x.Items, trace.Item{Index: i, Key: &key, Value: s.value(t.Elem(), all[i][1])})
	}
	return x
}

func (s *shot) function(x trace.Value, v reflect.Value) trace.Value {
	id, name := s.machine.Function(v)
	closure, known := s.closures[id]
	if !known {
		if closure, known = s.older[id]; !known {
			x.Text = cmp.Or(name, x.Type)
			return x
		}
		s.NoteClosure(id, closure)
	}
	x.Kind, x.Text = trace.Func, closure.Name
	x.To.Object = s.other(reference{address: id}, 0, func(s *shot) trace.Value {
		inside := trace.Value{Kind: trace.Closure, Type: x.Type, Text: closure.Name}
		for i, variable := range closure.Captured {
			pointer := trace.Value{Kind: trace.Pointer, Type: s.typeName(variable.Type), To: s.pointTo(variable.Type.Elem(), variable.Value.UnsafePointer())}
			inside.Items = append(inside.Items, trace.Item{Name: variable.Name, Index: i, Value: pointer})
		}
		return inside
	})
	return x
}

func (s *shot) scalar(t *layout.Type, v reflect.Value) string {
	_, isBasic := t.Go.(*types.Basic)
	switch kind := v.Kind(); {
	case kind == reflect.String:
		return quote(v.String())
	case isBasic && kind == reflect.Int32 && s.types.Runes && unicode.IsPrint(rune(v.Int())):
		return strconv.QuoteRune(rune(v.Int()))
	case isBasic && kind == reflect.Uint8 && s.types.Bytes && v.Uint() >= ' ' && v.Uint() <= '~':
		return strconv.QuoteRune(rune(v.Uint()))
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	}
	return s.typeName(t)
}

// quote keeps the two ends of a long string, where it is most likely to change.
func quote(text string) string {
	const longest, end = 160, 24
	if len(text) <= longest {
		return strconv.Quote(text)
	}
	head, tail := strings.ToValidUTF8(text[:end], ""), strings.ToValidUTF8(text[len(text)-end:], "")
	return fmt.Sprintf("%q…%q (%d bytes)", head, tail, len(text))
}

func (c *Camera) typeName(t *layout.Type) string {
	if name, known := c.names[t]; known {
		return name
	}
	name := t.String()
	if t.Go != nil {
		name = types.TypeString(t.Go, func(pkg *types.Package) string {
			if pkg == c.types.Main {
				return ""
			}
			return pkg.Name()
		})
	}
	// The table keeps one of the two names of a type, which need not be the student's.
	name = regexp.MustCompile(`\b(int32|rune|uint8|byte)\b`).ReplaceAllStringFunc(name, func(word string) string {
		switch isRune := word == "int32" || word == "rune"; {
		case isRune && c.types.Runes:
			return "rune"
		case !isRune && c.types.Bytes:
			return "byte"
		}
		return word
	})
	const longest = 120
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "") + "…"
	}
	c.names[t] = name
	return name
}
