package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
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
	call, _ := e.(*ast.CallExpr)
	switch {
	case from == nil || to == nil:
		return "", false
	case literal != nil && literal.Kind == token.CHAR && isText(to):
		return doubleQuoted(text[1 : len(text)-1]), true
	case literal != nil && literal.Kind == token.STRING && isChar(to):
		inside, _ := strconv.Unquote(text)
		letter, size := utf8.DecodeRuneInString(inside)
		return strconv.QuoteRune(letter), size == len(inside) && size > 0
	case literal != nil && isBool(to) && word{text: strings.ToLower(text)}.is(`"true" "false"`):
		return strings.ToLower(text[1 : len(text)-1]), true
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
	case isText(to) && slices.Contains(s.members(from), "String"):
		return text + ".String()", true
	case has[*types.Chan](from) && types.AssignableTo(element(from), to):
		return "<-" + text, true
	case call != nil && s.typeOf(call.Fun) != nil && types.AssignableTo(s.typeOf(call.Fun), to):
		return s.source(call.Fun), true
	case types.AssignableTo(types.NewPointer(types.Default(from)), to) && s.typeAt("&"+text, s.offsetOf(e.Pos())) == nil:
		return "new(" + text + ")", true
	case types.AssignableTo(types.NewPointer(from), to):
		return "&" + text, true
	case has[*types.Pointer](from) && types.AssignableTo(element(from), to):
		return strings.TrimPrefix("*"+text, "*&"), true
	case has[*types.Signature](from) && !has[*types.Signature](to):
		return text + "()", true
	case types.Identical(from.Underlying(), to.Underlying()):
		return s.spell(to) + "(" + text + ")", true
	}
	var fitting []string
	for _, member := range s.members(from) {
		if t := s.typeAt(text+"."+member, s.offsetOf(e.Pos())); t != nil && types.Identical(t, types.Default(to)) {
			fitting = append(fitting, text+"."+member)
		}
	}
	return strings.Join(fitting, ""), len(fitting) == 1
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

const (
	neverConverts = "Go never converts by itself."
	uncalled      = "Brackets call a function. To give the function itself, leave them out."
	needsCall     = "A call needs brackets, even with no arguments."
)

func (s *study) convert(e ast.Expr, to types.Type, needs string) []fix {
	text, ok := s.converted(e, to)
	if !ok || text == s.source(e) {
		return nil
	}
	from, why := s.typeOf(e), neverConverts
	index, _ := e.(*ast.IndexExpr)
	switch {
	case isFloat(from) && isWhole(to) && !mentions(e, "math"):
		why += " Converting drops the fraction; math.Round would round it first."
	case isBasicLit(e) && (isText(from) && isChar(to) || isChar(from) && isText(to)):
		why = "One character goes between single quotes, and a string between double ones."
	case isText(from) && isBool(to):
		why = "true and false have no quotes."
	case index != nil && isText(s.typeOf(index.X)) && (isRune(to) || isText(to)):
		why += fmt.Sprintf(" A letter such as é is more than one byte; for those, index []rune(%s).", s.source(index.X))
	case isWhole(from) && isFloat(to) && divides(e):
		why = "Whole numbers divide to a whole number, so convert before you divide."
	case fields(from) != nil && strings.HasPrefix(text, s.source(e)+".") && !strings.HasSuffix(text, ")"):
		why = "Did you mean its field?"
		if loop := around[*ast.RangeStmt](s, s.offset); loop != nil && loop.Value != nil && s.source(loop.Value) == s.source(e) && isInt(to) && s.here()[0].text == "return" {
			return onlyWords(fmt.Sprintf("%s, but %s. Return its index, which is the first variable of the range, or a field such as %s.", s.describe(e), needs, text))
		}
	case isError(to):
		why = "An error is made with errors.New."
	case text == "&"+s.source(e) && has[*types.Interface](to):
		why = "Its methods have pointer receivers, so only a pointer to it has them."
	case text == "&"+s.source(e):
		why = "& gives a pointer to a value."
	case text == "*"+s.source(e):
		why = "* gives the value that a pointer points to."
	case "&"+text == s.source(e):
		why = "& makes a pointer, so leave it out."
	case has[*types.Pointer](to):
		why = "new makes a variable with this value, and gives a pointer to it."
	case has[*types.Chan](from):
		why = "<- receives a value from a channel."
	case has[*types.Signature](to):
		why = uncalled
	case has[*types.Signature](from):
		return change(needsCall, s.replace(e, text))
	}
	return change(fmt.Sprintf("%s, but %s. %s", s.describe(e), needs, why), s.replace(e, text))
}

// wrongType finds a value that does not suit a result, a parameter, a variable or a key.
func wrongType(s *study) []fix {
	e, parent := s.culprit()
	to := s.needed()
	if e == nil || to == nil || s.typeOf(e) == nil || s.says("(overflows)") {
		return nil
	}
	from, text := s.typeOf(e), s.source(e)
	needs := "this place needs " + s.a(to)
	_, isReturn := parent.(*ast.ReturnStmt)
	if isReturn {
		needs = "the function returns " + s.a(to)
	}
	assignment, _ := parent.(*ast.AssignStmt)
	switch method, _ := types.MissingMethod(types.NewPointer(from), interfaceOf(to), true); {
	case isError(to) && word{text: text}.is(`"" 0 false`):
		return change("Where there is no error, the value is nil.", s.replace(e, "nil"))
	case isKind(from, types.UntypedNil) || text == "false":
		return change(fmt.Sprintf("%s cannot be %s. Use a value that stands for none, or return a bool or an error as well.", capitalised(s.a(to)), text), s.replace(e, s.zero(to)))
	case isBool(to) && (text == "0" || text == "1"):
		return change(notNumber, s.replace(e, strconv.FormatBool(text == "1")))
	case assignment != nil && len(assignment.Lhs) == 1 && s.typeOf(assignment.Lhs[0]) != nil:
		return s.assign(assignment)
	case isText(from) && isInt(to) && !isBasicLit(e):
		return change(s.describe(e)+", but "+needs+".", s.replace(e, "int("+text+")"))
	case isTexts(from) && isText(to) && isReturn:
		return change(s.describe(e)+", but "+needs+". strings.Join makes one string of several.", s.replace(e, "strings.Join("+text+`, "")`))
	case isList(from) && types.Identical(element(from), to):
		return append(guess("To pass each element of a slice, put ... after it.", insert(s.offsetOf(e.End()), "...")),
			onlyWords(fmt.Sprintf("%s is a whole slice, but %s. Take one element, as in %[1]s[i].", text, needs))...)
	case isList(to) && types.AssignableTo(from, element(to)) && isReturn && (around[*ast.RangeStmt](s, s.offset) != nil || around[*ast.ForStmt](s, s.offset) != nil):
		return onlyWords(fmt.Sprintf("%s, but %s, and return ends the function at once. Before the loop, declare var %s %s. Write %[3]s = append(%[3]s, %[5]s) here, and return %[3]s after the loop.",
			s.describe(e), needs, s.fresh("out"), s.spell(to), text))
	case isList(to) && types.AssignableTo(from, element(to)):
		return change(s.describe(e)+", but "+needs+".", s.replace(e, s.spell(to)+"{"+text+"}"))
	case isList(to) && has[*types.Array](from):
		return onlyWords(fmt.Sprintf("%s, but %s. A number in the brackets makes an array, whose length is fixed. Declare it as %s, and add to it with append.", s.describe(e), needs, s.spell(to)))
	case has[*types.Signature](to) && !has[*types.Signature](from) && s.convert(e, to, needs) == nil:
		return onlyWords(fmt.Sprintf("%s, but %s, which is a function. Put your code inside one:\n\t%s {\n\t\t…\n\t}", s.describe(e), needs, strings.TrimLeft(s.quote(s.here()[:s.here().index("return")+1])+" "+s.spell(to), " ")))
	case isBool(to) && !isBool(from) && !has[*types.Signature](from):
		return change(s.describe(e)+", but "+needs+". Only true, false and comparisons are bools.", s.replace(e, s.condition(e, true)))
	case method != nil && fields(from) != nil && !isNilable(from):
		return onlyWords(fmt.Sprintf("To be %s, %s needs this method, with exactly these types:\n\tfunc (%s %[2]s) %[4]s%s {",
			s.a(to), s.spell(from), receiverName(s.spell(from)), method.Name(), strings.TrimPrefix(s.spell(method.Type()), "func")))
	}
	if fixes := s.convert(e, to, needs); fixes != nil {
		return fixes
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

// needed returns the type that the error says a value cannot be used as, or nil.
func (s *study) needed() types.Type {
	_, rest, _ := strings.Cut(s.problem.Message[max(strings.LastIndex(s.problem.Message, ") as "), 0):], " as ")
	name, _, found := strings.Cut(rest, " value in ")
	if result, _ := s.eval(name, s.offset); found && s.says("cannot use") && result.IsType() {
		return result.Type
	}
	return nil
}
