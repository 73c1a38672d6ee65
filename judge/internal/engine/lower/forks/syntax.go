package forks

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// syntax holds the parts of the source that go/ssa may turn into a branch, each
// under a position that go/ssa gives to its instructions.
type syntax struct {
	info       *types.Info
	conditions []ast.Expr                    // with no && or || at the top, even under a !
	rights     map[token.Pos]ast.Expr        // the right side of each && and ||
	cases      map[token.Pos]ast.Expr        // by their start
	clauses    map[token.Pos]*ast.CaseClause // by their keyword
	ranges     map[token.Pos]*ast.RangeStmt  // by their for
	operators  map[token.Pos]bool
}

func readSyntax(files []*ast.File, info *types.Info) *syntax {
	s := &syntax{
		info: info, rights: map[token.Pos]ast.Expr{}, cases: map[token.Pos]ast.Expr{},
		clauses: map[token.Pos]*ast.CaseClause{}, ranges: map[token.Pos]*ast.RangeStmt{}, operators: map[token.Pos]bool{},
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			s.read(node)
		}
	}
	return s
}

func (s *syntax) read(node ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		s.addCondition(node.Cond)
	case *ast.ForStmt:
		s.addCondition(node.Cond)
	case *ast.RangeStmt:
		s.ranges[node.For] = node
	case *ast.SwitchStmt:
		for _, clause := range node.Body.List {
			for _, e := range clause.(*ast.CaseClause).List {
				if node.Tag == nil {
					s.addCondition(e)
				}
			}
		}
	case *ast.CaseClause:
		s.clauses[node.Case] = node
		for _, e := range node.List {
			s.cases[e.Pos()], s.operators[e.Pos()] = e, true
		}
	case *ast.BinaryExpr:
		if s.operators[node.OpPos] = true; isLogical(node) {
			s.addCondition(node.X)
			if s.addCondition(node.Y) {
				s.rights[node.OpPos] = ast.Unparen(node.Y)
			}
		}
	case *ast.IndexExpr:
		s.operators[node.Lbrack] = true
	case *ast.SliceExpr:
		s.operators[node.Lbrack] = true
	}
}

// addCondition reports whether e is a condition of its own. A constant is not,
// and neither is && or ||, whose sides are.
func (s *syntax) addCondition(e ast.Expr) bool {
	if e == nil || s.info.Types[e].Value != nil {
		return false
	}
	if inner, _ := withoutNots(e); isLogical(inner) {
		return false
	}
	s.conditions = append(s.conditions, ast.Unparen(e))
	return true
}

func isLogical(e ast.Expr) bool {
	binary, ok := e.(*ast.BinaryExpr)
	return ok && (binary.Op == token.LAND || binary.Op == token.LOR)
}

// withoutNots returns what go/ssa tests in place of e, and whether that is its opposite.
func withoutNots(e ast.Expr) (inner ast.Expr, opposite bool) {
	for {
		e = ast.Unparen(e)
		not, ok := e.(*ast.UnaryExpr)
		if !ok || not.Op != token.NOT {
			return e, opposite
		}
		e, opposite = not.X, !opposite
	}
}

// conditionAt returns the innermost condition around pos, or nil if fn has none there.
func (s *syntax) conditionAt(fn *ssa.Function, pos token.Pos) (found ast.Expr) {
	for _, e := range s.conditions {
		if e.Pos() <= pos && pos < e.End() && (found == nil || e.End()-e.Pos() < found.End()-found.Pos()) {
			found = e
		}
	}
	if found != nil && fn.Syntax() != nil && found.Pos() < fn.Syntax().Pos() {
		return nil // the function is a literal within that condition
	}
	return found
}

// typeCase returns the type in a type switch's case that an assertion tests.
func (s *syntax) typeCase(assert *ssa.TypeAssert) ast.Node {
	if clause := s.clauses[assert.Pos()]; clause != nil {
		for _, e := range clause.List {
			if types.Identical(s.info.TypeOf(e), assert.AssertedType) {
				return e
			}
		}
	}
	return nil
}
