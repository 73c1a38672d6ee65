package review

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// This file takes syntax apart. Each function accepts nil, and answers nil or false for another form.

func contains(root ast.Node, match func(ast.Node) bool) bool {
	for node := range ast.Preorder(root) {
		if match(node) {
			return true
		}
	}
	return false
}

func isLoop(node ast.Node) bool {
	switch node.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		return true
	}
	return false
}

// only returns the one statement of a block.
func only(block *ast.BlockStmt) ast.Stmt {
	if block == nil || len(block.List) != 1 {
		return nil
	}
	return block.List[0]
}

// plainIf returns the parts of an if that has no else, and no statement before its condition.
func plainIf(stmt ast.Stmt) (ast.Expr, *ast.BlockStmt) {
	if s, ok := stmt.(*ast.IfStmt); ok && s.Init == nil && s.Else == nil {
		return s.Cond, s.Body
	}
	return nil, nil
}

// returned returns the one result of a return.
func returned(stmt ast.Stmt) ast.Expr {
	if s, ok := stmt.(*ast.ReturnStmt); ok && len(s.Results) == 1 {
		return s.Results[0]
	}
	return nil
}

// assigned returns the two sides of an assignment of one value.
func assigned(stmt ast.Stmt, how token.Token) (to, from ast.Expr) {
	if s, ok := stmt.(*ast.AssignStmt); ok && s.Tok == how && len(s.Lhs) == 1 {
		return s.Lhs[0], s.Rhs[0]
	}
	return nil, nil
}

// declared returns the name that a statement declares, and its value, which is nil in "var n int".
func declared(stmt ast.Stmt) (name, value ast.Expr) {
	s, ok := stmt.(*ast.DeclStmt)
	if !ok {
		return assigned(stmt, token.DEFINE)
	}
	if decl := s.Decl.(*ast.GenDecl); decl.Tok == token.VAR && len(decl.Specs) == 1 {
		if spec := decl.Specs[0].(*ast.ValueSpec); len(spec.Names) == 1 && spec.Values == nil {
			return spec.Names[0], nil
		} else if len(spec.Names) == 1 {
			return spec.Names[0], spec.Values[0]
		}
	}
	return nil, nil
}

// set is declared, for an assignment too. how is the operator that would set the name in the same way.
func set(node ast.Node) (name, value ast.Expr, how string) {
	stmt, _ := node.(ast.Stmt)
	if name, value = declared(stmt); name != nil {
		return name, value, " := "
	}
	name, value = assigned(stmt, token.ASSIGN)
	return name, value, " = "
}

// operands returns those of one of some operators.
//
//go:noinline // for size
func operands(e ast.Expr, operators ...token.Token) (x, y ast.Expr) {
	if b, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && slices.Contains(operators, b.Op) {
		return b.X, b.Y
	}
	return nil, nil
}

// ordered returns the operands of a comparison of size, the one that it holds to be larger first.
func ordered(e ast.Expr) (larger, smaller ast.Expr) {
	if x, y := operands(e, token.GTR, token.GEQ); x != nil {
		return x, y
	}
	smaller, larger = operands(e, token.LSS, token.LEQ)
	return larger, smaller
}

// other returns the one of x and y that is not known, if the other is.
func other(x, y ast.Expr, known func(ast.Expr) bool) ast.Expr {
	switch {
	case x == nil:
		return nil
	case known(x):
		return y
	case known(y):
		return x
	}
	return nil
}

func indexed(e ast.Expr) (list, index ast.Expr) {
	if x, ok := ast.Unparen(e).(*ast.IndexExpr); ok {
		return x.X, x.Index
	}
	return nil, nil
}

// incremented returns the x of x++, x += 1 and x = x + 1.
func (f *file) incremented(stmt ast.Stmt) ast.Expr {
	if s, ok := stmt.(*ast.IncDecStmt); ok && s.Tok == token.INC {
		return s.X
	}
	if to, amount := f.added(stmt); f.isInt(amount, 1) {
		return to
	}
	return nil
}

// added returns the x and y of x += y and x = x + y.
func (f *file) added(stmt ast.Stmt) (to, amount ast.Expr) {
	to, from := assigned(stmt, token.ASSIGN)
	if x, y := operands(from, token.ADD); f.same(to, x) {
		return to, y
	}
	return assigned(stmt, token.ADD_ASSIGN)
}

// appended returns the x and y of x = append(x, y).
func (f *file) appended(stmt ast.Stmt) (to, element ast.Expr) {
	to, from := assigned(stmt, token.ASSIGN)
	if args := f.callOf(from, "append"); len(args) == 2 && f.same(to, args[0]) {
		return to, args[1]
	}
	return nil, nil
}

// callOf returns the arguments of a call of a built-in, or of a function such as sort.Ints, that has no "...".
func (f *file) callOf(e ast.Expr, name string) []ast.Expr {
	call, ok := ast.Unparen(e).(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() {
		return nil
	}
	switch callee := typeutil.Callee(f.Info, call).(type) {
	case *types.Builtin:
		ok = callee.Name() == name
	case *types.Func:
		ok = callee.FullName() == name
	default:
		ok = false
	}
	if !ok {
		return nil
	}
	return call.Args
}

// measured returns the x of len(x).
func (f *file) measured(e ast.Expr) ast.Expr {
	if args := f.callOf(e, "len"); args != nil {
		return args[0]
	}
	return nil
}

// isLast reports whether e is len(list)-1.
func (f *file) isLast(e, list ast.Expr) bool {
	length, one := operands(e, token.SUB)
	return f.isInt(one, 1) && f.same(f.measured(length), list)
}

// same reports whether a and b are written alike, and name the same things.
func (f *file) same(a, b ast.Expr) bool {
	if a == nil || b == nil {
		return false
	}
	a, b = ast.Unparen(a), ast.Unparen(b)
	return types.ExprString(a) == types.ExprString(b) && f.isPure(a) && slices.Equal(f.objectsIn(a), f.objectsIn(b))
}

// is makes a predicate of same.
func (f *file) is(a ast.Expr) func(ast.Expr) bool {
	return func(b ast.Expr) bool { return f.same(a, b) }
}

func (f *file) objectsIn(root ast.Node) (objects []types.Object) {
	for node := range ast.Preorder(root) {
		if ident, ok := node.(*ast.Ident); ok && f.ObjectOf(ident) != nil {
			objects = append(objects, f.ObjectOf(ident))
		}
	}
	return objects
}

// mentions reports whether root has any name that is in one of the expressions.
func (f *file) mentions(root ast.Node, expressions ...ast.Expr) bool {
	objects := f.objectsIn(root)
	return slices.ContainsFunc(expressions, func(e ast.Expr) bool {
		return e != nil && slices.ContainsFunc(f.objectsIn(e), func(object types.Object) bool { return slices.Contains(objects, object) })
	})
}

// isPure reports whether e has no effect but perhaps a panic, and so gives the same value twice.
func (f *file) isPure(e ast.Expr) bool {
	return e != nil && !contains(e, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			return !f.Types[node.Fun].IsType() && f.measured(node) == nil
		case *ast.UnaryExpr:
			return node.Op == token.ARROW || node.Op == token.AND
		case *ast.FuncLit, *ast.CompositeLit:
			return true
		}
		return false
	})
}

// isSafe reports whether e is pure and cannot panic, so that it may be evaluated where the student's code did not.
func (f *file) isSafe(e ast.Expr) bool {
	return f.isPure(e) && !contains(e, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.TypeAssertExpr:
			return true
		case *ast.SelectorExpr:
			return f.Selections[node] != nil && f.Selections[node].Indirect()
		case *ast.BinaryExpr:
			return slices.Contains([]token.Token{token.QUO, token.REM, token.SHL, token.SHR}, node.Op) && f.Types[node.Y].Value == nil
		}
		return false
	})
}

func (f *file) isInt(e ast.Expr, n int64) bool {
	value := f.Types[e].Value
	return value != nil && value.Kind() == constant.Int && constant.Compare(value, token.EQL, constant.MakeInt64(n))
}

// isBool reports whether e is the word true, or the word false.
func (f *file) isBool(e ast.Expr, value bool) bool {
	ident, ok := e.(*ast.Ident)
	return ok && f.Uses[ident] == types.Universe.Lookup(constant.MakeBool(value).String())
}

// isZero reports whether a declaration's value is absent, 0, "" or false.
func (f *file) isZero(e ast.Expr) bool {
	value := f.Types[e].Value
	return e == nil || value != nil && slices.Contains([]string{"0", `""`, "false"}, value.ExactString())
}

// hasType reports whether e has exactly a basic type, or is untyped and would get it.
func (f *file) hasType(e ast.Expr, kind types.BasicKind) bool {
	return e != nil && types.Identical(types.Default(f.TypeOf(e)), types.Typ[kind])
}

// isExact reports whether e is a whole number or a string. Those have no NaN, for which max and > disagree.
func (f *file) isExact(e ast.Expr) bool {
	basic, ok := f.TypeOf(e).Underlying().(*types.Basic)
	return ok && basic.Info()&(types.IsInteger|types.IsString) != 0
}

// elementType is nil unless e is a slice.
func (f *file) elementType(e ast.Expr) types.Type {
	if e != nil {
		if slice, ok := f.TypeOf(e).Underlying().(*types.Slice); ok {
			return slice.Elem()
		}
	}
	return nil
}

// holds reports whether list is a slice of exactly the type of element.
func (f *file) holds(list, element ast.Expr) bool {
	return f.elementType(list) != nil && types.Identical(f.elementType(list), f.TypeOf(element))
}

// isMap reports whether e is a map.
func (f *file) isMap(e ast.Expr) bool {
	if e == nil {
		return false
	}
	_, ok := f.TypeOf(e).Underlying().(*types.Map)
	return ok
}

// negated returns the source of the opposite of a condition.
func (f *file) negated(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return f.text(ast.Unparen(e.X))
		}
	case *ast.BinaryExpr:
		opposite := map[token.Token]string{token.EQL: "!=", token.NEQ: "==", token.LSS: ">=", token.GEQ: "<", token.GTR: "<=", token.LEQ: ">"}[e.Op]
		if opposite != "" && (e.Op == token.EQL || e.Op == token.NEQ || f.isExact(e.X)) {
			return f.text(e.X) + " " + opposite + " " + f.text(e.Y)
		}
		return "!(" + f.text(e) + ")"
	}
	return "!" + f.text(ast.Unparen(e))
}
