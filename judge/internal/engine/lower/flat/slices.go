package flat

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// yaegi allocates for every append and every slice expression. The host need not.

// A sliceHeader is the layout of any slice.
type sliceHeader struct {
	data             unsafe.Pointer
	length, capacity int
}

// sliceOperation rewrites s if it appends or slices.
func (w *writer) sliceOperation(s *tree.Assign) bool {
	if !areVariables(s.To) {
		return false
	}
	switch from := s.From.(type) {
	case *tree.Append:
		w.append(w.results(s.To)[0], w.operand(from.To), w.operands(from.Elems))
		return true
	case *tree.Slice:
		if integer := reflect.TypeFor[int](); from.Low.Type() == integer && (from.High == nil || from.High.Type() == integer) {
			w.slice(w.results(s.To)[0], from)
			return true
		}
	}
	return false
}

// append leaves growing to reflect, as yaegi does, so that the capacity is the same.
func (w *writer) append(to, slice *tree.Var, elements []*tree.Var) {
	mustHave(elements, slices.Repeat([]reflect.Type{to.Of.Elem()}, len(elements))...)
	p, size := w.program, slice.Of.Elem().Size()
	w.host(func() func() {
		result, old := address[sliceHeader](p, to), address[sliceHeader](p, slice)
		to, slice, values := p.cell(to), p.cell(slice), p.cells(elements)
		var stores []func(unsafe.Pointer)
		for _, element := range elements {
			stores = append(stores, p.storer(element))
		}
		return func() {
			s := *old
			if len(stores) > s.capacity-s.length {
				to.Set(reflect.Append(slice, values...))
				return
			}
			for _, store := range stores {
				store(unsafe.Add(s.data, uintptr(s.length)*size))
				s.length++
			}
			*result = s
		}
	})
}

// slice panics in words of its own. The checked form has the machine slice instead.
func (w *writer) slice(to *tree.Var, e *tree.Slice) {
	p, whole, low := w.program, w.operand(e.X), w.integer(e.Low)
	high := w.integer(&tree.Len{X: whole})
	if e.High != nil {
		high = w.integer(e.High)
	}
	if whole.Of.Kind() == reflect.String {
		w.host(func() func() {
			result, whole, low, high := address[string](p, to), address[string](p, whole), low(), high()
			return func() { *result = (*whole)[*low:*high] }
		})
		return
	}
	size := whole.Of.Elem().Size()
	w.host(func() func() {
		result, whole, low, high := address[sliceHeader](p, to), address[sliceHeader](p, whole), low(), high()
		return func() {
			s, low, high := *whole, *low, *high
			if low < 0 || low > high || high > s.capacity {
				panic("slice bounds out of range")
			}
			if low < s.capacity { // or it would point past the array
				s.data = unsafe.Add(s.data, uintptr(low)*size)
			}
			*result = sliceHeader{s.data, high - low, s.capacity - low}
		}
	})
}
