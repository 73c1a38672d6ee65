package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file keeps a solution from interfering with the level's tests, with which it shares a package.

// hiddenSuffix makes a name that no source can write. A trace shows the name without it.
const hiddenSuffix = "#"

func (c *checker) isStudents(pos token.Pos) bool { return c.untrusted[c.Fset.File(pos)] }

// shares reports whether the tests and the solution may have a name in common.
func (c *checker) shares(name string) bool {
	if c.src.Tests.ShareAll {
		if i, found := slices.BinarySearch(c.TestList.Shared, name); !found {
			c.TestList.Shared = slices.Insert(c.TestList.Shared, i, name)
		}
	}
	return c.src.Tests.ShareAll || slices.Contains(c.src.Tests.Shared, name)
}

// hideRedeclared renames the student's own len, max and the like, where the level's
// files would use them for Go's. It reports whether the package must be checked again.
func (c *checker) hideRedeclared() bool {
	if !c.guarded {
		return false
	}
	hidden := map[types.Object]bool{}
	for _, name := range types.Universe.Names() {
		if object := c.Types.Scope().Lookup(name); object != nil && c.isStudents(object.Pos()) && c.levelMentions(object) && !c.levelDeclares(name) && !c.shares(name) {
			hidden[object] = true
		}
	}
	if len(hidden) == 0 || c.inUntrusted(c.problems) {
		return false
	}
	for _, idents := range []map[*ast.Ident]types.Object{c.info.Defs, c.info.Uses} {
		for ident, object := range idents {
			if !hidden[object] {
				continue
			}
			delete(idents, ident)
			delete(c.info.Instances, ident)
			if c.isStudents(ident.Pos()) {
				ident.Name += hiddenSuffix
			}
		}
	}
	return true
}

func (c *checker) levelMentions(object types.Object) bool {
	for ident, used := range c.info.Uses {
		if used == object && !c.isStudents(ident.Pos()) {
			return true
		}
	}
	return false
}

// levelDeclares reports whether the level's files have a function of their own by a name.
func (c *checker) levelDeclares(name string) bool {
	for _, file := range c.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Name.Name == name && !c.isStudents(fn.Pos()) {
				return true
			}
		}
	}
	return false
}

// checkGuarded refuses what would let a solution read or change a test's cases,
// or end a goroutine of the test's before it has checked an answer.
func (c *checker) checkGuarded() {
	if !c.guarded {
		return
	}
	for ident, object := range c.info.Uses {
		pkg := object.Pkg()
		if pkg == nil || object.Parent() != pkg.Scope() || !c.isStudents(ident.Pos()) {
			continue
		}
		switch name := pkg.Path() + "." + object.Name(); {
		case pkg == c.Types:
			// Older tests declare their own min or max, where a solution means Go's.
			_, isFunc := object.(*types.Func)
			if c.inLevelsTests(object.Pos()) && (!isFunc || types.Universe.Lookup(object.Name()) == nil) && !c.shares(object.Name()) {
				c.errorf(ident.Pos(), "%s belongs to the tests, so a solution cannot use it", object.Name())
			}
		case pkg.Path() == "testing" || pkg.Path() == "testing/synctest":
			if !c.shares(pkg.Path()) {
				c.errorf(ident.Pos(), "package %s is for tests, so a solution cannot use it; move this to a file whose name ends in _test.go", pkg.Path())
			}
		case name == "runtime.Goexit" && !c.shares(name):
			c.errorf(ident.Pos(), "a solution cannot use %s, which could end a test; return from the goroutine's function instead", name)
		}
	}
}

func (c *checker) inLevelsTests(pos token.Pos) bool {
	return !c.isStudents(pos) && strings.HasSuffix(c.Fset.File(pos).Name(), "_test.go")
}
