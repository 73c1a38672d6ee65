package lower

import (
	"go/types"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A constant is a variable of core Go that the host sets once.
type constant struct {
	name string
	// value is given the interpreted functions by name.
	value func(functions map[string]reflect.Value) reflect.Value
}

// A variable is a package-level variable of the program or of a library.
type variable struct {
	name    string
	library *types.Var // nil for the program's own
	cell    reflect.Value
}

// A method is an entry of a type's method table.
type method struct {
	receiver *layout.Type
	id, name string
}

// Link joins the program, once the interpreter has compiled it, to its machine.
// It takes the interpreter's variables and functions by name.
func (p *Program) Link(variables, functions map[string]reflect.Value) {
	counter := func(name string) *int { return variables[name].Addr().Interface().(*int) }
	p.Machine.Fuel, p.Machine.Depth, p.Machine.Line = counter("fuel"), counter("depth"), counter("line")
	for _, k := range p.constants {
		variables[k.name].Set(k.value(functions))
	}
	for i, g := range p.variables {
		p.variables[i].cell = variables[g.name]
	}
	for _, m := range p.methods {
		m.receiver.Methods[m.id] = functions[m.name]
	}
}

// ResetVariables makes the package as it is before Init runs.
func (p *Program) ResetVariables() {
	for _, g := range p.variables {
		g.cell.SetZero()
		if g.library == nil {
			continue
		}
		if initial := p.bridge.Var(g.library, g.cell.Type()); initial.IsValid() {
			g.cell.Set(initial)
		}
	}
}
