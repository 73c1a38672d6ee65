package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/typecheck/reach"
)

// checkRequired finds what the level requires and the code that can run does not use.
func (c *checker) checkRequired() {
	if len(c.src.Require) == 0 || !slices.ContainsFunc(c.Files, func(file *ast.File) bool { return c.isStudents(file.Package) }) {
		return
	}
	graph := reach.New(c.Types, c.Info, c.Files, c.isStudents)
	var place token.Pos
	for _, name := range c.Types.Scope().Names() {
		if plain, ok := strings.CutPrefix(name, expected); ok && c.isWanted(c.Types.Scope().Lookup(name)) {
			wanted := c.Types.Scope().Lookup(plain)
			graph.AddRoot(wanted)
			place = wanted.Pos()
		}
	}
	live := graph.Live()
	for _, name := range c.src.Require {
		switch {
		case name == protocol.Recursion && live.Recurses, name == protocol.Goroutine && live.StartsGoroutine:
		case name == protocol.Recursion:
			c.errorf(place, "this level requires recursion, but no function that runs calls itself")
		case name == protocol.Goroutine:
			c.errorf(place, "this level requires a goroutine, but no code that runs starts one")
		case !slices.ContainsFunc(live.Used, func(used types.Object) bool { return c.isNamed(used, name) }):
			c.errorf(place, "this level requires the use of %s, but no code that runs uses it", name)
		}
	}
}

// isNamed reports whether name is that of a built-in, of a function of the
// solution's, of a library's declaration, or of that declaration's package.
func (c *checker) isNamed(object types.Object, name string) bool {
	switch pkg := object.Pkg(); {
	case pkg == nil:
		return object.Parent() == types.Universe && object.Name() == name
	case object.Parent() != pkg.Scope():
		return false
	case pkg == c.Types:
		_, isFunc := object.(*types.Func)
		return isFunc && object.Name() == name && types.Universe.Lookup(name) == nil && !stdlib.IsOffered(name)
	default:
		return name == pkg.Path() || name == pkg.Name()+"."+object.Name() || name == pkg.Path()+"."+object.Name()
	}
}
