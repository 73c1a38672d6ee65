package host

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/view"
)

// Native code does not show its accesses, so the bridge works them out from a
// call's arguments, and leaves out what it cannot be sure of. What has changed
// after the call was written. A method reads its receiver, and a function reads
// the start of a slice.

// thorough lists the packages whose functions read the whole of a slice or a map,
// unless their table gives them a cost that depends on how far they get.
var thorough = []string{"bytes", "maps", "slices", "sort", "strings"}

// mostCompared bounds the bytes of one argument that are searched for changes.
const mostCompared = 4 << 10

// A loan is memory of the program's that a native call can reach.
type loan struct {
	start  unsafe.Pointer
	before []byte
	read   uintptr // how many bytes from start the call is sure to read
	// state stands for the unexported part of a library's value, or is nil.
	state unsafe.Pointer
	used  bool // the call is sure to read that
}

// A borrower is a native function, as the search for races sees it.
type borrower struct {
	*Bridge
	function
	readsAll bool
	receiver reflect.Type // nil unless it is a method
	shapes   map[reflect.Type]shape
}

// isWatched reports whether calls of a native function of type t must show their accesses.
func (b *Bridge) isWatched(t reflect.Type) bool {
	return b.m.Watch.On && slices.ContainsFunc(slices.Collect(t.Ins()), func(in reflect.Type) bool {
		return in.Kind() == reflect.Slice || in == reflect.TypeFor[layout.Iface]() || in.Kind() == reflect.Pointer && !isSafe(in.Elem())
	})
}

func (b *Bridge) watched(call rt.Op, f function, t reflect.Type) rt.Op {
	w := borrower{Bridge: b, function: f, shapes: map[reflect.Type]shape{}}
	w.readsAll = strings.HasSuffix(f.name, ".Write") || slices.Contains(thorough, f.path) && (!f.listed || f.cost.Before != nil)
	if strings.Contains(f.name, ".") {
		w.receiver = t.In(0)
	}
	return func(in []reflect.Value) []reflect.Value {
		if !b.m.Watching() || *b.m.Watch.Place == rt.Guarded {
			return call(in)
		}
		var loans []loan
		for _, arg := range in {
			loans = w.borrow(loans, arg, false)
		}
		meetings, switches := b.m.Progress()
		out := call(in)
		// A call that comes back to the program's code may meet other goroutines there.
		// Then there is no telling when it made an access, or who made a change.
		if meetingsNow, switchesNow := b.m.Progress(); meetingsNow == meetings && (switchesNow == switches || w.readsAll) {
			for _, l := range loans {
				w.settle(l, out)
			}
		}
		return out
	}
}

// borrow adds the loans of one argument. What comes in an interface may only be stored, so it need not be read.
func (w *borrower) borrow(loans []loan, v reflect.Value, boxed bool) []loan {
	switch t := v.Type(); {
	case t == reflect.TypeFor[layout.Iface]() && !boxed:
		if dynamic, inner := w.m.Dynamic(v); dynamic != nil {
			return w.borrow(loans, dynamic.Opened(inner), true)
		}
	case t == reflect.TypeFor[[]layout.Iface]() && !boxed:
		for i := range v.Len() {
			loans = w.borrow(loans, v.Index(i), false)
		}
	case t.Kind() == reflect.Map && w.readsAll:
		w.m.TouchMap(rt.Delegated, v, false)
	case t.Kind() == reflect.Slice && v.Len() > 0:
		size := uintptr(v.Len()) * t.Elem().Size()
		l := newLoan(v.UnsafePointer(), size)
		if w.readsAll {
			l.read = size
		} else if !boxed && !w.listed {
			l.read = t.Elem().Size()
		}
		return append(loans, l)
	case t.Kind() == reflect.Pointer && !v.IsNil() && !w.shapeOf(t).safe:
		l := newLoan(v.UnsafePointer(), t.Elem().Size())
		if shape := w.shapeOf(t); shape.hasState {
			l.state, l.used = unsafe.Add(l.start, shape.state), t == w.receiver && !boxed
		}
		return append(loans, l)
	}
	return loans
}

func newLoan(start unsafe.Pointer, size uintptr) loan {
	return loan{start: start, before: bytes.Clone(unsafe.Slice((*byte)(start), min(size, mostCompared)))}
}

// A shape describes what a type of pointer points at.
type shape struct {
	safe, hasState bool
	state          uintptr // the offset of the first unexported field
}

func (w *borrower) shapeOf(pointer reflect.Type) shape {
	s, known := w.shapes[pointer]
	if known {
		return s
	}
	t := pointer.Elem()
	if s.safe = isSafe(t); t.Kind() == reflect.Struct && t.PkgPath() != "" {
		for field := range t.Fields() {
			if !s.hasState && !field.IsExported() && field.Type.Size() > 0 {
				s.hasState, s.state = true, field.Offset
			}
		}
	}
	w.shapes[pointer] = s
	return s
}

func (w *borrower) settle(l loan, results []reflect.Value) {
	now := unsafe.Slice((*byte)(l.start), len(l.before))
	changed := !bytes.Equal(now, l.before)
	if l.state != nil {
		if written := changed || l.used && w.changesWithin(l, results); written || l.used {
			w.m.TouchObject(l.state, rt.SharedObject, written)
		}
		return
	}
	w.m.Touch(rt.Delegated, l.start, l.read, false)
	for from := 0; changed && from < len(now); from++ {
		to := from
		for to < len(now) && now[to] != l.before[to] {
			to++
		}
		if to > from {
			w.m.Touch(rt.Delegated, unsafe.Add(l.start, from), uintptr(to-from), true)
		}
		from = to
	}
}

// changesWithin reports whether a method is known to change what lies behind its receiver's own bytes.
func (w *borrower) changesWithin(l loan, results []reflect.Value) bool {
	if w.path == "math/big" { // z.Add(x, y) returns z
		return len(results) > 0 && results[0].Type() == w.receiver && results[0].UnsafePointer() == l.start
	}
	return strings.HasPrefix(w.path, "math/rand") && strings.HasPrefix(w.name, "Rand.")
}

// isSafe reports whether t is a library's type that may be safe for concurrent use:
// it has a lock or an atomic, or it is the engine's own and so needs none.
func isSafe(t reflect.Type) bool {
	if t.PkgPath() == "" {
		return false
	}
	domain, _, _ := strings.Cut(stdlib.HomeOf(t), "/")
	return strings.Contains(domain, ".") || t.PkgPath() == "time" || hasLock(t, 2)
}

// hasLock follows no more than so many pointers.
func hasLock(t reflect.Type, pointers int) bool {
	switch {
	case t.PkgPath() == "sync" || t.PkgPath() == "sync/atomic":
		return true
	case t.Kind() == reflect.Pointer:
		return pointers > 0 && hasLock(t.Elem(), pointers-1)
	case t.Kind() == reflect.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field reflect.StructField) bool { return hasLock(field.Type, pointers) })
	}
	return false
}

// show records that the printer reads a value. It comes to the parts of a struct or an array in turn.
func show(v view.Value) {
	if v.Kind() != reflect.Struct && v.Kind() != reflect.Array {
		v.Touch(false)
	}
	if v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 {
		v.TouchContents(false)
	}
}
