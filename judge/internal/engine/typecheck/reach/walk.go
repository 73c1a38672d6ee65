package reach

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// walk adds to from the edges of some code.
func (g *Graph) walk(from *node, code ...ast.Node) {
	for _, part := range code {
		if part != nil {
			ast.Inspect(part, func(n ast.Node) bool { return g.visit(from, n) })
		}
	}
}

// visit reports whether the parts of n are still to be walked.
func (g *Graph) visit(from *node, n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Ident:
		g.use(from, n)
	case *ast.FuncLit:
		literal := &node{isCode: g.isStudents(n.Pos())}
		from.next = append(from.next, literal)
		g.walk(literal, n.Body)
		return false
	case *ast.GoStmt:
		from.starts = from.starts || g.isStudents(n.Pos())
	case *ast.CallExpr:
		g.callBack(from, n)
	case *ast.AssignStmt:
		return !g.assign(from, n.Lhs, n.Rhs)
	case *ast.ValueSpec:
		var names []ast.Expr
		for _, name := range n.Names {
			names = append(names, name)
			g.walk(g.node(g.info.Defs[name]), n.Type)
		}
		return n.Values != nil && !g.assign(from, names, n.Values)
	default:
		return !g.skipDead(from, n)
	}
	return true
}

func (g *Graph) use(from *node, name *ast.Ident) {
	object := g.info.Uses[name]
	if object == nil {
		return
	}
	from.next = append(from.next, g.node(object))
	if g.isStudents(name.Pos()) {
		from.used = append(from.used, object)
	}
	fn, ok := object.(*types.Func)
	if !ok || fn.Signature().Recv() == nil {
		return
	}
	if fn.FullName() == "(*sync.WaitGroup).Go" && g.isStudents(name.Pos()) {
		from.starts = true
	}
	if types.IsInterface(fn.Signature().Recv().Type()) {
		for _, method := range g.methods {
			if method.Name() == fn.Name() {
				from.next = append(from.next, g.node(method))
			}
		}
	}
}

// callBack adds the methods that a library may call on what it is passed, as fmt calls String.
func (g *Graph) callBack(from *node, call *ast.CallExpr) {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return
	}
	fn, ok := g.info.Uses[selector.Sel].(*types.Func)
	if !ok || fn.Pkg() == g.pkg {
		return
	}
	params := fn.Signature().Params()
	for i := 0; i < len(call.Args) && params.Len() > 0; i++ {
		names := []string{"String", "Error"}
		if wanted, ok := params.At(min(i, params.Len()-1)).Type().Underlying().(*types.Interface); ok && wanted.NumMethods() > 0 {
			names = nil
			for method := range wanted.Methods() {
				names = append(names, method.Name())
			}
		}
		for _, name := range names {
			if method, _, _ := types.LookupFieldOrMethod(g.info.TypeOf(call.Args[i]), false, g.pkg, name); method != nil {
				from.next = append(from.next, g.node(method))
			}
		}
	}
}

// assign gives each function that is stored to its variable, so that it is
// reached only if that is used. It reports whether it has walked both sides.
func (g *Graph) assign(from *node, places, values []ast.Expr) bool {
	if len(places) != len(values) {
		return false
	}
	for i, place := range places {
		name, _ := place.(*ast.Ident)
		if selector, ok := place.(*ast.SelectorExpr); ok {
			name = selector.Sel
		}
		t := g.info.TypeOf(values[i])
		if t != nil {
			t = t.Underlying()
		}
		if _, isFunc := t.(*types.Signature); !isFunc || name == nil {
			g.walk(from, place, values[i])
			continue
		}
		variable := g.info.ObjectOf(name)
		if name.Name != "_" && variable != nil {
			g.walk(g.node(variable), values[i])
		}
		// A call is made at once. A library calls what is put in its fields, and a caller what is returned.
		v, _ := variable.(*types.Var)
		if _, isCall := values[i].(*ast.CallExpr); isCall || v != nil && (v.Pkg() != g.pkg || v.Kind() == types.ResultVar) {
			g.walk(from, values[i])
		}
	}
	return true
}

// skipDead walks the parts of n that can run, and reports whether n is a kind of node that can have others.
func (g *Graph) skipDead(from *node, n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BlockStmt:
		g.statements(from, n.List)
	case *ast.CaseClause:
		for _, t := range n.List {
			g.walk(from, t)
		}
		g.statements(from, n.Body)
	case *ast.SwitchStmt:
		g.walk(from, n.Init, n.Tag)
		g.clauses(from, n)
	case *ast.RangeStmt:
		if g.walk(from, n.X); !g.settled(n.Range, false) {
			g.walk(from, n.Key, n.Value, n.Body)
		}
	case *ast.IfStmt:
		if g.walk(from, n.Init, n.Cond); !g.always(n.Cond, false) {
			g.walk(from, n.Body)
		}
		if !g.always(n.Cond, true) {
			g.walk(from, n.Else)
		}
	case *ast.ForStmt:
		if g.walk(from, n.Init, n.Cond); n.Cond == nil || !g.always(n.Cond, false) {
			g.walk(from, n.Body, n.Post)
		}
	case *ast.BinaryExpr:
		if g.walk(from, n.X); n.Op != token.LAND && n.Op != token.LOR || !g.always(n.X, n.Op == token.LOR) {
			g.walk(from, n.Y)
		}
	default:
		return false
	}
	return true
}

// clauses walks those of a switch that can be chosen, or fallen into.
func (g *Graph) clauses(from *node, n *ast.SwitchStmt) {
	always := g.always
	if n.Tag != nil {
		always = func(e ast.Expr, matches bool) bool { return g.settled(e.Pos(), matches) }
	}
	chosen, decided := map[ast.Stmt]bool{}, false
	for _, clause := range n.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			if !decided {
				g.walk(from, e)
				chosen[clause], decided = chosen[clause] || !always(e, false), always(e, true)
			}
		}
	}
	falls := false
	for _, statement := range n.Body.List {
		if clause := statement.(*ast.CaseClause); falls || chosen[clause] || clause.List == nil && !decided {
			g.statements(from, clause.Body)
			falls = fallsThrough(clause)
		}
	}
}

func fallsThrough(clause *ast.CaseClause) bool {
	for n := range ast.Preorder(clause) {
		if branch, ok := n.(*ast.BranchStmt); ok && branch.Tok == token.FALLTHROUGH {
			return true
		}
	}
	return false
}

func (g *Graph) statements(from *node, list []ast.Stmt) {
	dead := false
	for _, statement := range list {
		if _, labelled := statement.(*ast.LabeledStmt); labelled || !dead && !g.isIdle(statement) {
			g.walk(from, statement)
			dead = g.leaves(statement)
		}
	}
}

// leaves reports whether a statement plainly never goes on to the next.
func (g *Graph) leaves(statement ast.Stmt) bool {
	switch n := statement.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	case *ast.BlockStmt:
		return len(n.List) > 0 && g.leaves(n.List[len(n.List)-1])
	case *ast.IfStmt:
		return (g.always(n.Cond, false) || g.leaves(n.Body)) && (g.always(n.Cond, true) || g.leaves(n.Else))
	case *ast.ExprStmt:
		if call, ok := n.X.(*ast.CallExpr); ok {
			name, _ := call.Fun.(*ast.Ident)
			return g.info.Uses[name] == types.Universe.Lookup("panic")
		}
	}
	return false
}

// always reports whether a condition has one value whenever it is reached.
func (g *Graph) always(condition ast.Expr, value bool) bool {
	if known := g.info.Types[condition].Value; known != nil {
		return known.Kind() == constant.Bool && constant.BoolVal(known) == value
	}
	inner, wanted := ast.Unparen(condition), value
	for not, ok := inner.(*ast.UnaryExpr); ok && not.Op == token.NOT; not, ok = inner.(*ast.UnaryExpr) {
		inner, wanted = ast.Unparen(not.X), !wanted
	}
	switch both, ok := inner.(*ast.BinaryExpr); {
	case !ok || both.Op != token.LOR && both.Op != token.LAND:
		return g.settled(ast.Unparen(condition).Pos(), value)
	case wanted == (both.Op == token.LOR):
		return g.always(both.X, wanted) || g.always(both.Y, wanted)
	default:
		return g.always(both.X, wanted) && g.always(both.Y, wanted)
	}
}
