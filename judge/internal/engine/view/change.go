package view

import (
	"reflect"
)

func operands(all ...any) []reflect.Value {
	in := make([]reflect.Value, len(all))
	for i, x := range all {
		in[i] = reflect.ValueOf(x)
	}
	return in
}

// New returns a new variable of type t.
func (t *Type) New() Value {
	t.Program.m.Charge(1+int(t.Rep.Size())/512, 0)
	pointer := t.Pointer()
	return Value{t: pointer, v: t.Program.m.New(pointer.Type)(nil)[0]}.Elem()
}

// Zero returns the zero value of t, which is not a variable.
func (t *Type) Zero() Value {
	t.Program.Reserve(int(t.Rep.Size()))
	return Value{t: t, v: reflect.Zero(t.Rep)}
}

// MakeSlice is make, with its panics.
func (t *Type) MakeSlice(length, capacity int) Value {
	return Value{t: t, v: t.Program.m.MakeSlice(t.Type)(operands(length, capacity))[0]}
}

// MakeMap returns an empty map.
func (t *Type) MakeMap() Value { return t.Wrap(reflect.MakeMap(t.Open)) }

// CanAddr reports whether v is a variable.
func (v Value) CanAddr() bool { return v.v.CanAddr() }

// Addr is &v, for a variable.
func (v Value) Addr() Value {
	pointer := v.t.Pointer()
	return Value{pointer, pointer.Closed(v.v.Addr()), v.sealed, v.hidden}
}

// As gives v a type to which it is assignable, or which has the same underlying type.
func (v Value) As(t *Type) Value {
	switch {
	case v.t == t:
		return v
	case t.kind == reflect.Interface:
		return v.part(t, t.Program.convert(reflect.ValueOf(v.boxed()), t.Rep))
	}
	return v.Derive(t, reflect.ValueOf(v.Contents().Interface()))
}

// Convert gives a copy of v a type to which it is convertible.
func (v Value) Convert(t *Type) Value {
	v = v.part(v.t, v.rep())
	if t.kind == reflect.Interface || t.kind == v.t.kind {
		return v.As(t)
	}
	if v.t.kind == reflect.String || v.t.kind == reflect.Slice {
		t.Program.Text(v.Len())
	}
	return v.Derive(t, v.Contents().Convert(t.Open))
}

// Set stores in a variable a value that is assignable to it.
func (v Value) Set(x Value) {
	v.t.Program.m.Charge(int(v.t.Rep.Size())/512, 0)
	x.Touch(false)
	v.Touch(true).v.Set(v.t.Program.convert(x.As(v.t).v, v.v.Type()))
}

// SetContents stores in a variable what Contents would return.
func (v Value) SetContents(contents reflect.Value) { v.Set(v.t.Wrap(contents)) }

// SetZero clears a variable.
func (v Value) SetZero() { v.Set(v.t.Zero()) }

// Store is v[key] = value, for a map. An invalid value deletes the key.
func (v Value) Store(key, value Value) {
	v.TouchContents(true)
	table, rep := v.Contents(), v.key(key)
	if !value.IsValid() {
		table.SetMapIndex(rep, reflect.Value{})
		return
	}
	v.t.Program.m.NoteKey([]reflect.Value{rep})
	table.SetMapIndex(rep, v.t.Program.convert(value.As(v.t.Elem()).v, table.Type().Elem()))
}

// Append is append(v, more...), for two slices with the same type of element.
func (v Value) Append(more Value) Value {
	return v.part(v.t, v.t.Program.m.Append(v.t.Type, more.t.Type)([]reflect.Value{v.rep(), more.rep()})[0])
}

// Extend makes a variable that holds a slice one element longer, and returns that
// element. It keeps what lay there, if the slice had the capacity.
func (v Value) Extend() Value {
	n := v.Len()
	if n < v.Contents().Cap() {
		v.SetContents(v.Contents().Slice(0, n+1))
	} else {
		v.Set(v.Append(v.t.MakeSlice(1, 1)))
	}
	return v.Index(n)
}
