package view

import (
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A Value is one of the program's values, or a variable that holds one. The zero Value is invalid.
type Value struct {
	t *Type
	// v has the type t.Rep, or inside a native struct the type that it has there.
	v      reflect.Value
	sealed bool // it was reached through an unexported field
	hidden bool // and so were all its fields
}

// A Holder is a native value that stands for one of the program's, as a reflect.Value does.
type Holder interface{ Held() Value }

// Wrap returns the Value of type t whose contents are v.
func (t *Type) Wrap(v reflect.Value) Value {
	return Value{t: t, v: t.Closed(t.Program.convert(v, t.Open))}
}

// IsValid reports whether there is a value.
func (v Value) IsValid() bool { return v.t != nil }

// Type is nil for an invalid Value.
func (v Value) Type() *Type { return v.t }

// Kind is reflect.Invalid for an invalid Value.
func (v Value) Kind() reflect.Kind {
	if v.t == nil {
		return reflect.Invalid
	}
	return v.t.kind
}

// Sealed reports whether v was reached through an unexported field. The program
// may read such a value, but may not change it, keep it or call its methods.
func (v Value) Sealed() bool { return v.sealed }

// Contents returns the value in a type that has no names or methods. It has the
// same kind, unless that is an interface or a channel.
func (v Value) Contents() reflect.Value { return v.t.Opened(v.v) }

// rep returns a copy of v in its Rep.
func (v Value) rep() reflect.Value {
	return reflect.ValueOf(v.t.Program.convert(v.v, v.t.Rep).Interface())
}

// Any returns v as a parameter of type any would hold it.
func (v Value) Any() any {
	if v = v.Concrete(); v.t == nil {
		return nil
	}
	return v.boxed()
}

func (v Value) boxed() layout.Iface {
	if v = v.Concrete(); v.t == nil {
		return layout.Iface{}
	}
	return layout.Iface{T: v.t.ID, V: v.t.Program.convert(v.v, v.t.Rep).Interface()}
}

// Native returns v as compiled code knows it, if its type is native or predeclared.
func (v Value) Native() (any, bool) {
	if v.t.Host == nil {
		return nil, false
	}
	return v.t.Program.convert(v.v, v.t.Host).Interface(), true
}

// To hands v to native code as a T, just as if the program had passed it.
func To[T any](v Value) T {
	x, _ := reflect.TypeAssert[T](v.t.Program.convert(v.rep(), reflect.TypeFor[T]()))
	return x
}

func (v Value) part(t *Type, contents reflect.Value) Value {
	return Value{t, contents, v.sealed, v.sealed}
}

// Derive returns a value of type t that is made from v, and is sealed if v is.
func (v Value) Derive(t *Type, contents reflect.Value) Value { return v.part(t, t.Wrap(contents).v) }

// Field takes one of the Fields of v's type.
func (v Value) Field(f Field) Value {
	// An unexported embedded field hides its own methods, but not its exported fields.
	return Value{f.Type, v.v.Field(f.Position), v.hidden || !f.Exported, v.hidden || !f.Exported && !f.Embedded}
}

// Index returns an element of a slice or an array.
func (v Value) Index(i int) Value { return v.part(v.t.Elem(), v.Contents().Index(i)) }

// Elem returns what a pointer points at or an interface holds. It is invalid for nil.
func (v Value) Elem() Value {
	if v.t.kind == reflect.Pointer {
		if target := v.Contents().Elem(); target.IsValid() {
			return Value{v.t.Elem(), target, v.sealed, v.hidden}
		}
	} else if t, held := v.t.Program.m.Dynamic(v.v); t != nil {
		return v.part(v.t.Program.typeOf(t), held)
	}
	return Value{}
}

// Concrete is Elem for an interface, and v for any other kind.
func (v Value) Concrete() Value {
	if v.Kind() == reflect.Interface {
		return v.Elem()
	}
	return v
}

// Len takes a string, an array, a slice or a map.
func (v Value) Len() int { return v.Contents().Len() }

// IsNil is false for a kind that has no nil.
func (v Value) IsNil() bool {
	switch v.t.kind {
	case reflect.Interface:
		return v.v.IsZero()
	case reflect.Pointer, reflect.Map, reflect.Slice, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return v.Contents().IsNil()
	}
	return false
}

// IsZero reports whether v is the zero value of its type.
func (v Value) IsZero() bool {
	switch {
	case v.t.kind == reflect.Struct && v.v.Type().Name() == "":
		for _, f := range v.t.Insides() {
			if f.Name != "_" && !v.Field(f).IsZero() {
				return false
			}
		}
		return true
	case v.t.kind == reflect.Array && !v.t.Elem().IsScalar():
		v.t.Program.Visit(v.Len())
		for i := range v.Len() {
			if !v.Index(i).IsZero() {
				return false
			}
		}
		return true
	}
	return v.Contents().IsZero()
}

// IsEmpty reports whether an encoder's option omitempty leaves v out.
func (v Value) IsEmpty() bool {
	switch v.t.kind {
	case reflect.Array, reflect.Map, reflect.Slice:
		return v.Len() == 0
	case reflect.Struct, reflect.Chan, reflect.Func, reflect.Complex64, reflect.Complex128:
		return false
	}
	return v.IsZero()
}

// Equal is == on two values of one comparable type, with its panic.
func (v Value) Equal(w Value) bool { return v.t.Program.m.Equals(v.t.Type, v.rep(), w.rep()) }

// Address is what the program is shown of a pointer, slice, map, channel or function.
func (v Value) Address() uintptr {
	contents := v.Contents()
	if v.t.kind == reflect.Func && contents.CanInterface() {
		// Interpreted functions all have the same code, and differ in their closures.
		variable := reflect.New(contents.Type())
		variable.Elem().Set(contents)
		contents = reflect.ValueOf(*(*unsafe.Pointer)(variable.UnsafePointer()))
	}
	return v.t.Program.m.Address(contents)
}

// An Entry is a key of a map with its value.
type Entry struct{ Key, Value Value }

// Sorted returns a map's contents in the order in which fmt prints them.
func (v Value) Sorted() []Entry { return v.entries(false) }

// Shuffled returns a map's contents in an order that follows the seed, as a range loop has them.
func (v Value) Shuffled() []Entry { return v.entries(true) }

func (v Value) entries(shuffled bool) []Entry {
	v.TouchContents(false)
	all := make([]Entry, 0, v.Len())
	for key, value := range v.t.Program.m.Pairs(v.Contents(), shuffled) {
		all = append(all, Entry{v.part(v.t.Key(), key), v.part(v.t.Elem(), value)})
	}
	return all
}

// Lookup returns the element of a map, and an invalid Value for a missing key.
func (v Value) Lookup(key Value) Value {
	v.TouchContents(false)
	found := v.Contents().MapIndex(v.key(key))
	if !found.IsValid() {
		return Value{}
	}
	return Value{v.t.Elem(), found, v.sealed || key.sealed, v.sealed || key.sealed}
}

// key returns a key as the map holds it. The program panics if it cannot be hashed.
func (v Value) key(key Value) reflect.Value {
	rep := key.As(v.t.Key()).rep()
	v.t.Program.m.CheckKey(v.t.Key().Type)([]reflect.Value{rep})
	return v.t.Program.convert(rep, v.Contents().Type().Key())
}
