// Package flat makes calls cheap. At each call yaegi allocates every variable and
// every intermediate value of the function, one by one, and it calls the host by
// reflection. So this package rewrites functions in three ways:
//
//   - Their variables become package-level ones, whose addresses the host knows.
//   - A call of the host becomes a quick call, which reads and writes those variables itself.
//   - A function is joined with those that it calls often into one function of
//     yaegi's, a group, in which a call and a return are each a quick call and a goto.
//
// It runs after every pass, and keeps the order of all that the passes have
// added. So steps, panics and turns stay as they are.
package flat

import (
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A Program is the flat functions of a lowered program.
type Program struct {
	table *symbols.Table
	*graph
	groups     []*group
	values     []*function // those that are used as values, or called by the host
	copiesLeft int         // see copiesOf
	// next says where to go on after a return, or after a call whose callee was not known.
	next   *tree.Var
	recent recent
	keeping

	variables, compiled map[string]reflect.Value
	eval                func(source, name string) (reflect.Value, error)
}

// New flattens those of funcs that are Flat, and returns the source of
// the others. roots are the functions that the engine calls. If apart is set, no group has members.
func New(table *symbols.Table, funcs []*build.Func, roots []*ssa.Function, printer *tree.Printer, apart bool) (*Program, string) {
	p := &Program{table: table, graph: newGraph(funcs, apart), next: &tree.Var{Name: "next", Of: reflect.TypeFor[int]()}}
	p.again = &tree.Var{Name: "again", Of: p.next.Of}
	table.Vars, p.copiesLeft = append(table.Vars, p.next, p.again), copiesOf(p.ordered)
	var framed strings.Builder
	for _, f := range funcs {
		if !f.Flat {
			framed.WriteString(printer.Func(f.Func))
		}
	}
	for _, fn := range roots {
		p.needValue(fn)
	}
	for _, fn := range table.Methods("") {
		p.needValue(fn)
	}
	for _, v := range table.Vars {
		if printer.Mentions(v) { // by a function that is not flat
			p.needValue(table.Body(v))
		}
	}
	for _, f := range funcs {
		if v := table.Function(f.SSA); f.Flat && printer.Mentions(v) { // which calls it by its name
			p.needValue(f.SSA)
			table.Vars = append(table.Vars, v)
		}
	}
	for i := 0; i < len(p.groups); i++ { // rewriting one names others
		p.groups[i].source = printer.Func(p.groups[i].rewrite())
	}
	return p, framed.String()
}

// needValue makes Link supply fn, which may be nil, as a function value.
func (p *Program) needValue(fn *ssa.Function) {
	if f := p.functions[fn]; f != nil && f.built.Flat && !f.isValue {
		f.isValue, p.values = true, append(p.values, f)
		p.groupOf(f)
	}
}

// Sources returns the text of each group.
func (p *Program) Sources() (all []string) {
	for _, g := range p.groups {
		all = append(all, g.source)
	}
	return all
}

// Link takes the interpreter's variables and functions by name, and adds the flat
// functions to those. It must come before the table's Link, which completes the
// variables. eval compiles the source of one more function, and returns the function.
func (p *Program) Link(variables, functions map[string]reflect.Value, eval func(source, name string) (reflect.Value, error)) {
	p.variables, p.compiled, p.eval = variables, functions, eval
	for _, f := range p.values {
		functions[f.built.Name] = p.valueOf(f)
		if v := variables[f.built.Name]; v.IsValid() {
			v.Set(functions[f.built.Name])
		}
	}
	p.table.Machine.Shed = p.shed
}

// Op returns a function that the engine calls, in a form that needs no reflection if it is flat.
// Results without pointers are good only until the program next runs.
func (p *Program) Op(name string) rt.Op {
	for _, f := range p.values {
		if f.built.Name == name {
			return p.opOf(&closure{function: f})
		}
	}
	return p.compiled[name].Call
}

// Compile compiles some functions ahead of their first call, which is left to report any error.
func (p *Program) Compile(names []string) {
	for _, f := range p.values {
		if g := f.rooted; g.body == nil && slices.Contains(names, f.built.Name) {
			_ = g.compile()
		}
	}
}

// Reset forgets the calls that were under way when a run was stopped.
func (p *Program) Reset() {
	p.recent.clear()
	p.keeps, p.short = p.short, true
	for _, g := range p.groups {
		g.reset()
	}
}

// cell returns a variable of the linked program, or a function of the host's that a go or defer statement takes.
//
//go:noinline // for size
func (p *Program) cell(v *tree.Var) reflect.Value {
	if native, ok := p.table.Native(v); ok {
		return native.Func
	}
	return p.variables[v.Name]
}

//go:noinline // for size
func (p *Program) cells(all []*tree.Var) []reflect.Value {
	list := make([]reflect.Value, len(all))
	for i, v := range all {
		list[i] = p.cell(v)
	}
	return list
}

func (p *Program) set(all ...*tree.Var) *words.Set { return words.Of(p.cells(all)...) }

// address returns that of a variable whose type has the layout of T.
func address[T any](p *Program, v *tree.Var) *T { return (*T)(p.cell(v).Addr().UnsafePointer()) }

// newCells returns variables that only the host uses.
func newCells(types []reflect.Type) []reflect.Value {
	list := make([]reflect.Value, len(types))
	for i, t := range types {
		list[i] = reflect.New(t).Elem()
	}
	return list
}
