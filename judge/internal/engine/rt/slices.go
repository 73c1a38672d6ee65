package rt

import (
	"fmt"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// impossible reports whether Go refuses to make so many items, rather than
// running out of memory.
func impossible(count int, size uintptr) bool {
	const addressSpace = 1 << 48
	return count < 0 || size > 0 && uintptr(count) > addressSpace/size
}

// MakeSlice takes a length and a capacity.
func (m *Machine) MakeSlice(t *layout.Type) Op {
	size := t.Open.Elem().Size()
	return func(in []reflect.Value) []reflect.Value {
		length, capacity := asInt(in[0]), asInt(in[1])
		m.checkMake(length, capacity, size)
		m.allocate(capacity, size)
		return values(t.Closed(reflect.MakeSlice(t.Open, length, capacity)))
	}
}

// CheckMake takes the length of a slice that is made with a constant capacity.
func (m *Machine) CheckMake(capacity int) Op {
	return func(in []reflect.Value) []reflect.Value {
		m.checkMake(asInt(in[0]), capacity, 0)
		return nil
	}
}

func (m *Machine) checkMake(length, capacity int, size uintptr) {
	if impossible(length, size) {
		m.throw(protocol.BadSize, "runtime error: makeslice: len out of range")
	}
	if impossible(capacity, size) || capacity < length {
		m.throw(protocol.BadSize, "runtime error: makeslice: cap out of range")
	}
}

// New allocates a variable that is large enough to count against the memory limit.
func (m *Machine) New(pointer *layout.Type) Op {
	return func([]reflect.Value) []reflect.Value {
		m.makeRoom(1, pointer.Open.Elem().Size())
		return values(pointer.Closed(reflect.New(pointer.Open.Elem())))
	}
}

// Append is append(s, more...), where more may be a string.
func (m *Machine) Append(t, more *layout.Type) Op {
	size := compiledSize(t.Elem())
	return func(in []reflect.Value) []reflect.Value {
		s, added := t.Opened(in[0]), more.Opened(in[1])
		if added.Kind() == reflect.String {
			added = added.Convert(t.Open)
		}
		if s.Len()+added.Len() < 0 {
			m.throw(protocol.BadSize, "runtime error: growslice: len out of range")
		}
		m.allocate(added.Len(), t.Open.Elem().Size())
		m.touchElements(Delegated, added, 0, added.Len(), false)
		m.TouchAppend(Delegated, s, added.Len())
		if size > 0 {
			s = grown(s, added.Len(), size)
		}
		return values(t.Closed(reflect.AppendSlice(s, added)))
	}
}

// Copy is the builtin.
func (m *Machine) Copy(to, from *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		target, source := to.Opened(in[0]), from.Opened(in[1])
		n := reflect.Copy(target, source)
		m.touchElements(Delegated, source, 0, n, false)
		m.touchElements(Delegated, target, 0, n, true)
		m.chargeItems(n, to.Open.Elem().Size())
		return one(n)
	}
}

// Clear is the builtin, on a slice or a map.
func (m *Machine) Clear(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		v := t.Opened(in[0])
		m.chargeItems(v.Len(), t.Open.Elem().Size())
		m.TouchContents(v, true)
		v.Clear()
		return nil
	}
}

// deref follows a pointer that may be nil.
func (m *Machine) deref(t *layout.Type, pointer reflect.Value) reflect.Value {
	if pointer.UnsafePointer() == nil {
		m.NilPanic()
	}
	return t.Opened(pointer).Elem()
}

// Bounds says which bounds a slice expression has.
type Bounds struct{ Low, High, Max bool }

// Slice is a slice expression. It takes a slice, a string or a pointer to an
// array, and then the bounds that are present.
func (m *Machine) Slice(t, result *layout.Type, has Bounds) Op {
	return func(in []reflect.Value) []reflect.Value {
		x := t.Opened(in[0])
		if x.Kind() == reflect.Pointer {
			x = m.deref(t, in[0])
		}
		capacity := x.Len()
		if x.Kind() == reflect.Slice {
			capacity = x.Cap()
		}
		bounds := [3]int{0, x.Len(), capacity}
		for i, present := range [3]bool{has.Low, has.High, has.Max} {
			if present {
				in = in[1:]
				bounds[i] = asInt(in[0])
			}
		}
		low, high, limit := bounds[0], bounds[1], bounds[2]
		if low < 0 || low > high || high > limit || limit > capacity {
			m.Provoke(protocol.SliceBounds, func() { sliceFault(x.Kind() == reflect.Slice, has.Max, bounds, capacity) })
		}
		if has.Max {
			return values(result.Closed(x.Slice3(low, high, limit)))
		}
		return values(result.Closed(x.Slice(low, high)))
	}
}

// sliceFault commits the fault of a slice expression with these bounds.
func sliceFault(ofSlice, full bool, bounds [3]int, capacity int) {
	low, high, limit := bounds[0], bounds[1], bounds[2]
	switch {
	case full && !ofSlice && limit > capacity: // there is no native array of that length
		panic(runtimeError(fmt.Sprintf("runtime error: slice bounds out of range [::%d] with length %d", limit, capacity)))
	case full:
		_ = make([]struct{}, capacity)[low:high:limit]
	case ofSlice:
		_ = make([]struct{}, capacity)[low:high]
	default:
		_ = string(make([]byte, capacity))[low:high]
	}
}

// SliceToArray converts a slice to a pointer to an array.
func (m *Machine) SliceToArray(from, to *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		s := from.Opened(in[0])
		if want := to.Open.Elem().Len(); s.Len() < want {
			m.throw(protocol.ShortSlice, fmt.Sprintf("runtime error: cannot convert slice with length %d to array or pointer to array with length %d", s.Len(), want))
		}
		return values(to.Closed(s.Convert(to.Open)))
	}
}

// ElementAddress is &x[i], for a slice or a pointer to an array.
func (m *Machine) ElementAddress(t, result *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		x := t.Opened(in[0])
		if x.Kind() == reflect.Pointer {
			x = m.deref(t, in[0])
		}
		m.CheckIndex(asInt(in[1]), x.Len())
		return values(result.Closed(x.Index(asInt(in[1])).Addr()))
	}
}

// FieldAddress is &p.name.
func (m *Machine) FieldAddress(t, result *layout.Type, name string) Op {
	field, _ := t.Open.Elem().FieldByName(name)
	return func(in []reflect.Value) []reflect.Value {
		return values(result.Closed(m.deref(t, in[0]).Field(field.Index[0]).Addr()))
	}
}

// Zero clears the variable that a pointer points at.
func (m *Machine) Zero(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		m.deref(t, in[0]).SetZero()
		return nil
	}
}
