package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Survey is Check for giving advice. It returns the Program in spite of errors, with
// as many types as could be worked out: none, if a file cannot be parsed.
func Survey(src protocol.Source, wholeLibraries bool) (*Program, []protocol.Diagnostic) {
	c := &checker{src: src, Program: &Program{Fset: token.NewFileSet(), untrusted: map[*token.File]bool{}}, info: types.Info{
		Types:  map[ast.Expr]types.TypeAndValue{},
		Defs:   map[*ast.Ident]types.Object{},
		Uses:   map[*ast.Ident]types.Object{},
		Scopes: map[ast.Node]*types.Scope{},
	}}
	if c.loadPackages(); c.problems == nil {
		c.addGiven()
		if c.checkTypes(wholeLibraries); c.Info != nil {
			c.checkForbidden()
		}
	}
	return c.Program, c.diagnostics()
}

// Wanted returns the function that the source is expected to declare under a name, or nil.
func (p *Package) Wanted(name string) *types.Func {
	fn, _ := p.Types.Scope().Lookup(expected + name).(*types.Func)
	return fn
}
