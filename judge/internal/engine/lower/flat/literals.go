package flat

import (
	"reflect"
	"strconv"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// A composite literal is a new variable and a store for each of its parts. A table
// of test cases has thousands, which yaegi would compile only to run them once.
// The host makes a whole literal in one quick call. None of that can panic: the
// variable is never nil, and each part lies at a known place within it.

// literal rewrites s if it makes a variable, or stores to a part of one that the function has made.
func (w *writer) literal(s *tree.Assign) bool {
	switch instr := w.instr.(type) {
	case *ssa.Alloc:
		return w.allocate(s)
	case *ssa.Store:
		return isMadeHere(instr.Addr) && w.fill(s)
	}
	return false
}

func isMadeHere(address ssa.Value) bool {
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return isMadeHere(address.X)
	case *ssa.IndexAddr:
		return isMadeHere(address.X)
	}
	_, ok := address.(*ssa.Alloc)
	return ok
}

// uncut skips the opening or the shutting of a cut pointer, which keeps its bits.
func uncut(pointer tree.Expr) tree.Expr {
	if conversion, ok := pointer.(*tree.Convert); ok {
		return conversion.X
	}
	return pointer
}

func (w *writer) allocate(s *tree.Assign) bool {
	made, ok := uncut(s.From).(*tree.New)
	if !ok {
		return false
	}
	p, to := w.program, w.results(s.To)[0]
	w.host(func() func() {
		to := address[unsafe.Pointer](p, to)
		return func() { *to = reflect.New(made.Elem).UnsafePointer() }
	})
	return true
}

func (w *writer) fill(s *tree.Assign) bool {
	value, isVariable := s.From.(*tree.Var)
	whole, offset := locate(s.To[0])
	if !isVariable || whole == nil || areVariables(s.To) || isLarge(value.Of) {
		return false
	}
	mustHave([]*tree.Var{value}, s.To[0].Type())
	p, whole, value := w.program, w.variable(whole), w.variable(value)
	w.host(func() func() {
		store, start := p.storer(value), p.cell(whole).Addr().UnsafePointer()
		if kind := whole.Of.Kind(); kind == reflect.Struct || kind == reflect.Array {
			return func() { store(unsafe.Add(start, offset)) }
		}
		return func() { store(unsafe.Add(*(*unsafe.Pointer)(start), offset)) }
	})
	return true
}

// storer returns a function that copies a variable to an address.
func (p *Program) storer(v *tree.Var) func(to unsafe.Pointer) {
	set, self := p.set(v), p.cell(v).Addr().UnsafePointer()
	return func(to unsafe.Pointer) { set.Store(self, to) }
}

// locate finds the offset of a place within a variable, or within what that variable
// points at. The variable is nil if the offset is not known, or is out of range.
// No pointer but the variable itself is followed, because the place isMadeHere.
func locate(place tree.Expr) (whole *tree.Var, offset uintptr) {
	switch place := uncut(place).(type) {
	case *tree.Var:
		return place, 0
	case *tree.Unary:
		pointer, _ := uncut(place.X).(*tree.Var)
		return pointer, 0
	case *tree.Field:
		field, _ := tree.BehindPointer(place.X.Type()).FieldByName(place.Name)
		whole, offset = locate(place.X)
		return whole, offset + field.Offset
	case *tree.Index:
		key, isVariable := place.Key.(*tree.Var)
		if !isVariable {
			return nil, 0
		}
		array := tree.BehindPointer(place.X.Type())
		if i, err := strconv.Atoi(key.Literal); err == nil && i < array.Len() {
			whole, offset = locate(place.X)
			return whole, offset + uintptr(i)*array.Elem().Size()
		}
	}
	return nil, 0
}
