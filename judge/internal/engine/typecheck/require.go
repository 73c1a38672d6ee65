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
	graph := reach.New(c.Types, c.Info, c.Files, c.isStudents, func(pos token.Pos, holds bool) bool {
		at := c.Position(pos)
		return slices.Contains(c.src.Settled, protocol.Settled{Fork: protocol.Fork{File: at.Filename, Line: at.Line, Column: at.Column}, Holds: holds})
	})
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
		what, lack := "the use of "+name, "no code that runs uses it"
		met := slices.ContainsFunc(live.Used, func(used types.Object) bool { return c.isNamed(used, name) })
		switch name {
		case protocol.Recursion:
			what, lack, met = "recursion", "no function that runs calls itself", live.Recurses
		case protocol.Goroutine:
			what, lack, met = "a goroutine", "no code that runs starts one", live.StartsGoroutine
		default:
			if !met && isOwnName(name) && !c.declares(name) {
				lack = "your code has no function of exactly that name"
			}
		}
		if len(c.src.Settled) > 0 {
			lack = "none of the level's inputs leads to that part of your code"
		}
		if !met {
			c.errorf(place, "this level requires %s, but %s", what, lack)
		}
	}
}

// isOwnName reports whether a required name can only be that of a function of the solution's.
func isOwnName(name string) bool {
	return token.IsIdentifier(name) && types.Universe.Lookup(name) == nil && !stdlib.IsOffered(name)
}

func (c *checker) declares(name string) bool {
	for _, object := range c.Info.Defs {
		if object != nil && c.isNamed(object, name) {
			return true
		}
	}
	return false
}

// isNamed reports whether name is that of a built-in, of a function of the
// solution's, of a library's declaration, or of that declaration's package.
func (c *checker) isNamed(object types.Object, name string) bool {
	switch pkg := object.Pkg(); {
	case pkg == nil:
		return object.Parent() == types.Universe && object.Name() == name
	case pkg == c.Types && object.Name() == name:
		_, isFunc := object.Type().Underlying().(*types.Signature)
		_, isType := object.(*types.TypeName)
		return isFunc && !isType && object.Parent() != nil && isOwnName(name)
	case pkg == c.Types, object.Parent() != pkg.Scope():
		return false
	default:
		return name == pkg.Path() || name == pkg.Name()+"."+object.Name() || name == pkg.Path()+"."+object.Name()
	}
}
