package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file has the values that are of the wrong type for their place.

// converted writes an expression as a value of another type, if there is a plain way.
func (s *study) converted(e ast.Expr, to types.Type) (string, bool) {
	from, text := s.typeOf(e), s.source(e)
	literal, _ := e.(*ast.BasicLit)
	binary, _ := ast.Unparen(e).(*ast.BinaryExpr)
	switch {
	case from == nil || to == nil:
		return "", false
	case literal != nil && literal.Kind == token.CHAR && isText(to):
		return doubleQuoted(text[1 : len(text)-1]), true
	case literal != nil && literal.Kind == token.STRING && isChar(to):
		inside, _ := strconv.Unquote(text)
		letter, size := utf8.DecodeRuneInString(inside)
		return strconv.QuoteRune(letter), size == len(inside) && size > 0
	case literal != nil && literal.Kind == token.INT && isNumber(to), literal != nil && isFloat(from) && isFloat(to), types.Identical(types.Default(from), types.Default(to)):
		return text, true
	case isWhole(from) && isFloat(to) && divides(e): // so that the fraction is kept
		x, _ := s.converted(binary.X, to)
		y, _ := s.converted(binary.Y, to)
		if text = x + " " + binary.Op.String() + " " + y; binary != e {
			text = "(" + text + ")"
		}
		return text, true
	case isNumber(from) && isNumber(to), isText(to) && (isChar(from) || isList(from) && isChar(element(from))), isText(from) && isList(to) && isChar(element(to)):
		return s.spell(to) + "(" + s.source(ast.Unparen(e)) + ")", true
	case literal != nil && isNumber(from) && isText(to):
		return strconv.Quote(text), true
	case isKind(from, types.Int) && isText(to):
		return "strconv.Itoa(" + s.source(ast.Unparen(e)) + ")", true
	case isText(to) && (isNumber(from) || isBool(from) && binary == nil):
		return "fmt.Sprint(" + s.source(ast.Unparen(e)) + ")", true
	case isText(to) && isError(from):
		return text + ".Error()", true
	case isText(from) && isError(to):
		return "errors.New(" + text + ")", true
	case types.AssignableTo(types.NewPointer(from), to):
		return "&" + text, true
	case has[*types.Pointer](from) && types.AssignableTo(element(from), to):
		return "*" + text, true
	case has[*types.Signature](from):
		return text + "()", true
	case types.Identical(from.Underlying(), to.Underlying()):
		return s.spell(to) + "(" + text + ")", true
	}
	return "", false
}

// divides reports whether an expression is arithmetic with a / in it.
func divides(e ast.Expr) bool {
	binary, ok := ast.Unparen(e).(*ast.BinaryExpr)
	return ok && (binary.Op == token.QUO || word{text: binary.Op.String()}.is("+ - *") && (divides(binary.X) || divides(binary.Y)))
}

// describe says what type an expression has.
func (s *study) describe(e ast.Expr) string {
	const longest = 40
	if text := s.source(e); len(text) <= longest {
		return text + " is " + s.a(s.typeOf(e))
	}
	return "This is " + s.a(s.typeOf(e))
}

const neverConverts = "Go never converts by itself."

func (s *study) convert(e ast.Expr, to types.Type, needs string) []fix {
	text, ok := s.converted(e, to)
	if !ok || text == s.source(e) {
		return nil
	}
	from, why := s.typeOf(e), neverConverts
	switch {
	case isFloat(from) && isWhole(to) && !mentions(e, "math"):
		why += " Converting drops the fraction; math.Round would round it first."
	case isBasicLit(e) && (isText(from) && isChar(to) || isChar(from) && isText(to)):
		why = "One character goes between single quotes, and a string between double ones."
	case isWhole(from) && isFloat(to) && divides(e):
		why = "Whole numbers divide to a whole number, so convert before you divide."
	case isError(to):
		why = "An error is made with errors.New."
	case text == "&"+s.source(e) && has[*types.Interface](to):
		why = "Its methods have pointer receivers, so only a pointer to it has them."
	case text == "&"+s.source(e):
		why = "& gives a pointer to a value."
	case text == "*"+s.source(e):
		why = "* gives the value that a pointer points to."
	case has[*types.Signature](from):
		return change("A call needs brackets, even with no arguments.", s.replace(e, text))
	}
	return change(fmt.Sprintf("%s, but %s. %s", s.describe(e), needs, why), s.replace(e, text))
}

// mixedTypes finds an operator whose two sides differ in type.
func mixedTypes(s *study) []fix {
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
			for binary := range each[*ast.BinaryExpr](node) {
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
			return change(s.describe(pair[1])+", which is never nil. Compare it with its zero value, or keep a bool that says whether it is set.", s.replace(pair[0], enclosedLiteral(s.zero(t))))
		}
	}
	if isInt(s.typeOf(lesser)) && isText(s.typeOf(greater)) && (word{text: binary.Op.String()}).is("< <= > >= - * / %") {
		return onlyWords(fmt.Sprintf("%s, not a number. Its length is len(%s), and strconv.Atoi(%[2]s) reads a number from it.", s.describe(greater), s.source(greater)))
	}
	if isInt(s.typeOf(lesser)) && isList(s.typeOf(greater)) {
		return onlyWords(fmt.Sprintf("%s is a whole slice. Its length is len(%[1]s), and one element is %[1]s[i].", s.source(greater)))
	}
	needs := strings.Replace(s.describe(greater), "This is", "the other side is", 1)
	return append(s.convert(lesser, s.typeOf(greater), needs), s.convert(greater, s.typeOf(lesser), s.describe(lesser))...)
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
	if isWhole(to) && isFloat(from) && v != nil {
		if declaration := around[*ast.AssignStmt](s, s.offsetOf(v.Pos())); declaration != nil && len(declaration.Rhs) == 1 {
			if number, ok := declaration.Rhs[0].(*ast.BasicLit); ok {
				fixes = guess(fmt.Sprintf("%s is an int, because it starts as %s. To hold fractions, it must start as a float64.", name, number.Value), s.replace(number, number.Value+".0"))
			}
		}
	}
	if op := strings.TrimSuffix(statement.Tok.String(), "="); isWhole(to) && isFloat(from) && op != "" {
		value := enclosed(s.source(right), word{tok: token.MUL}, word{})
		return append(fixes, change(s.describe(left)+". Compute with float64, and convert at the end, which drops the fraction.",
			s.replace(statement, fmt.Sprintf("%s = %s(float64(%[1]s) %[3]s %s)", name, s.spell(to), op, value)))...)
	}
	if statement.Tok == token.ASSIGN && v != nil && !isChar(from) && !isKind(from, types.UntypedNil) && !(isNumber(from) && isNumber(to)) && mentions(right, name) {
		other := s.fresh(name + "2")
		later := s.renames(v, other, func(use *ast.Ident) bool { return use.Pos() > statement.End() })
		fixes = append(fixes, guess(fmt.Sprintf("%s, and a variable keeps its type. Make a new one for the %s, and use that from here on.", s.describe(left), s.spell(from)),
			append([]edit{s.replace(statement, other+" := "+s.source(right))}, later...)...)...)
	}
	fixes = append(fixes, s.convert(right, to, s.describe(left))...)
	if statement.Tok == token.ASSIGN && v != nil && !isKind(from, types.UntypedNil) {
		fixes = append(fixes, onlyWords(fmt.Sprintf("%s, and a variable keeps its type. For the %s, make a new one:\n\t%s := %s", s.describe(left), s.spell(from), s.fresh(name+"2"), s.source(right)))...)
	}
	return fixes
}

// wrongType finds a value that does not suit a result, a parameter, a variable or a key.
func wrongType(s *study) []fix {
	e, parent := s.culprit()
	_, rest, _ := strings.Cut(s.problem.Message[max(strings.LastIndex(s.problem.Message, ") as "), 0):], " as ")
	name, _, found := strings.Cut(rest, " value in ")
	needed, _ := s.eval(name, s.offset)
	if e == nil || !found || !s.says("cannot use") || !needed.IsType() || s.typeOf(e) == nil {
		return nil
	}
	to, from, text := needed.Type, s.typeOf(e), s.source(e)
	needs := "this place needs " + s.a(to)
	if _, ok := parent.(*ast.ReturnStmt); ok {
		needs = "the function returns " + s.a(to)
	}
	assignment, _ := parent.(*ast.AssignStmt)
	switch method, _ := types.MissingMethod(types.NewPointer(from), interfaceOf(to), true); {
	case isKind(from, types.UntypedNil):
		return change(fmt.Sprintf("%s cannot be nil. Use a value that stands for none, or return a bool or an error as well.", capitalised(s.a(to))), s.replace(e, s.zero(to)))
	case assignment != nil && len(assignment.Lhs) == 1 && s.typeOf(assignment.Lhs[0]) != nil:
		return s.assign(assignment)
	case isText(from) && isInt(to) && !isBasicLit(e):
		return change(s.describe(e)+", but "+needs+".", s.replace(e, "int("+text+")"))
	case isList(from) && types.Identical(element(from), to):
		return append(guess("To pass each element of a slice, put ... after it.", insert(s.offsetOf(e.End()), "...")),
			onlyWords(fmt.Sprintf("%s is a whole slice, but %s. Take one element, as in %[1]s[i].", text, needs))...)
	case isList(to) && types.AssignableTo(from, element(to)):
		return change(s.describe(e)+", but "+needs+".", s.replace(e, s.spell(to)+"{"+text+"}"))
	case isBool(to) && !isBool(from):
		return change(s.describe(e)+", but "+needs+". Only true, false and comparisons are bools.", s.replace(e, s.condition(e, true)))
	case method != nil && fields(from) != nil && !isNilable(from):
		return onlyWords(fmt.Sprintf("To be %s, %s needs this method, with exactly these types:\n\tfunc (%s %[2]s) %[4]s%s {",
			s.a(to), s.spell(from), receiverName(s.spell(from)), method.Name(), strings.TrimPrefix(s.spell(method.Type()), "func")))
	}
	if fixes := s.convert(e, to, needs); fixes != nil {
		return fixes
	}
	var fitting []string
	for _, member := range s.members(from) {
		if t := s.typeAt(text+"."+member, s.offset); t != nil && types.Identical(t, to) {
			fitting = append(fitting, text+"."+member)
		}
	}
	if len(fitting) == 1 {
		return change(s.describe(e)+", but "+needs+". Did you mean its field?", s.replace(e, fitting[0]))
	}
	return onlyWords(s.describe(e) + ", but " + needs + ". There is no conversion between them, so check that it is the right value.")
}

// interfaceOf returns the empty interface for a type that is not one.
func interfaceOf(t types.Type) *types.Interface {
	if found, ok := underlying[*types.Interface](t); ok {
		return found
	}
	return types.NewInterfaceType(nil, nil)
}

func fractionalIndex(s *study) []fix {
	if e, _ := s.culprit(); e != nil && s.says("must be integer", "cannot range over") && isFloat(s.typeOf(e)) {
		return s.convert(e, types.Typ[types.Int], "this place needs an int")
	}
	return nil
}
