package reflect

import (
	"iter"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/view"
)

func (t *rtype) common() *rtype   { return t }
func (t *rtype) view() *view.Type { return (*view.Type)(t) }

// of returns the type, which must have one of the kinds.
func (t *rtype) of(method, what string, kinds ...reflect.Kind) *view.Type {
	if !slices.Contains(kinds, t.Kind()) {
		panic("reflect: " + method + " of " + what + " type " + t.String())
	}
	return t.view()
}

func (t *rtype) function(method string) view.Func {
	return t.of(method, "non-func", reflect.Func).Func()
}

// number returns the Rep, which must be a number of one of the kinds from first to last.
func (t *rtype) number(method, what string, first, last reflect.Kind) reflect.Type {
	if t.Kind() < first || t.Kind() > last {
		t.of(method, what)
	}
	return t.Rep
}

func (t *rtype) String() string     { return t.view().String() }
func (t *rtype) Name() string       { return t.view().Name() }
func (t *rtype) PkgPath() string    { return t.view().PkgPath() }
func (t *rtype) Kind() reflect.Kind { return t.view().Kind() }
func (t *rtype) Size() uintptr      { return t.view().Size() }
func (t *rtype) Align() int         { return t.Rep.Align() }
func (t *rtype) FieldAlign() int    { return t.Rep.FieldAlign() }
func (t *rtype) Comparable() bool   { return t.view().Comparable() }
func (t *rtype) Len() int           { return t.of("Len", "non-array", reflect.Array).Rep.Len() }
func (t *rtype) Key() Type          { return TypeOf(t.of("Key", "non-map", reflect.Map).Key()) }

func (t *rtype) Elem() Type {
	return TypeOf(t.of("Elem", "invalid", reflect.Array, reflect.Chan, reflect.Map, reflect.Pointer, reflect.Slice).Elem())
}

func (t *rtype) ChanDir() reflect.ChanDir { return t.of("ChanDir", "non-chan", reflect.Chan).ChanDir() }

func (t *rtype) Bits() int {
	if t.Kind() < reflect.Int || t.Kind() > reflect.Complex128 {
		panic("reflect: Bits of non-arithmetic Type " + t.String())
	}
	return t.Rep.Bits()
}

func (t *rtype) OverflowInt(x int64) bool {
	return t.number("OverflowInt", "non-int", reflect.Int, reflect.Int64).OverflowInt(x)
}

func (t *rtype) OverflowUint(x uint64) bool {
	return t.number("OverflowUint", "non-uint", reflect.Uint, reflect.Uintptr).OverflowUint(x)
}

func (t *rtype) OverflowFloat(x float64) bool {
	return t.number("OverflowFloat", "non-float", reflect.Float32, reflect.Float64).OverflowFloat(x)
}

func (t *rtype) OverflowComplex(x complex128) bool {
	return t.number("OverflowComplex", "non-complex", reflect.Complex64, reflect.Complex128).OverflowComplex(x)
}

func argument(method string, u Type) *view.Type {
	if u == nil {
		panic("reflect: nil type passed to Type." + method)
	}
	return Viewed(u)
}

func (t *rtype) AssignableTo(u Type) bool { return t.view().AssignableTo(argument("AssignableTo", u)) }
func (t *rtype) ConvertibleTo(u Type) bool {
	return t.view().ConvertibleTo(argument("ConvertibleTo", u))
}

func (t *rtype) Implements(u Type) bool {
	if argument("Implements", u).Kind() != reflect.Interface {
		panic("reflect: non-interface type passed to Type.Implements")
	}
	return t.view().Implements(Viewed(u))
}

func (t *rtype) IsVariadic() bool     { return t.function("IsVariadic").Variadic }
func (t *rtype) NumIn() int           { return len(t.function("NumIn").In) }
func (t *rtype) NumOut() int          { return len(t.function("NumOut").Out) }
func (t *rtype) In(i int) Type        { return TypeOf(t.function("In").In[i]) }
func (t *rtype) Out(i int) Type       { return TypeOf(t.function("Out").Out[i]) }
func (t *rtype) Ins() iter.Seq[Type]  { return each(len(t.function("Ins").In), t.In) }
func (t *rtype) Outs() iter.Seq[Type] { return each(len(t.function("Outs").Out), t.Out) }

func each[T any](n int, item func(i int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := 0; i < n && yield(item(i)); {
			i++
		}
	}
}

func (t *rtype) CanSeq() bool {
	kind := t.Kind()
	return kind >= reflect.Int && kind <= reflect.Uintptr || kind == reflect.Chan || t.isIndexed() || t.yields(1)
}

func (t *rtype) CanSeq2() bool { return t.isIndexed() || t.yields(2) }

// isIndexed reports whether a range loop gives a key and a value.
func (t *rtype) isIndexed() bool {
	switch t.Kind() {
	case reflect.Array, reflect.Slice, reflect.String, reflect.Map:
		return true
	}
	return t.Kind() == reflect.Pointer && t.view().Elem().Kind() == reflect.Array
}

// yields reports whether t is an iterator of n values at a time.
func (t *rtype) yields(n int) bool {
	if t.Kind() != reflect.Func || t.NumIn() != 1 || t.NumOut() != 0 {
		return false
	}
	yield := t.In(0).common()
	return yield.Kind() == reflect.Func && yield.NumIn() == n && yield.NumOut() == 1 && yield.Out(0).String() == "bool"
}
