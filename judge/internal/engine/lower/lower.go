// Package lower compiles SSA to core Go, the small subset of Go that yaegi gets
// right. docs/core.md defines that subset, and says why the rest is kept out.
//
// The work goes through the packages below this one:
//
//	build    turns each function's SSA into a tree
//	pass     adds steps, checks and the like to the tree
//	forks    finds the conditions of the source, for the passes that observe
//	access   says which reads and writes could race, for the pass that watches them
//	marks    finds the student's statements and variables, for the pass that traces
//	flat     moves the variables out of yaegi's frames, and makes calls cheap
//	words    copies and saves those variables
//	tree     defines the tree, and prints it
//	symbols  names what the functions share, and links it to the host
package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/access"
	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/flat"
	"github.com/judge/judge/judge/internal/engine/lower/forks"
	"github.com/judge/judge/judge/internal/engine/lower/marks"
	"github.com/judge/judge/judge/internal/engine/lower/pass"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// HostPath is the import path under which a Program expects its Imports.
const HostPath = "host"

// A Unit is a type-checked program in SSA form.
type Unit struct {
	source *typecheck.Program
	prog   *ssa.Program
	order  build.Order
	forks  func() *forks.Index // finds them when they are first needed
	marks  *marks.Index        // nil unless it is traced
	// Recovers says that the source mentions recover. Such a program can go on
	// after a panic, so only its checked form will do.
	Recovers bool
}

// Build converts a program and its libraries to SSA.
func Build(source *typecheck.Program) *Unit { return newUnit(source, nil) }

func newUnit(source *typecheck.Program, marked *marks.Index) *Unit {
	prog := ssa.NewProgram(source.Fset, ssa.InstantiateGenerics|ssa.BareInits|ssa.BuildSerially)
	for _, pkg := range slices.Concat(source.Libraries, source.Packages) {
		prog.CreatePackage(pkg.Types, pkg.Files, pkg.Info, true).SetDebugMode(marked != nil && source.Find(pkg.Types) != nil)
	}
	prog.Build()
	unit := &Unit{
		source: source, prog: prog, marks: marked, order: build.FindOrder(source.AllFiles(), source.Info),
		forks: sync.OnceValue(func() *forks.Index { return forks.Find(source) }),
	}
	for _, object := range source.Info.Uses {
		unit.Recovers = unit.Recovers || object == types.Universe.Lookup("recover")
	}
	return unit
}

// Forks lists the conditions of the student's and the level's code.
func (u *Unit) Forks() []protocol.Fork {
	var all []protocol.Fork
	for _, pos := range u.forks().Positions {
		at := u.source.Position(pos)
		all = append(all, protocol.Fork{File: at.Filename, Line: at.Line, Column: at.Column})
	}
	return all
}

// A Form says what a program does besides running and counting its steps.
type Form struct {
	// Checked makes it check every operation and keep track of its lines.
	Checked bool
	// Observed makes it record what protocol.Observation describes.
	Observed bool
	// Holding makes it show the machine what each goroutine holds, to find leaks. It needs Checked.
	Holding bool
	// Watched makes it show the machine its accesses to memory, to find data races.
	Watched bool
	// Apart makes each function a group by itself, so that a call keeps nothing alive after it returns.
	Apart bool
	// Framed leaves each function's variables in yaegi's frames, as Holding and
	// tracing do too. That is slower, but a deep recursion by way of the host takes less stack.
	Framed bool
}

// A Program is core Go, with what it needs from the host.
type Program struct {
	*symbols.Table
	// Source declares the variables and the functions that are not flat.
	Source string
	// Imports are the types and functions that the program takes from the host.
	Imports map[string]reflect.Value
	// Flat has the other functions, which are compiled when they are first called.
	Flat      *flat.Program
	Inits     []string         // the names of the packages' initialisers, in order
	Entry     string           // the name of the function asked for
	Signature *types.Signature // of Entry
	Recorder  *rt.Recorder     // nil unless the form is Observed
	Tracer    *rt.Tracer       // nil unless the unit is traced
	Owners    Owners
}

// An UnsupportedError is a construct that cannot be lowered.
type UnsupportedError struct {
	What string
	Site rt.Site
}

func (e *UnsupportedError) Error() string { return "the judge cannot run " + e.What }

// Lower compiles the function entry of the main package, and all that it reaches.
func (u *Unit) Lower(entry string, form Form) (program *Program, err error) {
	fn := u.prog.Package(u.source.Entry.Types).Func(entry)
	if fn == nil || fn.TypeParams().Len() > 0 {
		return nil, fmt.Errorf("there is no function %s to call", entry)
	}
	var libraries []*types.Package
	for _, lib := range u.source.Libraries {
		libraries = append(libraries, lib.Types)
	}
	table := symbols.New(u.source, u.prog, rt.New(libraries, form.Checked))
	table.Machine.Watch.On = form.Watched
	at := 0 // the site being lowered
	// Both symbols.Unsupported and reflect, for a type that it cannot build, give up by panicking.
	defer func() {
		if failure := recover(); failure != nil {
			program, err = nil, &UnsupportedError{fmt.Sprint(failure), table.Machine.Sites[at]}
		}
	}()
	program = &Program{Table: table, Entry: table.Function(fn).Name, Signature: fn.Signature, Owners: ownersOf(u.source, fn)}
	roots := []*ssa.Function{fn}
	for _, pkg := range slices.Concat(u.source.Libraries, u.source.Packages) {
		if u.source.Find(pkg.Types) == nil && len(pkg.Info.InitOrder) == 0 {
			continue // as most libraries are
		}
		init := u.prog.Package(pkg.Types).Func("init")
		roots, program.Inits = append(roots, init), append(program.Inits, table.Function(init).Name)
	}
	options := build.Options{Order: u.order, Recovers: u.Recovers, KeepReads: form.Checked || form.Observed || form.Watched}
	if form.Observed {
		program.Recorder = rt.NewRecorder(len(u.forks().Positions))
	}
	if u.marks != nil {
		u.startTracer(program)
	}
	passes := u.passes(form, program)
	framed := form.Framed || form.Holding || u.marks != nil
	var funcs []*build.Func
	for i := 0; i < len(table.Funcs); i++ { // building one function names others
		if u.marks != nil {
			u.marks.Of(table.Funcs[i])
		}
		f := build.Function(table.Funcs[i], table, options, &at)
		f.Flat = !framed && flat.Suits(f)
		for _, run := range passes {
			run(f)
		}
		funcs = append(funcs, f)
	}
	program.print(funcs, roots, form.Apart)
	return program, nil
}

// print writes the source. roots are the functions that the engine calls.
func (p *Program) print(funcs []*build.Func, roots []*ssa.Function, apart bool) {
	printer := tree.NewPrinter(p.TypeString)
	var framed string
	p.Flat, framed = flat.New(p.Table, funcs, roots, printer, apart)
	p.Source = "package main\n\nimport . " + strconv.Quote(HostPath) + "\n\n" + printer.Vars(p.Vars) + framed
	p.Imports = p.Table.Imports(printer)
}

// passes lists the passes of a form, in the order in which they run.
func (u *Unit) passes(form Form, program *Program) []pass.Pass {
	recorder := program.Recorder
	all := []pass.Pass{pass.Depth, pass.Steps, pass.Shifts}
	if u.marks != nil {
		all = slices.Insert(all, 0, pass.Trace(u.marks, program.Tracer))
	}
	if form.Observed {
		for _, p := range []pass.Pass{
			pass.Branches(u.forks(), recorder), pass.Comparisons(u.forks(), recorder), pass.Overflow(recorder), pass.Rounding(recorder),
		} {
			all = append(all, pass.OutsideLibraries(p))
		}
	}
	if form.Holding {
		all = append(all, pass.Holds(program.Owners.inDriver))
	}
	if form.Checked {
		all = append(all, pass.Checks, pass.Lines)
	}
	if form.Watched {
		all = append(all, pass.Races(access.NewIndex(u.source), program.Table))
	}
	return all
}
