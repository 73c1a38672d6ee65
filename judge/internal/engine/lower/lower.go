// Package lower compiles SSA to core Go, the small subset of Go that yaegi gets
// right. docs/core.md defines that subset, and says why the rest is kept out.
//
// The generated names tell what they stand for: F a function, t a type, H a
// function of the host's, g a variable, k a constant; and inside a function p a
// parameter, v a free variable, a a variable with an address, r a register and
// B a block.
package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// HostPath is the import path under which a Program expects its Symbols.
const HostPath = "host"

// A Unit is a checked package in SSA form.
type Unit struct {
	source *typecheck.Package
	main   *ssa.Package
	order  order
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
	unit.order = findOrder(source.Files, source.Info)
	for _, object := range source.Info.Uses {
		unit.Recovers = unit.Recovers || object == types.Universe.Lookup("recover")
	}
	return unit
}

// A Program is core Go, with what it needs from the host.
type Program struct {
	Machine *rt.Machine
	Source  string
	// Symbols are the types and functions that Source imports.
	Symbols map[string]reflect.Value
	// Init and Entry name the package's initialiser and the function asked for.
	Init, Entry string
	Signature   *types.Signature // of Entry

	bridge    *host.Bridge
	constants []constant
	variables []variable
	methods   []method
}

// An UnsupportedError is a construct that cannot be lowered.
type UnsupportedError struct {
	What string
	Site rt.Site
}

func (e *UnsupportedError) Error() string { return "the judge cannot run " + e.What }

// A compiler lowers the functions that an entry point reaches.
type compiler struct {
	*Program
	*Unit
	pool
	dispatch
	m     *rt.Machine
	names map[*ssa.Function]string
	queue []*ssa.Function
	sites map[rt.Site]int
	at    int // the site being lowered
}

// Lower compiles the package-level function entry, and all that it reaches.
func (u *Unit) Lower(entry string, checked bool) (program *Program, err error) {
	fn := u.main.Func(entry)
	if fn == nil || fn.TypeParams().Len() > 0 {
		return nil, fmt.Errorf("there is no function %s to call", entry)
	}
	var libraries []*types.Package
	for _, lib := range u.source.Libraries {
		libraries = append(libraries, lib.Types)
	}
	m := rt.New(libraries, checked)
	c := &compiler{
		Program: &Program{Machine: m, bridge: host.New(m), Symbols: map[string]reflect.Value{}, Signature: fn.Signature},
		Unit:    u, m: m, pool: newPool(), dispatch: newDispatch(),
		names: map[*ssa.Function]string{}, sites: map[rt.Site]int{},
	}
	// Both unsupported and reflect, for a type that it cannot build, give up by panicking.
	defer func() {
		if failure := recover(); failure != nil {
			program, err = nil, &UnsupportedError{fmt.Sprint(failure), m.Sites[c.at]}
		}
	}()
	c.Init, c.Entry = c.funcName(u.main.Func("init")), c.funcName(fn)
	var functions strings.Builder
	for i := 0; i < len(c.queue); i++ {
		functions.WriteString(c.function(c.queue[i]))
	}
	c.Source = "package main\n\nimport . \"" + HostPath + "\"\n\nvar fuel, depth, line int\n" + c.declarations.String() + functions.String()
	return c.Program, nil
}

func unsupported(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// funcName returns the name of a function with a body, and sees that it is lowered.
func (c *compiler) funcName(fn *ssa.Function) string {
	if c.names[fn] == "" {
		c.names[fn] = fmt.Sprint("F", len(c.queue))
		c.queue = append(c.queue, fn)
	}
	return c.names[fn]
}

func (c *compiler) typeOf(v ssa.Value) *layout.Type { return c.m.Types.Of(v.Type()) }

// declaration returns the function as the source declares it: the generic
// origin of the outermost function around fn.
func declaration(fn *ssa.Function) *ssa.Function {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	if origin := fn.Origin(); origin != nil {
		return origin
	}
	return fn
}

// isWrapper reports whether go/ssa made fn up, to adapt a method. Like a
// compiler's wrappers, it does not stand between a defer and its recover.
func isWrapper(fn *ssa.Function) bool {
	return declaration(fn).Pkg == nil
}

func (c *compiler) inLibrary(fn *ssa.Function) bool { return declaration(fn).Pkg != c.main }

// site numbers a line of fn.
func (c *compiler) site(fn *ssa.Function, pos token.Pos) int {
	if c.inLibrary(fn) || !pos.IsValid() {
		return 0
	}
	position := c.source.Position(pos)
	site := rt.Site{Func: displayName(fn), File: position.Filename, Line: position.Line}
	if c.sites[site] == 0 {
		c.sites[site] = len(c.m.Sites)
		c.m.Sites = append(c.m.Sites, site)
	}
	return c.sites[site]
}

func displayName(fn *ssa.Function) string {
	outer := declaration(fn)
	name, _, _ := strings.Cut(outer.Name(), "#") // init#1
	if receiver := outer.Signature.Recv(); receiver != nil {
		t := types.Unalias(receiver.Type())
		if pointer, ok := t.(*types.Pointer); ok {
			t = types.Unalias(pointer.Elem())
		}
		name = t.(*types.Named).Obj().Name() + "." + name
	}
	if fn.Parent() != nil && fn.Synthetic == "" {
		name += ".func"
	}
	return name
}
