package inputs

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Constants are the values that a reference mentions. Its rules turn on them.
type Constants struct {
	Numbers []float64 // those that are compared or divided by come first
	// Thresholds are the Numbers that divide the inputs, as a sentinel or a huge modulus does not.
	Thresholds []float64
	Lengths    []int64 // compared with a len
	Chars      []rune
	Words      []string
	FoldsCase  bool // the case of a letter is changed or tested
	// KnowsRunes and ReadsBytes say how text is taken apart.
	KnowsRunes, ReadsBytes bool
	UsesFloats             bool
	// Patterns are the strings that may describe a format: regular expressions, and those with verbs.
	Patterns []string
	// Named holds the numbers that each variable or field is compared with or divided by.
	Named map[string][]float64
}

const (
	maxConstants = 32 // of each sort
	maxDivisor   = 100_000
	maxWord      = 24 // characters
)

// ConstantsOf collects the constants of a file that has been type-checked.
func ConstantsOf(file *ast.File, info *types.Info) Constants {
	c := collector{Constants{Named: map[string][]float64{}}, info}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if node.Op.Precedence() == token.EQL.Precedence() || node.Op == token.REM {
				c.compared(node.X, node.Y, node.Op)
				c.compared(node.Y, node.X, node.Op)
			}
		case *ast.SwitchStmt:
			for _, clause := range node.Body.List {
				for _, expr := range clause.(*ast.CaseClause).List {
					c.compared(expr, node.Tag, token.EQL)
				}
			}
		}
		return true
	})
	ast.Inspect(file, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			c.mentions(name.Name)
		}
		expr, ok := node.(ast.Expr)
		return !ok || !c.add(expr)
	})
	ast.Inspect(file, c.habits)
	return c.Constants
}

// habits notes how the reference treats text and numbers.
func (c *collector) habits(node ast.Node) bool {
	is := func(expr ast.Expr, sort types.BasicInfo) bool {
		t := c.info.TypeOf(expr)
		if t == nil {
			return false
		}
		basic, ok := t.Underlying().(*types.Basic)
		return ok && basic.Info()&sort != 0
	}
	text := func(expr ast.Expr) bool { return is(expr, types.IsString) && c.info.Types[expr].Value == nil }
	switch node := node.(type) {
	case *ast.Ident:
		c.KnowsRunes = c.KnowsRunes || slices.Contains([]string{"rune", "utf8", "unicode"}, node.Name)
		c.UsesFloats = c.UsesFloats || is(node, types.IsFloat)
	case *ast.IndexExpr:
		c.ReadsBytes = c.ReadsBytes || text(node.X)
	case *ast.SliceExpr:
		c.ReadsBytes = c.ReadsBytes || text(node.X)
	case *ast.CallExpr:
		fun := types.ExprString(node.Fun)
		c.ReadsBytes = c.ReadsBytes || (fun == "len" || fun == "[]byte") && text(node.Args[0]) || strings.Contains(fun, "Index") && len(node.Args) > 0 && text(node.Args[0])
	case *ast.BasicLit:
		if literal, err := strconv.Unquote(node.Value); node.Kind == token.STRING && err == nil && strings.ContainsAny(literal, `%\[+*|`) {
			c.Patterns = include(c.Patterns, literal)
		}
	}
	return true
}

type collector struct {
	Constants
	info *types.Info
}

// mentions adds what the reference's rules turn on where it leaves them to the library.
func (c *collector) mentions(name string) {
	var chars string
	var words []string
	switch name {
	case "rune", "utf8": // only a reference that knows of runes is given text beyond ASCII unasked
		chars = "é"
	case "IsLetter", "IsDigit", "IsPunct":
		chars = ",!"
	case "ToLower", "ToUpper", "EqualFold", "IsLower", "IsUpper":
		c.FoldsCase = true
	case "Atoi", "ParseInt":
		words = []string{"7", "-12", "305"}
	case "ParseFloat":
		words = []string{"7", "-0.5", "12.25"}
	case "Stable", "SliceStable", "SortStableFunc": // up to 12 items, Go's other sorts are stable too
		c.Lengths = include(c.Lengths, 20)
	}
	for _, char := range chars {
		c.Chars = include(c.Chars, char)
	}
	for _, word := range words {
		c.Words = include(c.Words, word)
	}
}

// compared records expr, if it is a constant, with what it is compared with.
func (c *collector) compared(expr, with ast.Expr, op token.Token) {
	v := c.info.Types[expr].Value
	if !c.add(expr) || with == nil || v.Kind() != constant.Int && v.Kind() != constant.Float {
		return
	}
	n, _ := constant.Float64Val(v)
	ordered := op != token.EQL && op != token.NEQ && op != token.REM
	if ordered || op == token.REM && n <= maxDivisor {
		c.Thresholds = include(c.Thresholds, n)
	}
	call, isCall := with.(*ast.CallExpr)
	switch {
	case isCall && types.ExprString(call.Fun) == "len":
		c.Lengths = include(c.Lengths, int64(n))
	case isChar(expr) && ordered:
		for _, neighbour := range []rune{rune(n) - 1, rune(n) + 1} {
			if unicode.IsPrint(neighbour) {
				c.Chars = include(c.Chars, neighbour)
			}
		}
	default:
		ast.Inspect(with, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok {
				c.Named[name.Name] = include(c.Named[name.Name], n)
			}
			return true
		})
	}
}

func isChar(expr ast.Expr) bool {
	literal, ok := expr.(*ast.BasicLit)
	return ok && literal.Kind == token.CHAR
}

// add records expr, and reports whether it is a constant.
func (c *collector) add(expr ast.Expr) bool {
	v := c.info.Types[expr].Value
	if v == nil {
		return false
	}
	switch {
	case v.Kind() == constant.String:
		// A format is no input.
		if word := constant.StringVal(v); utf8.ValidString(word) && word != "" && len(word) <= maxWord && !strings.Contains(word[:len(word)-1], "%") {
			c.Words = include(c.Words, word)
		}
	case isChar(expr):
		if n, _ := constant.Int64Val(constant.ToInt(v)); utf8.ValidRune(rune(n)) {
			c.Chars = include(c.Chars, rune(n))
		}
	case v.Kind() == constant.Int || v.Kind() == constant.Float:
		f, _ := constant.Float64Val(v)
		c.Numbers = include(c.Numbers, f)
	}
	return true
}

//go:noinline // for size
func include[T comparable](list []T, item T) []T {
	if len(list) == maxConstants || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
