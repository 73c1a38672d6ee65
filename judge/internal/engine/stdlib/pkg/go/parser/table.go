// Package parser offers Go's own go/parser, on the files in memory.
package parser

import (
	"go/ast"
	"go/parser"
	"go/token"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only Mode PackageClauseOnly ImportsOnly ParseComments DeclarationErrors SpuriousErrors SkipObjectResolution AllErrors ParseExpr

func table(bind.Runtime) bind.Table {
	const tracing = parser.Trace // which would write to the worker's own output
	return bind.Table{Funcs: map[string]any{
		// They are given a string, as Go's would open a real file in place of nil.
		"parseFile": func(fset *token.FileSet, name, text string, mode parser.Mode) (*ast.File, error) {
			return parser.ParseFile(fset, name, text, mode&^tracing)
		},
		"parseExpr": func(fset *token.FileSet, name, text string, mode parser.Mode) (ast.Expr, error) {
			return parser.ParseExprFrom(fset, name, text, mode&^tracing)
		},
	}}
}
