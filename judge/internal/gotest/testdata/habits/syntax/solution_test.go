package syntax

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"strings"
)

type depth int

var deepest depth

func (d depth) Visit(ast.Node) ast.Visitor {
	deepest = max(deepest, d)
	return d + 1
}

func Example() {
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "solution.go", nil, parser.ParseComments)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			fmt.Print(fset.Position(node.Pos()), " ", node.Fun.(*ast.Ident).Obj.Decl.(*ast.FuncDecl).Doc.Text())
		case ast.Stmt:
			fmt.Printf("%T\n", node)
		}
		return true
	})
	ast.Walk(depth(0), file)
	packages, _ := parser.ParseDir(fset, ".", func(info fs.FileInfo) bool { return !strings.Contains(info.Name(), "_test") }, 0)
	_, malformed := parser.ParseFile(fset, "x.go", []byte("package 1"), 0)
	_, missing := parser.ParseFile(fset, "nowhere.go", nil, 0)
	fmt.Println(deepest, len(packages["syntax"].Files), malformed, missing != nil)
	// Output:
	// *ast.BlockStmt
	// *ast.IfStmt
	// *ast.BlockStmt
	// *ast.ReturnStmt
	// solution.go:6:14 Count calls itself.
	// *ast.ReturnStmt
	// 10 1 x.go:1:9: expected 'IDENT', found 1 true
}
