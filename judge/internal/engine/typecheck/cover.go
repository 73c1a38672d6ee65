package typecheck

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// coverImport is the name under which a counted file imports testing. No source can write it.
const coverImport = "testing" + hiddenSuffix

// A counter puts a call before each run of statements that can only be entered
// at its start. Go counts statements, which only the syntax still has.
type counter struct{ blocks, statements int }

// countStatements makes the files of pkg that are not tests count what runs, and
// returns the number of their statements. sources are what pkg.Files were parsed from.
func countStatements(pkg *Package, sources []protocol.File) int {
	var c counter
	for i, source := range sources {
		before := c.blocks
		if !source.IsTest() {
			ast.Inspect(pkg.Files[i], c.visit)
		}
		if file := pkg.Files[i]; c.blocks > before {
			spec := &ast.ImportSpec{Name: ast.NewIdent(coverImport), Path: &ast.BasicLit{Kind: token.STRING, Value: `"testing"`}}
			file.Imports = append(file.Imports, spec)
			file.Decls = slices.Insert(file.Decls, 0, ast.Decl(&ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{spec}}))
		}
	}
	return c.statements
}

func (c *counter) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Name.Name != "_"
	case *ast.BlockStmt:
		node.List = c.count(node.List)
	case *ast.CaseClause:
		node.Body = c.count(node.Body)
	case *ast.CommClause:
		node.Body = c.count(node.Body)
	case *ast.IfStmt:
		if next, ok := node.Else.(*ast.IfStmt); ok {
			node.Else = &ast.BlockStmt{Lbrace: next.Pos(), List: []ast.Stmt{next}, Rbrace: next.End() - 1}
		}
	}
	return true
}

func (c *counter) count(list []ast.Stmt) (counted []ast.Stmt) {
	for len(list) > 0 {
		switch list[0].(type) {
		case *ast.CaseClause, *ast.CommClause:
			return list
		}
		n := 1
		for n < len(list) && goesStraightOn(list[n-1]) && !isLabelled(list[n]) {
			n++
		}
		counted = append(append(counted, c.call(n)), list[:n]...)
		list = list[n:]
	}
	return counted
}

func (c *counter) call(statements int) ast.Stmt {
	number := func(n int) ast.Expr { return &ast.BasicLit{Kind: token.INT, Value: strconv.Itoa(n)} }
	c.blocks++
	c.statements += statements
	return &ast.ExprStmt{X: &ast.CallExpr{
		Fun:  &ast.SelectorExpr{X: ast.NewIdent(coverImport), Sel: ast.NewIdent("DriverCover")},
		Args: []ast.Expr{number(c.blocks), number(statements)},
	}}
}

func isLabelled(s ast.Stmt) bool {
	_, ok := s.(*ast.LabeledStmt)
	return ok
}

// goesStraightOn reports whether the next statement counts as run whenever s does.
func goesStraightOn(s ast.Stmt) bool {
	straight := true
	ast.Inspect(s, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt, *ast.BranchStmt, *ast.LabeledStmt:
			straight = false
		case *ast.CallExpr:
			if callee, ok := node.Fun.(*ast.Ident); ok && callee.Name == "panic" {
				straight = false
			}
		}
		return straight
	})
	return straight
}
