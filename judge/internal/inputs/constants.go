package inputs

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode/utf8"
)

// Constants are the values that a reference mentions. Its rules turn on them.
type Constants struct {
	Numbers []float64 // those that are compared or divided by come first
	Lengths []int64   // compared with a len
	Chars   []rune
	Words   []string
}

const (
	maxConstants = 32 // of each sort
	maxWord      = 24 // characters
)

// ConstantsOf collects the constants of a file that has been type-checked.
func ConstantsOf(file *ast.File, info *types.Info) Constants {
	c := collector{info: info}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if node.Op.Precedence() == token.EQL.Precedence() || node.Op == token.REM {
				c.compared(node.X, node.Y)
				c.compared(node.Y, node.X)
			}
		case *ast.CaseClause:
			for _, expr := range node.List {
				c.add(expr)
			}
		}
		return true
	})
	ast.Inspect(file, func(node ast.Node) bool {
		// Only a reference that knows of runes is given text beyond ASCII unasked.
		if name, ok := node.(*ast.Ident); ok && (name.Name == "rune" || name.Name == "utf8") {
			c.Chars = include(c.Chars, 'é')
		}
		expr, ok := node.(ast.Expr)
		return !ok || !c.add(expr)
	})
	return c.Constants
}

type collector struct {
	Constants
	info *types.Info
}

func (c *collector) compared(expr, with ast.Expr) {
	if !c.add(expr) {
		return
	}
	if call, ok := with.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "len" {
		if n, exact := constant.Int64Val(constant.ToInt(c.info.Types[expr].Value)); exact {
			c.Lengths = include(c.Lengths, n)
		}
	}
}

// add records expr, and reports whether it is a constant.
func (c *collector) add(expr ast.Expr) bool {
	v := c.info.Types[expr].Value
	if v == nil {
		return false
	}
	literal, _ := expr.(*ast.BasicLit)
	switch {
	case v.Kind() == constant.String:
		// A format is no input.
		if word := constant.StringVal(v); utf8.ValidString(word) && word != "" && len(word) <= maxWord && !strings.Contains(word[:len(word)-1], "%") {
			c.Words = include(c.Words, word)
		}
	case literal != nil && literal.Kind == token.CHAR:
		if n, _ := constant.Int64Val(constant.ToInt(v)); utf8.ValidRune(rune(n)) {
			c.Chars = include(c.Chars, rune(n))
		}
	case v.Kind() == constant.Int || v.Kind() == constant.Float:
		f, _ := constant.Float64Val(v)
		c.Numbers = include(c.Numbers, f)
	}
	return true
}

func include[T comparable](list []T, item T) []T {
	if len(list) == maxConstants || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
