package typecheck

import (
	"bytes"
	"go/ast"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// resolveSnippet imports the packages that a snippet names, and calls each task by its declared name.
func (c *checker) resolveSnippet(file *ast.File) {
	declared := map[string]bool{}
	for _, other := range c.Files {
		for _, decl := range stdlib.Declarations(other) {
			declared[decl.Name] = true
		}
	}
	imports := &ast.GenDecl{Tok: token.IMPORT}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			for _, task := range c.src.Snippet.Tasks {
				if name, ok := node.Fun.(*ast.Ident); ok && name.Name == task.Name {
					name.Name = task.Func
				}
			}
		case *ast.SelectorExpr:
			name, ok := node.X.(*ast.Ident)
			if !ok || declared[name.Name] {
				break
			}
			// An import that turns out to be hidden by a variable does no harm.
			if importPath := c.packageFor(name.Name, node.Sel.Name); importPath != "" {
				spec := &ast.ImportSpec{Name: nameAt(name.Pos(), name.Name), Path: &ast.BasicLit{ValuePos: name.Pos(), Kind: token.STRING, Value: strconv.Quote(importPath)}}
				declared[name.Name], imports.Specs, file.Imports = true, append(imports.Specs, spec), append(file.Imports, spec)
			}
		}
		return true
	})
	file.Decls = slices.Insert(file.Decls, 0, ast.Decl(imports))
}

// packageFor returns the path of the package that name.member means, or nothing.
// That is one which the program imports, or else an offered one that has the member.
func (c *checker) packageFor(name, member string) string {
	for _, file := range c.Files {
		for _, spec := range file.Imports {
			if localName(spec) == name {
				return importPath(spec)
			}
		}
	}
	found := ""
	declares := regexp.MustCompile(`(?m)^(func |type |var |const |\t)` + member + `\b`)
	for _, offered := range stdlib.Offered() {
		if stdlib.Name(offered) != name {
			continue
		}
		has := slices.ContainsFunc(stdlib.Files(offered), func(text []byte) bool { return bytes.Contains(text, []byte(member)) && declares.Match(text) })
		if found == "" || has && path.Dir(offered) != "crypto" {
			found = offered // so math/rand/v2 comes before math/rand, and that before crypto/rand
		}
	}
	return found
}
