package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// This file has the slips in reaching a value: through a pointer, from a channel or by a call.

// indirectValue finds what only leads to a value, and is used as that value.
func indirectValue(s *study) (fixes []fix) {
	var operands []ast.Expr
	for _, node := range s.path(s.offset) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			operands = append(operands, node.X, node.Y)
		case *ast.IncDecStmt:
			operands = append(operands, node.X)
		case *ast.AssignStmt:
			if node.Tok != token.DEFINE {
				operands = append(operands, slices.Concat(node.Lhs, node.Rhs)...)
			}
		case *ast.IndexExpr:
			operands = append(operands, node.X)
		case *ast.CallExpr:
			if object := s.lookup(s.source(node.Fun), s.offset); object != nil && object.Pkg() == nil { // min, len, float64 and the like
				operands = append(operands, node.Args...)
			}
		}
	}
	var why string
	var edits []edit
	for _, e := range operands {
		if first, ok := s.firstValue(e).(*ast.Ident); ok && isPlainPointer(s.typeOf(first)) {
			fixes = guess(fmt.Sprintf("%s is a pointer, so %s is one too. To copy the value, use *%[1]s.", first.Name, s.source(e)), insert(s.offsetOf(first.Pos()), "*"))
		}
		if value, reason := s.valueBehind(e); value != "" {
			why, edits = reason, append(edits, s.replace(e, enclosed(value, word{}, s.words.from(s.offsetOf(e.End())).at(0))))
		}
	}
	if edits == nil {
		return nil
	}
	return append(fixes, fix{why: why, edits: edits, guess: !s.says("cannot be ordered")})
}

// valueBehind writes the value that an expression leads to, or "".
func (s *study) valueBehind(e ast.Expr) (value, why string) {
	text, t := s.source(e), s.typeOf(e)
	address, _ := e.(*ast.UnaryExpr)
	signature, _ := underlying[*types.Signature](t)
	switch isAddress := address != nil && address.Op == token.AND; {
	case isAddress && isPlainPointer(s.typeOf(address.X)):
		return "*" + s.source(address.X), fmt.Sprintf("& makes a pointer, and %s is one already. The value that it points to is *%[1]s.", s.source(address.X))
	case isAddress && fields(t) == nil:
		return s.source(address.X), "& makes a pointer, but this place needs the value itself."
	case has[*types.Pointer](t) && fields(t) == nil:
		return "*" + text, fmt.Sprintf("%s is a pointer. The value that it points to is *%[1]s.", text)
	case has[*types.Chan](t):
		return "<-" + text, fmt.Sprintf("%s is a channel. <-%[1]s receives a value from it.", text)
	case signature != nil && signature.Params().Len() == 0:
		return text + "()", needsCall
	}
	return "", ""
}

// needlessStar finds a * before what is not a pointer.
func needlessStar(s *study) []fix {
	star := around[*ast.StarExpr](s, s.offset)
	if star == nil || !s.says("cannot indirect") || s.typeOf(star.X) == nil || isBasicLit(star.X) {
		return nil
	}
	why := s.describe(star.X) + ", not a pointer, so it takes no *."
	if selector, ok := star.X.(*ast.SelectorExpr); ok && has[*types.Pointer](s.typeOf(selector.X)) {
		why += fmt.Sprintf(" The dot follows the pointer %s by itself.", s.source(selector.X))
	}
	return change(why, s.replace(star, s.source(star.X)))
}
