package similar

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strconv"
	"strings"
)

//go:noinline // for size
func (r *reader) exprs(list ...ast.Expr) (nodes []*node) {
	for _, e := range list {
		if e != nil {
			nodes = append(nodes, r.expr(e))
		}
	}
	return nodes
}

func (r *reader) expr(e ast.Expr) *node {
	defer func() { r.depth-- }()
	if r.tooDeep() {
		return newNode(other, token.NoPos)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return r.expr(e.X)
	case *ast.Ident:
		return r.name(e)
	case *ast.BasicLit:
		return constant(e)
	case *ast.BinaryExpr:
		return binary(e.Op, r.expr(e.X), r.expr(e.Y))
	case *ast.UnaryExpr:
		return r.unary(e)
	case *ast.StarExpr:
		return r.expr(e.X)
	case *ast.SelectorExpr:
		return r.selector(e)
	case *ast.IndexExpr:
		return newNode(item, e.Lbrack, r.exprs(e.X, e.Index)...)
	case *ast.SliceExpr:
		return r.slice(e)
	case *ast.CallExpr:
		return r.call(e)
	case *ast.CompositeLit:
		return r.composite(e)
	case *ast.KeyValueExpr:
		return newNode(token.COLON, e.Colon, r.exprs(e.Key, e.Value)...)
	case *ast.TypeAssertExpr:
		return newNode(other, e.Lparen, r.exprs(e.X, e.Type)...)
	case *ast.FuncLit:
		return r.function(nil, e.Type, e.Body)
	}
	return harmless("type", e.Pos())
}

func (r *reader) name(id *ast.Ident) *node {
	if id.Name == "_" {
		return r.newSymbol().at(name, id.Pos())
	}
	if s := r.scope[id.Name]; s != nil {
		s.unset = false
		return s.at(name, id.Pos())
	}
	predeclared := types.Universe.Lookup(id.Name)
	if predeclared == nil {
		return r.unknownName(id)
	}
	if _, isType := predeclared.(*types.TypeName); isType {
		return harmless(id.Name, id.Pos())
	}
	switch id.Name {
	case "len", "cap", "min", "max", "append", "make", "new", "print", "println":
		return harmless(id.Name, id.Pos())
	}
	return spelled(id.Name, id.Pos())
}

func constant(e *ast.BasicLit) *node {
	switch e.Kind {
	case token.STRING:
		if len(e.Value) == len(noText) {
			return spelled(noText, e.Pos())
		}
		return spelled(someText, e.Pos())
	case token.CHAR:
		char, _, _, _ := strconv.UnquoteChar(e.Value[1:], '\'')
		return newLeaf(number, e.Pos(), int64(char))
	}
	if whole, err := strconv.ParseInt(e.Value, 0, 64); err == nil {
		return newLeaf(number, e.Pos(), whole)
	}
	value, _ := strconv.ParseFloat(e.Value, 64)
	if value == math.Trunc(value) && value < math.MaxInt64 {
		return newLeaf(number, e.Pos(), int64(value))
	}
	return spelled(strconv.FormatFloat(value, 'g', -1, 64), e.Pos())
}

func (r *reader) unary(e *ast.UnaryExpr) *node {
	switch x := r.expr(e.X); e.Op {
	case token.ADD:
		return x
	case token.SUB:
		return binary(token.SUB, newLeaf(number, e.OpPos, 0), x)
	case token.NOT:
		return not(x)
	default:
		return newNode(e.Op, e.OpPos, x)
	}
}

func (r *reader) selector(e *ast.SelectorExpr) *node {
	if id, ok := e.X.(*ast.Ident); ok && r.scope[id.Name] == nil && r.imports[id.Name] != "" {
		pkg := r.imports[id.Name]
		if slices.Contains([]string{"math", "strconv", "strings", "unicode", "utf8"}, pkg) || strings.HasPrefix(e.Sel.Name, "Sprint") {
			return harmless(pkg+"."+e.Sel.Name, e.Sel.Pos())
		}
		return spelled(pkg+"."+e.Sel.Name, e.Sel.Pos())
	}
	return newNode(field, e.Sel.Pos(), r.expr(e.X), r.unknownName(e.Sel))
}

func (r *reader) unknownName(id *ast.Ident) *node {
	if r.unknown[id.Name] == nil {
		r.unknown[id.Name] = r.newSymbol()
		r.unknown[id.Name].open = true
	}
	return r.unknown[id.Name].at(name, id.Pos())
}

// slice leaves out the bounds that go without saying.
func (r *reader) slice(e *ast.SliceExpr) *node {
	kids := append(r.exprs(e.X), newLeaf(number, e.Lbrack, 0))
	if e.Low != nil {
		kids[1] = r.expr(e.Low)
	}
	if high := r.exprs(e.High); high != nil && (!high[0].isLen() || high[0].kids[1].exact != kids[0].exact) {
		kids = append(kids, high[0])
	}
	return newNode(token.ELLIPSIS, e.Lbrack, kids...)
}

func (r *reader) call(e *ast.CallExpr) *node {
	f, args := r.expr(e.Fun), r.exprs(e.Args...)
	switch {
	case f.is("make") && (len(args) == 1 || len(args) > 1 && args[1].isNumber(0)):
		return spelled(empty, f.pos)
	case len(args) == 1 && (f.is("int") || args[0].op == number && (f.is("float64") || f.is("int64") || f.is("rune") || f.is("byte"))):
		return args[0]
	}
	return newNode(call, e.Lparen, append([]*node{f}, args...)...)
}

// composite leaves out the type, and the names of fields.
func (r *reader) composite(e *ast.CompositeLit) *node {
	if len(e.Elts) == 0 {
		return spelled(empty, e.Lbrace)
	}
	var kids []*node
	for _, part := range e.Elts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			if _, named := pair.Key.(*ast.Ident); named {
				part = pair.Value
			}
		}
		kids = append(kids, r.expr(part))
	}
	return newNode(literal, e.Lbrace, kids...)
}

// zero returns the zero value of a type.
func zero(t ast.Expr, pos token.Pos) *node {
	if id, ok := t.(*ast.Ident); ok {
		switch typ, _ := types.Universe.Lookup(id.Name).(*types.TypeName); {
		case id.Name == "string":
			return spelled(noText, pos)
		case id.Name == "bool":
			return truth(false, pos)
		case typ != nil && !types.IsInterface(typ.Type()):
			return newLeaf(number, pos, 0)
		}
	}
	return spelled(empty, pos)
}
