package slip

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// truthiness finds a condition that is not a bool.
func truthiness(s *study) []fix {
	var outermost ast.Expr
	if s.says("non-boolean condition") {
		outermost, _ = s.culprit()
	}
	for _, node := range s.path(s.offset) {
		binary, _ := node.(*ast.BinaryExpr)
		unary, _ := node.(*ast.UnaryExpr)
		if binary != nil && (binary.Op == token.LAND || binary.Op == token.LOR) || unary != nil && unary.Op == token.NOT {
			outermost = node.(ast.Expr)
		} else if _, ok := node.(ast.Stmt); ok {
			break
		}
	}
	if outermost == nil || s.condition(outermost, true) == s.source(outermost) {
		return nil
	}
	why, fixed := "A condition must be true or false. Nothing else counts as either, so compare the value.", s.condition(outermost, true)
	if strings.ReplaceAll(fixed, "()", "") == strings.ReplaceAll(s.source(outermost), "()", "") {
		why = needsCall
	}
	return change(why, s.replace(outermost, fixed))
}

// condition writes the bool that says whether Python takes a value for true, or for false.
func (s *study) condition(e ast.Expr, truth bool) string {
	text, t := s.source(e), s.typeOf(e)
	switch e := e.(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT && t == nil {
			return s.condition(e.X, !truth)
		}
	case *ast.ParenExpr:
		if t == nil {
			text = "(" + s.condition(e.X, true) + ")"
		}
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			return s.condition(e.X, true) + " " + e.Op.String() + " " + s.condition(e.Y, true)
		}
	}
	comparison := " != "
	if !truth {
		comparison = " == "
	}
	switch {
	case (isList(t) || isDict(t)) && truth:
		return "len(" + text + ") > 0"
	case isList(t) || isDict(t):
		return "len(" + text + ") == 0"
	case has[*types.Signature](t):
		text += "()"
	case t != nil && !isBool(t):
		return text + comparison + enclosedLiteral(s.zero(t))
	}
	if !truth {
		return "!" + text
	}
	return text
}

// singleOperator finds & or | between conditions.
func singleOperator(s *study) []fix {
	var edits []edit
	line := s.here()
	for i, w := range line {
		if w.is("& |") && line.at(i-1).endsOperand() {
			edits = append(edits, w.replace(w.text+w.text))
		}
	}
	if edits == nil {
		return nil
	}
	return guess("Between conditions, and is && and or is ||. A single & or | works on the bits of numbers.", edits...)
}
