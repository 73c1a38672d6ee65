package symbols

import (
	"reflect"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// yaegi calls the host by reflection, which takes as long as dozens of simple
// statements. But it calls its hook for conversions directly. So a quick call
// stores its arguments in variables, and then converts its number to this type.
type quickNumber int

// quickCalls are the functions that the program calls in that way.
type quickCalls struct {
	quick     []quickCall
	arguments map[reflect.Type]any // an *arguments[T] for each T
}

type quickCall struct {
	number *tree.Var
	fn     func()
}

type arguments[T any] struct {
	vars  [2]*tree.Var
	cells [2]*T
}

// QuickCall returns statements that call fn(x, y), which must neither panic nor
// block. x and y must have the type T.
func QuickCall[T any](s *Table, fn func(x, y T), x, y tree.Expr) []tree.Stmt {
	if s.arguments == nil {
		s.arguments = map[reflect.Type]any{}
	}
	args, ok := s.arguments[x.Type()].(*arguments[T])
	if !ok {
		args = new(arguments[T])
		s.arguments[x.Type()] = args
		for i := range args.vars {
			args.vars[i] = Shared(s, &args.cells[i])
		}
	}
	return []tree.Stmt{tree.Set(args.vars[0], x), tree.Set(args.vars[1], y), Quick(s, func() { fn(*args.cells[0], *args.cells[1]) })}
}

// Quick returns a statement that calls fn, which must not panic. If it lets other goroutines run, they may change any Shared variable.
func Quick(s *Table, fn func()) tree.Stmt {
	number := s.declare("q"+strconv.Itoa(len(s.quick)), reflect.TypeFor[int]())
	s.quick = append(s.quick, quickCall{number, fn})
	return &tree.Assign{From: &tree.Convert{To: reflect.TypeFor[quickNumber](), X: number}}
}

// QuickLater is Quick for a function that is made when it is first needed, which is after Link.
func QuickLater(s *Table, makeFunc func() func()) tree.Stmt {
	number := len(s.quick)
	return Quick(s, func() {
		s.quick[number].fn = makeFunc()
		s.quick[number].fn()
	})
}

// A Cell is a variable that the host reads by reflection. Link sets its Value.
type Cell struct {
	Var   *tree.Var
	Value reflect.Value
}

// NewCell is Shared for a type that only the program knows.
func (s *Table) NewCell(t reflect.Type) *Cell {
	cell := &Cell{Var: s.declare("n"+strconv.Itoa(len(s.shared)), t)}
	s.shared = append(s.shared, shared{cell.Var.Name, func(v reflect.Value) { cell.Value = v }})
	return cell
}

// Converter is the interpreter's hook for conversions.
func (s *Table) Converter(from, to reflect.Type) func(src, dest reflect.Value) {
	if to == reflect.TypeFor[quickNumber]() {
		return func(number, _ reflect.Value) { s.quick[number.Int()].fn() }
	}
	return rt.Converter(from, to)
}
