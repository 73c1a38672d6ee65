package slip

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// This file has the traps in arithmetic and in strings.

func commentedDivision(h *hunt) {
	var edits []edit
	for line := h.lineAt(h.fn); line <= h.lineOf(h.offsetOf(h.fn.End())); line++ {
		e, rest := h.slashesOn(line)
		if before := h.words.onLine(line); rest != nil && isNumber(h.typeOfWords(lastOperand(before))) {
			edits = append(edits, e)
		}
	}
	if edits != nil {
		h.suspect(protocol.RightAnswer, slashes, edits...)
	}
}

const wholeQuotient = "Whole numbers divide to a whole number, so the fraction is lost."

func wholeDivision(h *hunt) {
	for _, division := range each[*ast.BinaryExpr](h.fn) {
		if division.Op != token.QUO || !isWhole(h.typeOf(division.X)) || !isWhole(h.typeOf(division.Y)) {
			continue
		}
		parent := h.parent(division)
		product, _ := parent.(*ast.BinaryExpr)
		value := h.pkg.Info.Types[division].Value
		isZero := value != nil && constant.Sign(value) == 0
		why := wholeQuotient
		if value != nil {
			why = fmt.Sprintf("Whole numbers divide to a whole number, so %s is %s.", h.source(division), value)
		}
		inexact, _ := h.converted(division, types.Typ[types.Float64])
		literal, _ := division.X.(*ast.BasicLit)
		switch call, _ := parent.(*ast.CallExpr); {
		case call != nil && h.source(call.Fun) == "float64" && literal == nil:
			h.suspect(protocol.RightAnswer, why+" Convert before you divide.", h.replace(call, h.inPlaceOf(call, inexact)))
		case value != nil && literal != nil && (isFloat(h.pkg.Info.TypeOf(division)) || product != nil && isFloat(h.pkg.Info.TypeOf(product))):
			if exact, _ := h.eval(literal.Value+".0 / "+h.source(division.Y), h.offsetOf(division.Pos())); exact.Value != nil && constant.Compare(exact.Value, token.NEQ, value) {
				h.suspect(unless(!isZero), why, h.replace(literal, literal.Value+".0"))
			}
		case product != nil && product.Op == token.MUL:
			other := product.X
			if ast.Unparen(other) == division {
				other = product.Y
			}
			reordered := h.source(other) + " * " + h.source(division)
			if h.source(division.X) == "1" {
				reordered = h.source(other) + " / " + h.source(division.Y)
			}
			if h.source(other) != h.source(division.Y) { // n / 10 * 10 rounds down on purpose
				h.suspect(unless(!isZero), why+" Divide last.", h.replace(product, reordered))
			}
		case h.isConvertedLater(parent):
			h.suspect(protocol.RightAnswer, why+" Convert before you divide.", h.replace(division, inexact))
		}
	}
}

// parent returns the node that holds an expression and its brackets.
func (h *hunt) parent(e ast.Expr) ast.Node {
	path := h.path(h.offsetOf(e.Pos()))
	for _, node := range path[slices.Index(path, ast.Node(e))+1:] {
		if _, isBrackets := node.(*ast.ParenExpr); !isBrackets {
			return node
		}
	}
	return nil
}

// inPlaceOf puts an expression in brackets, if it needs them where a node is.
func (h *hunt) inPlaceOf(node ast.Node, expression string) string {
	line := h.words.onLine(h.lineAt(node))
	return enclosed(expression, line.before(h.offsetOf(node.Pos())).last(), line.from(h.offsetOf(node.End())).at(0))
}

// isConvertedLater reports whether a node declares a variable that the function converts to float64.
func (h *hunt) isConvertedLater(node ast.Node) bool {
	statement, ok := node.(*ast.AssignStmt)
	return ok && statement.Tok == token.DEFINE &&
		slices.ContainsFunc(h.calls("float64"), func(call *ast.CallExpr) bool { return h.source(call.Args[0]) == h.source(statement.Lhs[0]) })
}

// caretForPower reads a line's ^ as Python's **, which binds more tightly than Go's ^ does.
func caretForPower(h *hunt) {
	var edits []edit
	for _, xor := range each[*ast.BinaryExpr](h.fn) {
		if xor.Op != token.XOR {
			continue
		}
		base, exponent := xor.X, xor.Y
		for inner, ok := base.(*ast.BinaryExpr); ok; inner, ok = base.(*ast.BinaryExpr) {
			base = inner.Y
		}
		for inner, ok := exponent.(*ast.BinaryExpr); ok; inner, ok = exponent.(*ast.BinaryExpr) {
			exponent = inner.X
		}
		x, n := h.source(base), h.source(exponent)
		text := fmt.Sprintf("int(math.Pow(float64(%s), float64(%s)))", h.source(ast.Unparen(base)), h.source(ast.Unparen(exponent)))
		switch {
		case n == "2":
			text = x + "*" + x
		case n == "3":
			text = x + "*" + x + "*" + x
		case x == "2":
			text = "(1 << " + n + ")"
		}
		start := h.offsetOf(base.Pos())
		if before := h.words.before(start).last(); before.is("/ %") {
			text = "(" + text + ")"
		}
		edits = append(edits, edit{start, h.offsetOf(exponent.End()), text})
	}
	if edits != nil {
		h.suspect(protocol.RightAnswer, "^ is not a power in Go, but an exclusive or of bits.", edits...)
	}
}

func negativeRemainder(h *hunt) {
	var edits []edit
	for _, remainder := range each[*ast.BinaryExpr](h.fn) {
		if remainder.Op != token.REM || holds[*ast.BinaryExpr](remainder.X) && tokenise(h.source(remainder.X)).index("%") >= 0 {
			continue
		}
		subtracts := tokenise(h.source(remainder.X)).index("-") >= 0
		outer, _ := h.parent(remainder).(*ast.BinaryExpr)
		x, n := h.source(remainder.X), h.source(remainder.Y)
		switch {
		case !subtracts && !h.symptom.Negative && h.symptom.Cause != protocol.NegativeIndex:
		case outer != nil && (h.source(outer.Y) == "0" || h.source(outer.Y) == n):
		case outer != nil && outer.Op == token.EQL && n == "2":
			edits = append(edits, h.replace(outer, x+"%2 != 0"))
		default:
			edits = append(edits, h.replace(remainder, fmt.Sprintf("(%s%%%s + %[2]s) %% %[2]s", x, n)))
		}
	}
	if edits != nil {
		h.suspect(protocol.RightAnswer, "In Go, % keeps the sign of the left side: -1 % 5 is -1, where Python gives 4."+h.others(edits), edits...)
	}
}

// others mentions the lines of the edits that are not shown.
func (h *hunt) others(edits []edit) string {
	for _, e := range edits {
		if line := h.lineOf(e.start); line != h.lineOf(edits[0].start) {
			return fmt.Sprintf(" The same goes for line %d.", line)
		}
	}
	return ""
}

// quotedName finds the name of a variable between quotes, where its value is meant.
func quotedName(h *hunt) {
	for _, literal := range each[*ast.BasicLit](h.fn.Body) {
		name := strings.Trim(literal.Value, `"`)
		if v, ok := h.lookup(name, h.offsetOf(literal.Pos())).(*types.Var); ok && literal.Kind == token.STRING && isText(v.Type()) {
			h.suspect(protocol.RightAnswer, fmt.Sprintf("With quotes, %s is just that word. The variable has none.", literal.Value), h.replace(literal, name))
		}
	}
}

func numberAsText(h *hunt) {
	var edits []edit
	for _, call := range h.calls("string") {
		number := call.Args[0]
		if inner, ok := number.(*ast.CallExpr); ok && h.source(inner.Fun) == "rune" { // as go vet suggests
			number = inner.Args[0]
		}
		isLetter := slices.ContainsFunc(tokenise(h.source(number)), func(w word) bool { return w.tok == token.CHAR })
		if text, ok := h.converted(number, types.Typ[types.String]); ok && isInt(h.typeOf(number)) && !isLetter {
			edits = append(edits, h.replace(call, text))
		}
	}
	if edits != nil {
		h.suspect(protocol.RightAnswer, `string of a number gives the character with that code: string(65) is "A", not "65".`+h.others(edits), edits...)
	}
}

func digitAsNumber(h *hunt) {
	for _, call := range h.calls("int") {
		_, isSum := call.Args[0].(*ast.BinaryExpr)
		if outer, _ := h.parent(call).(*ast.BinaryExpr); isChar(h.typeOf(call.Args[0])) && !isSum && (outer == nil || outer.Op != token.SUB) {
			h.suspect(protocol.RightAnswer, "int of a character gives its code: int('7') is 55. For a digit's value, subtract '0'.", insert(h.offsetOf(call.Rparen), " - '0'"))
		}
	}
}

// bytesForLetters makes the whole function count in runes.
func bytesForLetters(h *hunt) {
	if !h.symptom.NonASCII {
		return
	}
	var edits []edit
	asRunes := func(e ast.Expr) edit { return h.replace(e, "[]rune("+h.source(e)+")") }
	isVariable := func(e ast.Expr) bool { return h.object(e) != nil && isText(h.typeOf(e)) }
	for _, node := range nodes(h.fn.Body) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if name := h.source(node.Fun); name == "len" && isText(h.typeOf(node.Args[0])) {
				edits = append(edits, asRunes(node.Args[0]))
			} else if name == "[]byte" && isText(h.typeOf(node.Args[0])) {
				edits = append(edits, h.replace(node.Fun, "[]rune"))
			}
		case *ast.IndexExpr:
			if isVariable(node.X) {
				edits = append(edits, asRunes(node.X))
			}
		case *ast.SliceExpr:
			if isVariable(node.X) {
				edits = append(edits, h.replace(node.X, "string([]rune("+h.source(node.X)+")"), insert(h.offsetOf(node.End()), ")"))
			}
		case *ast.RangeStmt:
			if isVariable(node.X) && node.Key != nil && h.source(node.Key) != "_" {
				edits = append(edits, asRunes(node.X))
			}
		}
	}
	if edits != nil {
		h.suspect(protocol.RightAnswer, "A string's length and indexes count bytes, and a letter such as é takes more than one. A []rune has one element for each letter."+h.others(edits), edits...)
	}
}

func repeatedLetter(h *hunt) {
	for _, product := range each[*ast.BinaryExpr](h.fn) {
		if letter, ok := product.X.(*ast.BasicLit); ok && letter.Kind == token.CHAR && product.Op == token.MUL {
			text, _ := h.converted(letter, types.Typ[types.String])
			h.suspect(protocol.RightAnswer, "A character in single quotes is a number, and * multiplies it.", h.replace(product, "strings.Repeat("+text+", "+h.source(product.Y)+")"))
		}
	}
}
