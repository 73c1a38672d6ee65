package rt

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A program's maps are native ones. Only their order is the machine's: it sorts
// the keys, to undo Go's randomness, and shuffles them by the seed.

// MakeMap ignores any size hint.
func MakeMap(t *layout.Type) Op {
	return func([]reflect.Value) []reflect.Value { return values(t.Closed(reflect.MakeMap(t.Open))) }
}

// Delete is the builtin.
func (m *Machine) Delete(t *layout.Type) Op {
	key := t.Key()
	return func(in []reflect.Value) []reflect.Value {
		m.checkKey(key, in[1])
		m.TouchMap(Delegated, t.Opened(in[0]), true)
		t.Opened(in[0]).SetMapIndex(in[1], reflect.Value{})
		return nil
	}
}

// NoteKey numbers the pointers in a key that is being stored, so that they can be sorted.
func (m *Machine) NoteKey(in []reflect.Value) []reflect.Value {
	m.Compare(in[0], in[0])
	return nil
}

// An Entry is a key of a map with its value.
type Entry struct{ Key, Value reflect.Value }

// Entries returns a map's contents in the order in which fmt prints them.
func (m *Machine) Entries(v reflect.Value) []Entry {
	all := make([]Entry, 0, v.Len())
	for it := v.MapRange(); it.Next(); {
		all = append(all, Entry{it.Key(), it.Value()})
	}
	m.charge(len(all))
	slices.SortFunc(all, func(a, b Entry) int {
		if order := m.Compare(a.Key, b.Key); order != 0 {
			return order
		}
		return m.Compare(a.Value, b.Value) // the keys hold NaN
	})
	return all
}

// Compare orders two values of one type. What cannot be a key counts as equal.
func (m *Machine) Compare(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.CanComplex():
		x, y := a.Complex(), b.Complex()
		return cmp.Or(cmp.Compare(real(x), real(y)), cmp.Compare(imag(x), imag(y)))
	}
	switch a.Kind() {
	case reflect.String:
		return cmp.Compare(a.String(), b.String())
	case reflect.Bool:
		return cmp.Compare(rank(a.Bool()), rank(b.Bool()))
	case reflect.Pointer, reflect.UnsafePointer:
		return cmp.Compare(m.serial(a.UnsafePointer()), m.serial(b.UnsafePointer()))
	case reflect.Array:
		return m.compareParts(a, b, a.Len(), reflect.Value.Index)
	case reflect.Struct:
		if a.Type() == reflect.TypeFor[layout.Iface]() {
			return m.compareDynamic(a, b)
		}
		return m.compareParts(a, b, a.NumField(), reflect.Value.Field)
	}
	return 0
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (m *Machine) compareParts(a, b reflect.Value, n int, part func(reflect.Value, int) reflect.Value) int {
	for i := range n {
		if order := m.Compare(part(a, i), part(b, i)); order != 0 {
			return order
		}
	}
	return 0
}

func (m *Machine) compareDynamic(a, b reflect.Value) int {
	ta, va := m.Dynamic(a)
	tb, vb := m.Dynamic(b)
	switch {
	case ta == nil || tb == nil:
		return rank(ta != nil) - rank(tb != nil)
	case ta != tb:
		return cmp.Or(cmp.Compare(ta.String(), tb.String()), ta.ID-tb.ID)
	}
	return m.Compare(va, vb)
}
