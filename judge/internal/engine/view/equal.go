package view

import (
	"bytes"
	"reflect"
	"unsafe"
)

// DeepEqual is reflect.DeepEqual. It alone looks at the insides of a library's values.
func DeepEqual(a, b Value) bool {
	c := comparison{later: [][2]Value{{a, b}}}
	for len(c.later) > 0 {
		last := len(c.later) - 1
		pair := c.later[last]
		if c.later = c.later[:last]; !c.equal(pair[0], pair[1], 0) {
			return false
		}
	}
	return true
}

// A comparison takes two values for equal until it finds a difference. So it can
// skip references that it has met before, and put deep ones off to spare the stack.
type comparison struct {
	later [][2]Value
	met   map[references]bool
}

type references struct {
	t      *Type
	a, b   unsafe.Pointer
	length int
}

func (c *comparison) equal(a, b Value, depth int) bool {
	const deep = 100
	switch {
	case a.t != b.t || a.t == nil:
		return a.t == b.t
	case depth > deep:
		c.later = append(c.later, [2]Value{a, b})
		return true
	}
	a.t.Program.m.Charge(1, 6)
	switch a.t.kind {
	case reflect.Interface:
		return c.equal(a.Elem(), b.Elem(), depth+1)
	case reflect.Struct:
		for _, f := range a.t.Insides() {
			if !c.equal(a.Field(f), b.Field(f), depth+1) {
				return false
			}
		}
		return true
	case reflect.Array:
		return c.elements(a, b, depth)
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return c.targets(a, b, depth)
	case reflect.Func:
		return a.IsNil() && b.IsNil()
	}
	return equalScalars(a.v, b.v)
}

// equalScalars does not mind that one may have its native type, and the other its Rep.
func equalScalars(a, b reflect.Value) bool {
	switch {
	case a.CanInt():
		return a.Int() == b.Int()
	case a.Kind() == reflect.String:
		return a.String() == b.String()
	case a.CanUint():
		return a.Uint() == b.Uint()
	case a.CanFloat():
		return a.Float() == b.Float()
	case a.CanComplex():
		return a.Complex() == b.Complex()
	case a.Kind() == reflect.Bool:
		return a.Bool() == b.Bool()
	}
	return a.UnsafePointer() == b.UnsafePointer()
}

// targets compares what two pointers, slices or maps refer to.
func (c *comparison) targets(a, b Value, depth int) bool {
	x, y := a.Contents(), b.Contents()
	pair := references{t: a.t, a: x.UnsafePointer(), b: y.UnsafePointer()}
	if a.t.kind != reflect.Pointer {
		if pair.length = x.Len(); pair.length != y.Len() {
			return false
		}
	}
	if x.IsNil() || y.IsNil() {
		return x.IsNil() == y.IsNil()
	}
	if pair.a == pair.b || !a.t.Elem().IsScalar() && c.hasMet(pair) {
		return true
	}
	switch a.t.kind {
	case reflect.Pointer:
		return c.equal(a.Elem(), b.Elem(), depth+1)
	case reflect.Slice:
		return c.elements(a, b, depth)
	}
	return c.entries(a, b, depth)
}

func (c *comparison) hasMet(pair references) bool {
	if c.met == nil {
		c.met = map[references]bool{}
	}
	met := c.met[pair]
	c.met[pair] = true
	return met
}

func (c *comparison) elements(a, b Value, depth int) bool {
	x, y, elem := a.Contents(), b.Contents(), a.t.Elem()
	n, i := x.Len(), 0
	switch {
	case !elem.IsScalar():
		for i < n && c.equal(a.Index(i), b.Index(i), depth+1) {
			i++
		}
		return i == n
	case elem.kind == reflect.Uint8 && a.t.kind == reflect.Slice:
		a.t.Program.Text(n)
		return bytes.Equal(x.Bytes(), y.Bytes())
	}
	for i < n && equalScalars(x.Index(i), y.Index(i)) {
		i++
	}
	a.t.Program.m.Charge(i/4, 6*i)
	return i == n
}

func (c *comparison) entries(a, b Value, depth int) bool {
	x, y := a.Contents(), b.Contents()
	if x.Type() == y.Type() && a.t.Elem().IsScalar() {
		// All are charged for, so the steps do not depend on the host's order.
		a.t.Program.Visit(x.Len())
		for it := x.MapRange(); it.Next(); {
			if other := y.MapIndex(it.Key()); !other.IsValid() || !equalScalars(it.Value(), other) {
				return false
			}
		}
		return true
	}
	for _, entry := range a.Sorted() {
		other := y.MapIndex(a.t.Program.convert(entry.Key.v, y.Type().Key()))
		if !other.IsValid() || !c.equal(entry.Value, b.part(entry.Value.t, other), depth+1) {
			return false
		}
	}
	return true
}
