package reflect

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/view"
)

// Held makes a Value a view.Holder. The program cannot call it.
func (v Value) Held() view.Value { return v.v }

// of returns the value, which must be valid, and have one of the kinds if any are given.
func (v Value) of(method string, kinds ...reflect.Kind) view.Value {
	if !v.IsValid() || kinds != nil && !slices.Contains(kinds, v.Kind()) {
		panic(&reflect.ValueError{Method: "reflect.Value." + method, Kind: v.Kind()})
	}
	return v.v
}

// plain returns a native value of v's kind. Go's own methods on it read v, or panic as they would for v.
func (v Value) plain() reflect.Value {
	switch v.Kind() {
	case reflect.Invalid:
		return reflect.Value{}
	case reflect.Interface:
		return reflect.ValueOf(new(any)).Elem()
	case reflect.Chan:
		return reflect.ValueOf(new(chan int)).Elem()
	}
	return v.v.Contents()
}

// read is plain, for a method that looks at the whole of v.
func (v Value) read() reflect.Value { return Value{v.v.Touch(false)}.plain() }

func (v Value) IsValid() bool      { return v.v.IsValid() }
func (v Value) Kind() reflect.Kind { return v.v.Kind() }

//go:noinline // for size
func (v Value) Type() Type         { return TypeOf(v.of("Type").Type()) }
func (v Value) IsZero() bool       { return v.of("IsZero").IsZero() }
func (v Value) CanInterface() bool { return !v.of("CanInterface").Sealed() }

func (v Value) Bool() bool          { return v.read().Bool() }
func (v Value) Int() int64          { return v.read().Int() }
func (v Value) Uint() uint64        { return v.read().Uint() }
func (v Value) Float() float64      { return v.read().Float() }
func (v Value) Complex() complex128 { return v.read().Complex() }
func (v Value) CanInt() bool        { return v.plain().CanInt() }
func (v Value) CanUint() bool       { return v.plain().CanUint() }
func (v Value) CanFloat() bool      { return v.plain().CanFloat() }
func (v Value) CanComplex() bool    { return v.plain().CanComplex() }

func (v Value) OverflowInt(x int64) bool          { return v.plain().OverflowInt(x) }
func (v Value) OverflowUint(x uint64) bool        { return v.plain().OverflowUint(x) }
func (v Value) OverflowFloat(x float64) bool      { return v.plain().OverflowFloat(x) }
func (v Value) OverflowComplex(x complex128) bool { return v.plain().OverflowComplex(x) }

func (v Value) String() string {
	switch v.Kind() {
	case reflect.Invalid:
		return "<invalid Value>"
	case reflect.String:
		return v.read().String()
	}
	return "<" + v.Type().String() + " Value>"
}

// Bytes gives a copy of an unexported field, which Go would let the caller change.
func (v Value) Bytes() []byte {
	if v.v.Sealed() {
		return bytes.Clone(v.plain().Bytes())
	}
	return v.plain().Bytes()
}

func (v Value) Interface() any {
	refuse(v.of("Interface").Sealed(), "reflect.Value.Interface: cannot return value obtained from unexported field or method")
	return v.v.Touch(false).Any()
}

// exported is Interface for TypeAssert.
func exported(v Value) any {
	if !v.IsValid() {
		panic(&reflect.ValueError{Method: "reflect.TypeAssert"})
	}
	refuse(v.v.Sealed(), "reflect.TypeAssert: cannot return value obtained from unexported field or method")
	return v.v.Touch(false).Any()
}

func (v Value) IsNil() bool {
	return v.of("IsNil", reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice).IsNil()
}

// Pointer gives the address that fmt would print.
func (v Value) Pointer() uintptr {
	return v.of("Pointer", reflect.Chan, reflect.Func, reflect.Map, reflect.Pointer, reflect.Slice).Address()
}

func (v Value) Elem() Value { return Value{v.of("Elem", reflect.Interface, reflect.Pointer).Elem()} }

func indirect(v Value) Value {
	if v.Kind() == reflect.Pointer {
		return v.Elem()
	}
	return v
}

func (v Value) Len() int {
	if v.Kind() == reflect.Chan {
		length, _ := v.v.ChanSize()
		return length
	}
	return v.plain().Len()
}

func (v Value) Cap() int {
	if v.Kind() == reflect.Chan {
		_, capacity := v.v.ChanSize()
		return capacity
	}
	return v.plain().Cap()
}

func (v Value) Index(i int) Value {
	if item := v.plain().Index(i); v.Kind() == reflect.String {
		return Value{v.v.Derive(v.v.Type().Program.NativeType(item.Type()), item)}
	}
	return Value{v.v.Index(i)}
}

func (v Value) Slice(i, j int) Value     { return v.sliced(v.plain().Slice(i, j)) }
func (v Value) Slice3(i, j, k int) Value { return v.sliced(v.plain().Slice3(i, j, k)) }

func (v Value) sliced(contents reflect.Value) Value {
	t := v.v.Type()
	if t.Kind() == reflect.Array {
		t = Viewed(sliceOf(TypeOf(t.Elem())))
	}
	return Value{v.v.Derive(t, contents)}
}

func (v Value) CanConvert(t Type) bool {
	return v.Type().common().ConvertibleTo(t) && v.tooShortFor(Viewed(t)) == ""
}

func (v Value) Convert(t Type) Value {
	if !v.Type().common().ConvertibleTo(t) {
		panic("reflect.Value.Convert: value of type " + v.Type().String() + " cannot be converted to type " + t.String())
	}
	if array := v.tooShortFor(Viewed(t)); array != "" {
		panic("reflect: cannot convert slice with length " + strconv.Itoa(v.Len()) + " to " + array)
	}
	return Value{v.v.Convert(Viewed(t))}
}

// tooShortFor describes t if v is a slice, and t is a longer array or a pointer to one.
func (v Value) tooShortFor(t *view.Type) string {
	prefix := ""
	if t.Kind() == reflect.Pointer {
		t, prefix = t.Elem(), "pointer to "
	}
	if v.Kind() != reflect.Slice || t.Kind() != reflect.Array || v.Len() >= t.Rep.Len() {
		return ""
	}
	return prefix + "array with length " + strconv.Itoa(t.Rep.Len())
}

func (v Value) Comparable() bool { return uncomparable(v.v) == nil }

// uncomparable returns the type of a part of v that makes == panic, or nil.
func uncomparable(v view.Value) (t *view.Type) {
	switch v = v.Concrete(); v.Kind() {
	case reflect.Func, reflect.Map, reflect.Slice:
		return v.Type()
	case reflect.Struct:
		for _, f := range v.Type().Insides() {
			if t == nil {
				v.Type().Program.Nested(func() { t = uncomparable(v.Field(f)) })
			}
		}
	case reflect.Array:
		v.Type().Program.Visit(v.Len())
		for i := 0; t == nil && i < v.Len(); i++ {
			v.Type().Program.Nested(func() { t = uncomparable(v.Index(i)) })
		}
	}
	return t
}

func (v Value) Equal(u Value) bool {
	a, b := v.v.Concrete(), u.v.Concrete()
	if a.Type() != b.Type() || !a.IsValid() {
		return a.Type() == b.Type()
	}
	if t := uncomparable(a); t != nil {
		panic("reflect.Value.Equal: values of type " + t.String() + " are not comparable")
	}
	return a.Equal(b)
}
