// Package symbols names what the functions of a lowered program share: types,
// constants, variables, other functions and the places in the source. Once the
// interpreter has compiled the program, it links those names to their values.
//
// The first letter of a name tells what it stands for: F a function, H a
// function of the host's, t a type, g a variable, k a constant, and n a variable that
// the host uses too.
package symbols

import (
	"fmt"
	"go/types"
	"reflect"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A Table holds the symbols of one lowered program.
type Table struct {
	Machine *rt.Machine
	// Vars are the program's package-level variables, of every sort.
	Vars []*tree.Var
	// Fuel, Depth and Line are the counters that the Machine's fields of those names point at.
	Fuel, Depth, Line *tree.Var
	// Funcs are the functions with bodies that have been named so far.
	Funcs []*ssa.Function

	source    *typecheck.Program
	prog      *ssa.Program
	bridge    *host.Bridge
	typeNames map[reflect.Type]string
	support   map[string]*tree.Var
	funcs     map[*ssa.Function]*tree.Var
	bodies    map[*tree.Var]*ssa.Function
	natives   map[*tree.Var]rt.Native
	pool      map[constKey]*tree.Var
	globals   map[*ssa.Global]*tree.Var
	sites     map[rt.Site]int
	dispatch
	links
	quickCalls
}

// New returns an empty table for a program that runs on m.
func New(source *typecheck.Program, prog *ssa.Program, m *rt.Machine) *Table {
	s := &Table{
		Machine: m, source: source, prog: prog, bridge: host.New(m),
		typeNames: map[reflect.Type]string{}, support: map[string]*tree.Var{}, funcs: map[*ssa.Function]*tree.Var{},
		pool: map[constKey]*tree.Var{}, globals: map[*ssa.Global]*tree.Var{}, sites: map[rt.Site]int{},
		bodies: map[*tree.Var]*ssa.Function{}, natives: map[*tree.Var]rt.Native{},
		dispatch: newDispatch(source.Libraries),
	}
	s.Fuel, s.Depth, s.Line = share(s, "fuel", &m.Fuel), share(s, "depth", &m.Depth), share(s, "line", &m.Line)
	return s
}

// Unsupported gives up on a construct, by a panic that the lowering turns into an error.
func Unsupported(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// TypeOf returns the layout of a value's type.
func (s *Table) TypeOf(v ssa.Value) *layout.Type { return s.Machine.Types.Of(v.Type()) }

// Reps returns the representations of a function's parameters or results.
//
//go:noinline // for size
func (s *Table) Reps(tuple *types.Tuple) []reflect.Type {
	var all []reflect.Type
	for _, t := range s.Machine.Types.OfEach(tuple) {
		all = append(all, t.Rep)
	}
	return all
}

// TypeString returns the text for a type. All but the predeclared ones and pointers
// are built by the host, so that yaegi and the machine cannot disagree about them.
func (s *Table) TypeString(t reflect.Type) string {
	switch {
	case t.Name() != "" && t.PkgPath() == "":
		return t.Name()
	case t.Kind() == reflect.Pointer:
		return "*" + s.TypeString(t.Elem())
	case s.typeNames[t] == "":
		s.typeNames[t] = "t" + strconv.Itoa(len(s.typeNames)) // yaegi would allocate a value of an exported one
	}
	return s.typeNames[t]
}

//go:noinline // for size
func (s *Table) declare(name string, t reflect.Type) *tree.Var {
	v := &tree.Var{Name: name, Of: t}
	s.Vars = append(s.Vars, v)
	return v
}

// Global returns a package-level variable of the source.
func (s *Table) Global(g *ssa.Global) *tree.Var {
	if s.globals[g] == nil {
		s.globals[g] = s.declare("g"+strconv.Itoa(len(s.globals)), s.TypeOf(g).Elem().Rep)
		v := variable{name: s.globals[g].Name, of: s.TypeOf(g).Elem()}
		if s.source.Find(g.Pkg.Pkg) == nil {
			v.library, _ = g.Object().(*types.Var)
		}
		s.variables = append(s.variables, v)
	}
	return s.globals[g]
}

// LinkGlobal makes Link store a package-level variable of the source in *held.
func (s *Table) LinkGlobal(g *ssa.Global, held *rt.Held) {
	s.shared = append(s.shared, shared{s.Global(g).Name, func(cell reflect.Value) { *held = rt.Held{Type: s.TypeOf(g).Elem(), Value: cell} }})
}

// Shared returns a new variable that the host uses too. Link stores its address in *address.
func Shared[T any](s *Table, address **T) *tree.Var {
	return share(s, "n"+strconv.Itoa(len(s.shared)), address)
}

func share[T any](s *Table, name string, address **T) *tree.Var {
	s.shared = append(s.shared, shared{name, func(cell reflect.Value) { *address = cell.Addr().Interface().(*T) }})
	return s.declare(name, reflect.TypeFor[T]())
}
