package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

const (
	givenFile = "api.go"
	// expected starts the name of a declaration that is only there to be
	// compared with the solution's. No identifier can collide with it.
	expected = "expected "
)

// addGiven adds the level's declarations as one more file.
func (c *checker) addGiven() {
	if c.src.Given == "" && c.src.Wanted == "" {
		return
	}
	declared := map[string]bool{}
	for _, file := range c.Files {
		for _, decl := range stdlib.Declarations(file) {
			declared[decl.Name] = declared[decl.Name] || !decl.Method
		}
	}
	given := c.parse(protocol.File{Name: givenFile, Text: c.src.Given + "\n" + c.src.Wanted, Trusted: true})
	given.Name.Name = c.Name()
	given.Decls = slices.DeleteFunc(given.Decls, func(decl ast.Decl) bool { return !giveWay(decl, declared) })
	c.Files = append(c.Files, given)
}

// giveWay renames what the solution declares too, or must declare. It reports
// whether the declaration is still needed.
func giveWay(decl ast.Decl, declared map[string]bool) bool {
	rename := func(name *ast.Ident, always bool) {
		if always || declared[name.Name] {
			name.Name = expected + name.Name
		}
	}
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv != nil {
			receiver := stdlib.Declarations(&ast.File{Decls: []ast.Decl{decl}})[0].Name
			return decl.Body != nil && !declared[receiver]
		}
		rename(decl.Name, decl.Body == nil)
		return true
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				rename(spec.Name, false)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					rename(name, false)
				}
			}
		}
	}
	return true
}

// checkWanted compares the solution's declarations with those expected. What
// it finds explains any error in the level's own files, and so replaces it.
func (c *checker) checkWanted() {
	others := c.problems
	c.problems = nil
	scope := c.Types.Scope()
	for _, name := range scope.Names() {
		plain, ok := strings.CutPrefix(name, expected)
		if !ok {
			continue
		}
		switch want, got := scope.Lookup(name), scope.Lookup(plain); want.(type) {
		case *types.TypeName:
			if _, isType := got.(*types.TypeName); !isType || !types.IdenticalIgnoreTags(got.Type().Underlying(), want.Type().Underlying()) {
				c.errorf(got.Pos(), "%s differs from the type that this level gives; delete yours, or make it\n\ttype %s %s",
					plain, plain, c.typeString(want.Type().Underlying()))
			}
		case *types.Func:
			if c.isWanted(want) {
				c.compareFunc(plain, want, got)
			}
		}
	}
	if c.problems == nil {
		c.problems = others
	}
}

// isWanted tells a function that the solution must define from a given one that it replaces.
func (c *checker) isWanted(fn types.Object) bool {
	return slices.ContainsFunc(c.Files[len(c.Files)-1].Decls, func(decl ast.Decl) bool {
		given, ok := decl.(*ast.FuncDecl)
		return ok && given.Name.Name == fn.Name() && given.Body == nil
	})
}

func (c *checker) compareFunc(name string, want, got types.Object) {
	signature := "func " + name + strings.TrimPrefix(c.typeString(want.Type()), "func")
	if got == nil {
		if near := c.nearestFunc(name); near != nil {
			c.errorf(near.Pos(), "missing function %s: is %s a misspelling? The level expects\n\t%s", name, near.Name(), signature)
		} else if name == "main" {
			c.errorf(token.NoPos, "missing function main: a program starts at\n\t%s", signature)
		} else {
			c.errorf(token.NoPos, "missing function %s: the level expects\n\t%s", name, signature)
		}
		return
	}
	if _, isFunc := got.(*types.Func); !isFunc || !types.Identical(got.Type(), want.Type()) {
		c.errorf(got.Pos(), "wrong signature for %s: the level expects\n\t%s", name, signature)
	}
}

func (c *checker) nearestFunc(name string) types.Object {
	scope := c.Types.Scope()
	candidates := slices.DeleteFunc(scope.Names(), func(candidate string) bool {
		fn, isFunc := scope.Lookup(candidate).(*types.Func)
		return !isFunc || !c.untrusted[c.Fset.File(fn.Pos())]
	})
	near, _ := suggest.Nearest(name, candidates)
	return scope.Lookup(near)
}

func (c *checker) typeString(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == c.Types {
			return ""
		}
		return pkg.Name()
	})
}
