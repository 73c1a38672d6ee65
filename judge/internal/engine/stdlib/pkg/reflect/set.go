package reflect

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

// usable is of, for a value that must not have come from an unexported field.
//
//go:noinline // for size
func (v Value) usable(method string, kinds ...reflect.Kind) view.Value {
	if v.of(method, kinds...).Sealed() {
		panic("reflect: reflect.Value." + method + " using value obtained using unexported field")
	}
	return v.v
}

// variable is usable, for a value that is to be changed.
func (v Value) variable(method string) Value {
	if !v.usable(method).CanAddr() {
		panic("reflect: reflect.Value." + method + " using unaddressable value")
	}
	return Value{v.v.Touch(true)}
}

// assigned returns x, which must be assignable to t.
func assigned(context string, x view.Value, t *view.Type) view.Value {
	if !x.Type().AssignableTo(t) {
		panic(context + ": value of type " + x.Type().String() + " is not assignable to type " + t.String())
	}
	return x
}

func (v Value) CanAddr() bool { return v.v.CanAddr() }
func (v Value) CanSet() bool  { return v.v.CanAddr() && !v.v.Sealed() }

func (v Value) Addr() Value {
	refuse(!v.CanAddr(), "reflect.Value.Addr of unaddressable value")
	return Value{v.v.Addr()}
}

func (v Value) Set(x Value) {
	v.variable("Set").v.Set(assigned("reflect.Set", x.usable("Set"), v.v.Type()))
}

func (v Value) SetZero()                { v.variable("SetZero").v.SetZero() }
func (v Value) SetBool(x bool)          { v.variable("SetBool").plain().SetBool(x) }
func (v Value) SetInt(x int64)          { v.variable("SetInt").plain().SetInt(x) }
func (v Value) SetUint(x uint64)        { v.variable("SetUint").plain().SetUint(x) }
func (v Value) SetFloat(x float64)      { v.variable("SetFloat").plain().SetFloat(x) }
func (v Value) SetComplex(x complex128) { v.variable("SetComplex").plain().SetComplex(x) }
func (v Value) SetString(x string)      { v.variable("SetString").plain().SetString(x) }
func (v Value) SetBytes(x []byte)       { v.variable("SetBytes").plain().SetBytes(x) }

func (v Value) SetLen(n int) { v.reslice("SetLen", n, reflect.Value.SetLen) }
func (v Value) SetCap(n int) { v.reslice("SetCap", n, reflect.Value.SetCap) }

func (v Value) Grow(n int) {
	v.reslice("Grow", n, func(slice reflect.Value, n int) {
		if slice.Kind() == reflect.Slice && n > slice.Cap()-slice.Len() {
			v.v.Type().MakeSlice(0, n) // for its steps, and the limit on memory
		}
		slice.Grow(n)
	})
}

// reslice has native code change a copy, since the contents of a cut slice are no variable.
func (v Value) reslice(method string, n int, change func(slice reflect.Value, n int)) {
	contents := v.variable(method).plain()
	slice := reflect.New(contents.Type()).Elem()
	slice.Set(contents)
	change(slice, n)
	v.v.SetContents(slice)
}

func (v Value) Clear() {
	v.usable("Clear", reflect.Map, reflect.Slice).Type().Program.Visit(v.Len() / 16)
	v.plain().Clear()
}

// slice checks an argument of a function that is not a method.
func slice(v Value) view.Value {
	if v.Kind() != reflect.Slice {
		panic(&reflect.ValueError{Method: "unknown method", Kind: v.Kind()})
	}
	refuse(v.v.Sealed(), "reflect: unknown method using value obtained using unexported field")
	return v.v
}

func sameElements(function string, a, b *view.Type) {
	if a != b {
		panic("reflect." + function + ": " + a.String() + " != " + b.String())
	}
}

func appendValues(s Value, all ...Value) Value {
	more := Value{slice(s).Type().MakeSlice(len(all), len(all))}
	for i, x := range all {
		more.Index(i).Set(x)
	}
	return Value{s.v.Append(more.v)}
}

func appendSlice(s, more Value) Value {
	sameElements("AppendSlice", slice(s).Type().Elem(), slice(more).Type().Elem())
	return Value{s.v.Append(more.v)}
}

func copyElements(to, from Value) int {
	fromText := from.Kind() == reflect.String
	for i, v := range []Value{to, from} {
		if kind := v.Kind(); kind != reflect.Array && kind != reflect.Slice && (i == 0 || !fromText) {
			panic(&reflect.ValueError{Method: "reflect.Copy", Kind: kind})
		}
		refuse(v.v.Sealed(), "reflect: unknown method using value obtained using unexported field")
	}
	if !fromText {
		sameElements("Copy", to.v.Type().Elem(), from.v.Type().Elem())
	}
	n := reflect.Copy(to.plain(), from.plain())
	from.v.TouchElements(n, false)
	to.v.TouchElements(n, true)
	to.v.Type().Program.Visit(n / 16)
	return n
}

// sliceFor checks the argument of Swapper.
func sliceFor(v Value) Value {
	if v.Kind() != reflect.Slice {
		panic(&reflect.ValueError{Method: "Swapper", Kind: v.Kind()})
	}
	return v
}

func swap(v Value, i, j int) { reflect.Swapper(v.plain().Interface())(i, j) }
