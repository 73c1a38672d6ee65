package reach

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// isIdle reports whether a statement plainly does nothing: it throws away what
// it works out, and on the way it cannot change a variable, wait or panic.
func (g *Graph) isIdle(statement ast.Stmt) bool {
	switch n := statement.(type) {
	case *ast.ExprStmt, *ast.GoStmt, *ast.DeferStmt:
	case *ast.AssignStmt:
		if slices.ContainsFunc(n.Lhs, func(place ast.Expr) bool { return types.ExprString(place) != "_" }) {
			return false
		}
	default:
		return false
	}
	seen := map[ast.Node]bool{statement: true}
	for pending := []ast.Node{statement}; len(pending) > 0; pending = pending[1:] {
		for n := range ast.Preorder(pending[0]) {
			if callee := g.callee(n); callee == nil && g.mayAct(n, pending[0]) {
				return false
			} else if callee != nil && !seen[callee] {
				seen[callee], pending = true, append(pending, callee)
			}
		}
	}
	return true
}

// callee returns the function of the package's that n calls by name, if it does.
func (g *Graph) callee(n ast.Node) *ast.FuncDecl {
	if call, ok := n.(*ast.CallExpr); ok {
		name, _ := call.Fun.(*ast.Ident)
		return g.functions[g.info.Uses[name]]
	}
	return nil
}

// mayAct reports whether n, apart from its parts, may do something that shows outside scope.
func (g *Graph) mayAct(n, scope ast.Node) bool {
	isOutside := func(place ast.Expr) bool {
		name, _ := place.(*ast.Ident)
		if name == nil {
			return place != nil
		}
		object := g.info.Uses[name]
		return object != nil && (object.Pos() < scope.Pos() || object.Pos() >= scope.End())
	}
	switch n := n.(type) {
	case *ast.SendStmt, *ast.SelectStmt, *ast.SelectorExpr, *ast.StarExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.TypeAssertExpr, *ast.CompositeLit:
		return true
	case *ast.UnaryExpr:
		return n.Op == token.ARROW
	case *ast.BinaryExpr:
		return g.mayPanic(n.Op, n.Y)
	case *ast.IncDecStmt:
		return isOutside(n.X)
	case *ast.AssignStmt:
		return slices.ContainsFunc(n.Lhs, isOutside) || g.mayPanic(n.Tok, n.Rhs[0])
	case *ast.RangeStmt:
		switch g.info.TypeOf(n.X).Underlying().(type) {
		case *types.Basic, *types.Slice, *types.Map:
			return isOutside(n.Key) || isOutside(n.Value)
		}
		return true
	case *ast.CallExpr:
		_, isLiteral := n.Fun.(*ast.FuncLit)
		fn := g.info.Types[n.Fun]
		isMeasure := fn.IsBuiltin() && slices.Contains([]string{"len", "cap", "min", "max"}, types.ExprString(n.Fun))
		_, toBasic := fn.Type.(*types.Basic)
		return !isLiteral && !isMeasure && (!fn.IsType() || !toBasic)
	}
	return false
}

func (g *Graph) mayPanic(op token.Token, right ast.Expr) bool {
	switch op {
	case token.QUO, token.REM, token.SHL, token.SHR, token.QUO_ASSIGN, token.REM_ASSIGN, token.SHL_ASSIGN, token.SHR_ASSIGN:
		return g.info.Types[right].Value == nil
	}
	return false
}
