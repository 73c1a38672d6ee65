package pass

import (
	"reflect"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// The Races pass has the host work out each address from the pointer or the slice
// that it starts at. yaegi cannot take every address, and is slow at the rest.

// An extent is some of the bytes of a variable.
type extent struct{ offset, size uintptr }

// whole is the extent of the variable at an address.
func (w *watcher) whole(address ssa.Value) extent {
	if field, ok := address.(*ssa.FieldAddr); ok { // in a native struct, it may not have the size of its Rep
		return extent{0, w.StructField(field.X.Type(), field.Field).Type.Size()}
	}
	return extent{0, w.TypeOf(address).Open.Elem().Size()}
}

// A cellKey names a cell by its type, and by its depth in an address that has several of that type.
type cellKey struct {
	of    reflect.Type
	depth int
}

// hand returns a statement that hands v to the host, and a function that reads it there.
func (w *watcher) hand(v ssa.Value, depth int) (tree.Stmt, func() reflect.Value) {
	t := w.TypeOf(v)
	key := cellKey{t.Rep, depth}
	if w.cells[key] == nil {
		w.cells[key] = w.NewCell(t.Rep)
	}
	cell := w.cells[key]
	set := tree.Set(cell.Var, w.Value(v))
	if t.IsCut() && t.Kind() != reflect.Pointer {
		return set, func() reflect.Value { return t.Opened(cell.Value) }
	}
	return set, func() reflect.Value { return cell.Value }
}

// memory returns statements that show an access to a part of the variable at an address.
func (w *watcher) memory(op *tree.Op, address ssa.Value, part extent, write bool) []tree.Stmt {
	if part.size == 0 {
		return nil
	}
	sets, find := w.locate(address, 0)
	m, place := w.Machine, w.placeOf(op)
	return append(sets, tell(w.Func, func() {
		if p := find(); p != nil {
			m.Touch(place, unsafe.Add(p, part.offset), part.size, write)
		}
	}))
}

// locate returns statements, and a function that then gives an address. That is
// nil where the access is about to panic.
func (w *watcher) locate(address ssa.Value, depth int) ([]tree.Stmt, func() unsafe.Pointer) {
	if !w.IsFolded(address) {
		set, pointer := w.hand(address, depth)
		return []tree.Stmt{set}, func() unsafe.Pointer { return pointer().UnsafePointer() }
	}
	if field, ok := address.(*ssa.FieldAddr); ok {
		sets, whole := w.locate(field.X, depth)
		offset := w.StructField(field.X.Type(), field.Field).Offset
		return sets, func() unsafe.Pointer { return within(whole(), offset) }
	}
	element := address.(*ssa.IndexAddr)
	set, index := w.hand(element.Index, depth)
	t, size := w.TypeOf(element.X), w.TypeOf(element).Open.Elem().Size()
	if t.Kind() == reflect.Slice {
		setSlice, slice := w.hand(element.X, depth)
		return []tree.Stmt{set, setSlice}, func() unsafe.Pointer {
			s := slice()
			return elementOf(s.UnsafePointer(), s.Len(), size, index())
		}
	}
	sets, array := w.locate(element.X, depth+1)
	length := t.Open.Elem().Len()
	return append(sets, set), func() unsafe.Pointer { return elementOf(array(), length, size, index()) }
}

func elementOf(first unsafe.Pointer, length int, size uintptr, index reflect.Value) unsafe.Pointer {
	var i uint64
	if index.CanInt() {
		i = uint64(index.Int())
	} else {
		i = index.Uint()
	}
	if i >= uint64(length) {
		return nil
	}
	return within(first, uintptr(i)*size)
}

func within(whole unsafe.Pointer, offset uintptr) unsafe.Pointer {
	if whole == nil {
		return nil
	}
	return unsafe.Add(whole, offset)
}
