package similar

import (
	"go/ast"
	"go/token"
)

//go:noinline // for size
func (r *reader) add(op token.Token, pos token.Pos, kids ...*node) {
	r.list = append(r.list, newNode(op, pos, kids...))
}

func (r *reader) statements(list []ast.Stmt) {
	for _, s := range list {
		r.statement(s)
	}
}

// body returns a statement, which may be nil, as a block.
func (r *reader) body(s ast.Stmt) *node { return r.block(token.NoPos, func() { r.statement(s) }) }

func (r *reader) statement(s ast.Stmt) {
	defer func() { r.depth-- }()
	if r.tooDeep() {
		return
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		r.scoped(func() { r.statements(s.List) })
	case *ast.LabeledStmt:
		r.statement(s.Stmt)
	case *ast.ExprStmt:
		if x := r.expr(s.X); !r.answers || !x.isPrint() {
			r.list = append(r.list, x)
		}
	case *ast.DeclStmt:
		r.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		r.assignment(s)
	case *ast.IncDecStmt:
		op := token.ADD
		if s.Tok == token.DEC {
			op = token.SUB
		}
		r.change(r.expr(s.X), op, newLeaf(number, s.TokPos, 1))
	case *ast.SendStmt:
		r.add(token.ARROW, s.Arrow, r.exprs(s.Chan, s.Value)...)
	case *ast.GoStmt:
		r.add(token.GO, s.Go, r.expr(s.Call))
	case *ast.DeferStmt:
		r.add(token.DEFER, s.Defer, r.expr(s.Call))
	case *ast.BranchStmt:
		r.add(s.Tok, s.TokPos)
	case *ast.ReturnStmt:
		results := r.exprs(s.Results...)
		if results == nil {
			results = r.results[:min(len(r.results), smallValue)]
		}
		r.add(token.RETURN, s.Return, results...)
	default:
		r.scoped(func() { r.compound(s) })
	}
}

// compound reads a statement that has a scope of its own.
func (r *reader) compound(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.IfStmt:
		r.statement(s.Init)
		r.add(token.IF, s.If, r.expr(s.Cond), r.body(s.Body), r.body(s.Else))
	case *ast.ForStmt:
		r.statement(s.Init)
		condition := truth(true, s.For)
		if s.Cond != nil {
			condition = r.expr(s.Cond)
		}
		r.add(token.FOR, s.For, condition, r.body(s.Body), r.body(s.Post))
	case *ast.RangeStmt:
		over, key := r.expr(s.X), r.newSymbol()
		if id, ok := s.Key.(*ast.Ident); ok {
			key = r.declare(id)
		}
		r.add(token.RANGE, s.For, key.at(name, s.For), over, r.block(s.For, func() {
			if id, ok := s.Value.(*ast.Ident); ok {
				r.define(id, key.at(element, id.Pos()))
			}
			r.statement(s.Body)
		}))
	case *ast.SwitchStmt:
		r.statement(s.Init)
		tag := truth(true, s.Switch)
		if s.Tag != nil {
			tag = r.define(ast.NewIdent("_"), r.expr(s.Tag))
		}
		r.cases(tag, s.Body)
	case *ast.TypeSwitchStmt:
		r.statement(s.Init)
		r.statement(s.Assign)
		r.cases(spelled("type", s.Switch), s.Body)
	case *ast.SelectStmt:
		var cases []*node
		for _, clause := range s.Body.List {
			clause := clause.(*ast.CommClause)
			cases = append(cases, r.body(&ast.BlockStmt{List: append([]ast.Stmt{clause.Comm}, clause.Body...)}))
		}
		r.add(token.SELECT, s.Select, cases...)
	}
}

// cases reads the body of a switch as a chain of ifs.
func (r *reader) cases(tag *node, body *ast.BlockStmt) {
	var branches [][2]*node
	rest := newNode(block, token.NoPos)
	for i, clause := range body.List {
		clause, ok := clause.(*ast.CaseClause)
		if r.cut = r.cut || i > maxDepth; !ok || i > maxDepth {
			break
		}
		condition := truth(false, clause.Case)
		for _, value := range r.exprs(clause.List[:min(len(clause.List), maxDepth)]...) {
			condition = binary(token.LOR, condition, binary(token.EQL, tag, value))
		}
		then := r.body(&ast.BlockStmt{List: clause.Body})
		if last := len(then.kids) - 1; last >= 0 && then.kids[last].op == token.BREAK {
			then = newNode(block, then.pos, then.kids[:last]...)
		}
		if clause.List == nil {
			rest = then
		} else {
			branches = append(branches, [2]*node{condition, then})
		}
	}
	for i := len(branches) - 1; i >= 0; i-- {
		condition, then := branches[i][0], branches[i][1]
		rest = newNode(block, token.NoPos, newNode(token.IF, condition.pos, condition, then, rest))
	}
	r.list = append(r.list, rest.kids...)
}

func (r *reader) declaration(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			r.declare(spec.Name)
		case *ast.ValueSpec:
			var values []*node
			for i := range spec.Names {
				if i < len(spec.Values) || spec.Values == nil {
					values = append(values, r.initial(spec, i))
				}
			}
			targets := make([]ast.Expr, len(spec.Names))
			for i, id := range spec.Names {
				targets[i] = id
			}
			r.assign(targets, values, true)
		}
	}
}

func (r *reader) assignment(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		r.assign(s.Lhs, r.exprs(s.Rhs...), s.Tok == token.DEFINE)
		return
	}
	r.change(r.expr(s.Lhs[0]), s.Tok-token.ADD_ASSIGN+token.ADD, r.expr(s.Rhs[0]))
}

// change adds x = x op y. A large x is not repeated, since it may hold more such statements.
func (r *reader) change(x *node, op token.Token, y *node) {
	if x.size <= largeValue {
		y = binary(op, x, y)
	}
	r.add(token.ASSIGN, x.pos, x, y)
}

// assign takes a, b = x, y apart. The first value that a variable is given after var x T is its declaration.
func (r *reader) assign(targets []ast.Expr, values []*node, declares bool) {
	var together []*node
	for i, target := range targets {
		id, isName := ast.Unparen(target).(*ast.Ident)
		switch {
		case len(targets) != len(values):
			if isName && declares {
				r.declare(id)
			}
			together = append(together, r.expr(target))
		case isName && declares:
			r.define(id, values[i])
		case isName && r.scope[id.Name] != nil && r.scope[id.Name].unset && r.scope[id.Name].nesting == r.nesting:
			r.add(token.DEFINE, id.Pos(), r.name(id), values[i])
		default:
			r.add(token.ASSIGN, target.Pos(), r.expr(target), values[i])
		}
	}
	if together != nil {
		r.add(token.ASSIGN, targets[0].Pos(), append(together, values[0])...)
	}
}

// define declares a variable, and returns its name.
func (r *reader) define(id *ast.Ident, value *node) *node {
	variable := r.declare(id).at(name, max(id.Pos(), value.pos))
	variable.symbol.unset = value.isZero()
	r.add(token.DEFINE, variable.pos, variable, value)
	return variable
}
