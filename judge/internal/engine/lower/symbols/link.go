package symbols

import (
	"go/types"
	"iter"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// links are what Link has to do.
type links struct {
	shared    []shared
	constants []constant
	variables []variable
	methods   []method
}

// A shared is a variable of core Go that the host reads and writes.
type shared struct {
	name string
	link func(cell reflect.Value)
}

// A constant is a variable of core Go that the host sets once.
type constant struct {
	name string
	// value is given the interpreted functions by name.
	value func(functions map[string]reflect.Value) reflect.Value
}

// A variable is a package-level variable of the program or of a library.
type variable struct {
	name    string
	of      *layout.Type
	library *types.Var // nil for the program's own
	cell    reflect.Value
}

// A method is an entry of a type's method table.
type method struct {
	receiver *layout.Type
	id       string
	fn       *ssa.Function
}

// Methods returns the methods that can be called through an interface, each with its receiver's type.
// If id is not empty, they are only those with that types.Id.
func (s *Table) Methods(id string) iter.Seq2[*layout.Type, *ssa.Function] {
	return func(yield func(*layout.Type, *ssa.Function) bool) {
		for _, m := range s.methods {
			if (id == "" || m.id == id) && !yield(m.receiver, m.fn) {
				return
			}
		}
	}
}

// Link joins the program, once the interpreter has compiled it, to its machine.
// It takes the interpreter's variables and functions by name, and adds the
// variables that only the host uses.
func (s *Table) Link(variables, functions map[string]reflect.Value) {
	for _, v := range s.Vars {
		if !variables[v.Name].IsValid() {
			variables[v.Name] = reflect.New(v.Of).Elem()
		}
	}
	for number, call := range s.quick {
		variables[call.number.Name].SetInt(int64(number))
	}
	for _, n := range s.shared {
		n.link(variables[n.name])
	}
	for _, k := range s.constants {
		variables[k.name].Set(k.value(functions))
	}
	for i, g := range s.variables {
		s.variables[i].cell = variables[g.name]
		if g.library != nil {
			s.bridge.Share(g.library, variables[g.name])
		}
	}
	for _, m := range s.methods {
		m.receiver.Methods[m.id] = functions[s.funcs[m.fn].Name]
	}
}

// ResetVariables makes the packages as they are before their initialisation.
func (s *Table) ResetVariables() {
	for _, g := range s.variables {
		g.cell.SetZero()
		if g.library == nil {
			continue
		}
		if initial := s.bridge.Var(g.library, g.cell.Type()); initial.IsValid() {
			g.cell.Set(initial)
		}
	}
}

// Variables returns the package-level variables as they are.
//
//go:noinline // for size
func (s *Table) Variables() (all []rt.Held) {
	for _, g := range s.variables {
		all = append(all, rt.Held{Type: g.of, Value: g.cell})
	}
	return all
}
