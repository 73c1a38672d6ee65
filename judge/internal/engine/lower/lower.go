// Package lower compiles SSA to core Go, the small subset of Go that yaegi gets
// right. docs/core.md defines that subset, and says why the rest is kept out.
//
// The work goes through the packages below this one:
//
//	build    turns each function's SSA into a tree
//	pass     adds steps, checks and the like to the tree
//	tree     defines the tree, and prints it
//	symbols  names what the functions share, and links it to the host
package lower

import (
	"fmt"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/pass"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// HostPath is the import path under which a Program expects its Imports.
const HostPath = "host"

// A Unit is a checked package in SSA form.
type Unit struct {
	source *typecheck.Package
	main   *ssa.Package
	order  build.Order
	// Recovers says that the source mentions recover. Such a program can go on
	// after a panic, so only its checked form will do.
	Recovers bool
}

// Build converts a package and its libraries to SSA.
func Build(source *typecheck.Package) *Unit {
	prog := ssa.NewProgram(source.Fset, ssa.InstantiateGenerics|ssa.BareInits|ssa.BuildSerially)
	libraryInfo := *source.Info
	libraryInfo.InitOrder = nil // that is the main package's
	for _, lib := range source.Libraries {
		prog.CreatePackage(lib.Types, lib.Files, &libraryInfo, true)
	}
	unit := &Unit{source: source, main: prog.CreatePackage(source.Types, source.Files, source.Info, false)}
	prog.Build()
	unit.order = build.FindOrder(source.Files, source.Info)
	for _, object := range source.Info.Uses {
		unit.Recovers = unit.Recovers || object == types.Universe.Lookup("recover")
	}
	return unit
}

// A Form says what a program does besides running and counting its steps.
type Form struct {
	// Checked makes it check every operation and keep track of its lines.
	Checked bool
}

// A Program is core Go, with what it needs from the host.
type Program struct {
	*symbols.Table
	Source string
	// Init and Entry name the package's initialiser and the function asked for.
	Init, Entry string
	Signature   *types.Signature // of Entry
}

// An UnsupportedError is a construct that cannot be lowered.
type UnsupportedError struct {
	What string
	Site rt.Site
}

func (e *UnsupportedError) Error() string { return "the judge cannot run " + e.What }

// Lower compiles the package-level function entry, and all that it reaches.
func (u *Unit) Lower(entry string, form Form) (program *Program, err error) {
	fn := u.main.Func(entry)
	if fn == nil || fn.TypeParams().Len() > 0 {
		return nil, fmt.Errorf("there is no function %s to call", entry)
	}
	var libraries []*types.Package
	for _, lib := range u.source.Libraries {
		libraries = append(libraries, lib.Types)
	}
	table := symbols.New(u.source, u.main.Prog, rt.New(libraries, form.Checked))
	at := 0 // the site being lowered
	// Both symbols.Unsupported and reflect, for a type that it cannot build, give up by panicking.
	defer func() {
		if failure := recover(); failure != nil {
			program, err = nil, &UnsupportedError{fmt.Sprint(failure), table.Machine.Sites[at]}
		}
	}()
	program = &Program{Table: table, Init: table.Function(u.main.Func("init")).Name, Entry: table.Function(fn).Name, Signature: fn.Signature}
	options := build.Options{Order: u.order, Recovers: u.Recovers, KeepReads: form.Checked}
	passes := passes(form)
	file := &tree.File{Import: HostPath}
	for i := 0; i < len(table.Funcs); i++ { // building one function names others
		f := build.Function(table.Funcs[i], table, options, &at)
		for _, run := range passes {
			run(f)
		}
		file.Funcs = append(file.Funcs, f.Func)
	}
	file.Vars = table.Vars
	program.Source = tree.Print(file, table.TypeString)
	return program, nil
}

// passes lists the passes of a form, in the order in which they run.
func passes(form Form) []pass.Pass {
	all := []pass.Pass{pass.Depth, pass.Steps, pass.Shifts}
	if form.Checked {
		all = append(all, pass.Checks, pass.Lines)
	}
	return all
}
