package template

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

func isReference(v view.Value) bool {
	return v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface
}

// Follow goes through pointers and interfaces, as far as a nil or a value whose type is wanted.
func Follow(v view.Value, wanted func(*view.Type) bool) view.Value {
	for isReference(v) && !v.IsNil() && (v.Kind() == reflect.Interface || !wanted(v.Type())) {
		v.Type().Program.Visit(1)
		v = v.Elem()
	}
	return v
}

func followed(v view.Value) view.Value { return Follow(v, func(*view.Type) bool { return false }) }

// DescribesItself reports whether t is an error or a fmt.Stringer.
func DescribesItself(t *view.Type) bool {
	return t.HasMethod("Error", view.Describes) || t.HasMethod("String", view.Describes)
}

// printable returns what an action prints for v, unless that is a channel or a function.
func printable(p *view.Program, v view.Value) (_ view.Value, ok bool) {
	if v.Kind() == reflect.Pointer {
		v = followed(v)
	}
	switch {
	case !v.IsValid():
		return p.Of("<no value>"), true
	case DescribesItself(v.Type()):
		return v, true
	case v.CanAddr() && DescribesItself(v.Type().Pointer()):
		return v.Addr(), true
	}
	return v, v.Kind() != reflect.Chan && v.Kind() != reflect.Func
}

// joined returns the text that an escaper makes of its arguments.
func joined(r bind.Runtime, args []view.Value) string {
	var all []any
	for _, arg := range args {
		shown, _ := printable(r.View(), arg)
		all = append(all, shown.Any())
	}
	return r.Sprint(all...)
}

func (x *execution) show(v view.Value) string { return x.r.Sprint(v.Any()) }

func hasLength(v view.Value) bool {
	kind := v.Kind()
	return kind == reflect.Array || kind == reflect.Slice || kind == reflect.Map || kind == reflect.String
}

func isTrue(v view.Value) bool {
	v = v.Concrete()
	return v.IsValid() && (v.Kind() == reflect.Struct || !v.Touch(false).IsEmpty() && !v.IsNil() && !isZeroComplex(v))
}

func isZeroComplex(v view.Value) bool { return classOf(v) == complexNumber && v.IsZero() }

func canBeNil(t *view.Type) bool {
	return !t.IsScalar() && t.Kind() != reflect.Struct && t.Kind() != reflect.Array
}
