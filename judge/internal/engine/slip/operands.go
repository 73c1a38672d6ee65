package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// This file has the two sides of an operator or an assignment that differ in type.

// mixedTypes finds an operator whose two sides differ in type.
func mixedTypes(s *study) []fix {
	if binary := around[*ast.BinaryExpr](s, s.offset); binary != nil && binary.Op == token.OR && isDict(s.typeOf(binary.X)) {
		return onlyWords(noMerge)
	}
	if !s.says("mismatched types", "truncated", "cannot convert", "not defined on") {
		return nil
	}
	for _, node := range s.path(s.offset) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			if len(node.Lhs) == 1 && node.Tok != token.DEFINE && s.typeOf(node.Lhs[0]) != nil && s.typeOf(node.Rhs[0]) != nil {
				return s.assign(node)
			}
		case ast.Expr:
			for _, binary := range each[*ast.BinaryExpr](node) {
				_, compiles := s.eval(s.source(binary), s.offsetOf(binary.Pos()))
				if !compiles && s.typeOf(binary.X) != nil && s.typeOf(binary.Y) != nil {
					return s.balance(binary)
				}
			}
		}
	}
	return nil
}

// balance converts the side that loses nothing by it.
func (s *study) balance(binary *ast.BinaryExpr) []fix {
	rank := func(e ast.Expr) int {
		t := s.typeOf(e)
		isLiteral := isBasicLit(e)
		for rank, holds := range []bool{isLiteral && !isNumber(t) && binary.Op != token.ADD || isLiteral && isChar(t), isByte(t), isRune(t), isKind(t, types.Int), isWhole(t), isFloat(t)} {
			if holds {
				return rank
			}
		}
		if isText(t) {
			return 7
		}
		return 6
	}
	lesser, greater := binary.X, binary.Y
	if rank(lesser) > rank(greater) {
		lesser, greater = greater, lesser
	}
	for _, pair := range [][2]ast.Expr{{lesser, greater}, {greater, lesser}} {
		if t := s.typeOf(pair[1]); isKind(s.typeOf(pair[0]), types.UntypedNil) {
			if first := s.firstValue(pair[1]); first != nil && s.pkg.Info.Types[first].Value != nil {
				return change(s.describe(pair[1])+", which is never nil. Compare it with the value that it starts with.", s.replace(pair[0], s.source(first)))
			}
			return change(s.describe(pair[1])+", which is never nil. Compare it with its zero value, or keep a bool that says whether it is set.", s.replace(pair[0], enclosedLiteral(s.zero(t))))
		}
	}
	if isInt(s.typeOf(lesser)) && isText(s.typeOf(greater)) && (word{text: binary.Op.String()}).is("< <= > >= - * / %") {
		if results := s.function(s.offset).results; slices.ContainsFunc(results, isError) {
			return change(s.describe(greater)+", not a number.", s.replace(greater, "int("+s.source(greater)+")"))
		}
		return onlyWords(fmt.Sprintf("%s, not a number. Its length is len(%s), and strconv.Atoi(%[2]s) reads a number from it.", s.describe(greater), s.source(greater)))
	}
	if isInt(s.typeOf(lesser)) && isList(s.typeOf(greater)) {
		why := fmt.Sprintf("%s is a whole slice. Its length is len(%[1]s), and one element is %[1]s[i].", s.source(greater))
		if loop := around[*ast.ForStmt](s, s.offset); loop != nil && loop.Cond == binary {
			return change(why, s.replace(greater, "len("+s.source(greater)+")"))
		}
		return onlyWords(why)
	}
	needs := strings.Replace(s.describe(greater), "This is", "the other side is", 1)
	return append(s.convert(lesser, s.typeOf(greater), needs), s.convert(greater, s.typeOf(lesser), s.describe(lesser))...)
}

// mixedCase finds a case that is not of the type of its switch.
func mixedCase(s *study) []fix {
	e, parent := s.culprit()
	statement := around[*ast.SwitchStmt](s, s.offset)
	if _, isCase := parent.(*ast.CaseClause); !isCase || e == nil || statement == nil || statement.Tag == nil || s.typeOf(statement.Tag) == nil {
		return nil
	}
	if isBool(s.typeOf(e)) {
		return guess("A switch whose cases are conditions has nothing before its {.", edit{s.offsetOf(statement.Tag.Pos()), s.offsetOf(statement.Body.Pos()), ""})
	}
	return s.convert(e, s.typeOf(statement.Tag), s.describe(statement.Tag))
}

// mixedArguments finds min or max of an int and a float64.
func mixedArguments(s *study) (fixes []fix) {
	call := around[*ast.CallExpr](s, s.offset)
	for _, node := range s.path(s.offset) {
		if outer, ok := node.(*ast.CallExpr); ok && (word{text: s.source(outer.Fun)}).is("min max") {
			call = outer
		}
	}
	if call == nil || !s.says("(previous argument)") {
		return nil
	}
	for _, arg := range call.Args {
		if !isFloat(s.typeOf(arg)) {
			fixes = append(fixes, s.convert(arg, types.Typ[types.Float64], "the arguments must all be of one type")...)
		}
	}
	return fixes
}

func isBasicLit(e ast.Expr) bool {
	_, ok := e.(*ast.BasicLit)
	return ok
}

// enclosedLiteral lets a struct literal stand in the condition of an if.
func enclosedLiteral(text string) string {
	if strings.HasSuffix(text, "}") {
		return "(" + text + ")"
	}
	return text
}

// assign fixes a value that does not suit the variable which it is stored in or added to.
func (s *study) assign(statement *ast.AssignStmt) (fixes []fix) {
	left, right := statement.Lhs[0], statement.Rhs[0]
	to, from, name := s.typeOf(left), s.typeOf(right), s.source(left)
	v, _ := s.lookup(name, s.offset).(*types.Var)
	if number, ok := s.firstValue(left).(*ast.BasicLit); ok && isWhole(to) && isFloat(from) {
		fixes = guess(fmt.Sprintf("%s is an int, because it starts as %s. To hold fractions, it must start as a float64.", name, number.Value), s.replace(number, number.Value+".0"))
	}
	if first, ok := s.firstValue(left).(*ast.BasicLit); ok && isBool(from) && statement.Tok == token.ASSIGN {
		fixes = guess(fmt.Sprintf("%s, because it starts as %s. To hold true or false, it must start as one of them.", s.describe(left), first.Value), s.replace(first, strconv.FormatBool(first.Value == "1")))
	}
	if op := strings.TrimSuffix(statement.Tok.String(), "="); isWhole(to) && isFloat(from) && op != "" {
		value := enclosed(s.source(right), word{tok: token.MUL}, word{})
		return append(fixes, change(s.describe(left)+". Compute with float64, and convert at the end, which drops the fraction.",
			s.replace(statement, fmt.Sprintf("%s = %s(float64(%[1]s) %[3]s %s)", name, s.spell(to), op, value)))...)
	}
	if statement.Tok == token.ASSIGN && v != nil && !isChar(from) && !isKind(from, types.UntypedNil) && (!isNumber(from) || !isNumber(to)) && mentions(right, name) {
		fixes = append(fixes, s.retyped(statement, from, func(other string) string { return other + " := " + s.source(right) })...)
	}
	fixes = append(fixes, s.convert(right, to, s.describe(left))...)
	if statement.Tok == token.ASSIGN && v != nil && !isKind(from, types.UntypedNil) {
		fixes = append(fixes, onlyWords(fmt.Sprintf("%s, and a variable keeps its type. For the %s, make a new one:\n\t%s := %s", s.describe(left), s.spell(from), s.fresh(name+"2"), s.source(right)))...)
	}
	if remark := s.asIndex(s.source(right)); remark != "" {
		fixes = append(fixes, onlyWords(s.describe(right)+", but "+s.describe(left)+"."+remark)...)
	}
	return fixes
}
