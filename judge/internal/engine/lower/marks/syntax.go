package marks

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/judge/judge/internal/trace"
)

// A scope is a place in a function. It is passed by value, so that what a block declares ends with it.
type scope struct {
	*Index
	variables []*types.Var
	loops     []loop // those around it, the innermost last
}

// A loop has the mark that stands for its first line each time round but the first.
type loop struct {
	label string
	again Mark
}

func (x *Index) function(receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) {
	s := scope{Index: x}
	for _, fields := range []*ast.FieldList{receiver, signature.Params, signature.Results} {
		if fields != nil {
			for _, field := range fields.List {
				s = declare(s, field.Names...)
			}
		}
	}
	list, end := s.list(body.List)
	body.List = slices.Insert(list, 0, s.mark(trace.Call, signature.Pos()))
	if signature.Results.NumFields() == 0 {
		body.List = append(body.List, end.mark("", body.Rbrace))
	}
}

func (s scope) mark(event trace.Event, pos token.Pos) ast.Stmt {
	return s.statement(Mark{Event: event, Pos: pos, Variables: s.variables})
}

func (s scope) with(object types.Object) scope {
	if v, ok := object.(*types.Var); ok && v.Name() != "_" {
		s.variables = append(slices.Clip(s.variables), v)
	}
	return s
}

// declare adds those of the names that are new variables.
//
//go:noinline // for size
func declare[E ast.Expr](s scope, names ...E) scope {
	for _, name := range names {
		if ident, ok := ast.Expr(name).(*ast.Ident); ok {
			s = s.with(s.info.Defs[ident])
		}
	}
	return s
}

// after returns the scope that follows a statement, which may be nil.
func (s scope) after(stmt ast.Stmt) scope {
	switch stmt := stmt.(type) {
	case *ast.LabeledStmt:
		return s.after(stmt.Stmt)
	case *ast.AssignStmt:
		return declare(s, stmt.Lhs...)
	case *ast.DeclStmt:
		for _, spec := range stmt.Decl.(*ast.GenDecl).Specs {
			if values, ok := spec.(*ast.ValueSpec); ok {
				s = declare(s, values.Names...)
			}
		}
	}
	return s
}

// list marks statements, and returns the scope at their end.
func (s scope) list(statements []ast.Stmt) (marked []ast.Stmt, end scope) {
	for _, stmt := range statements {
		marked = append(marked, s.marked(stmt, "")...)
		s = s.after(stmt)
	}
	return marked, s
}

// block is list for statements after which only the variables of outer are in scope.
func (s scope) block(statements []ast.Stmt, outer scope) []ast.Stmt {
	marked, end := s.list(statements)
	if n := len(statements); n > 0 && s.sets(statements[n-1], end.variables[len(outer.variables):]) {
		marked = append(marked, end.mark(trace.Ran, statements[n-1].Pos()))
	}
	return marked
}

// sets reports whether a statement assigns to one of the variables, or to a part of one.
func (s scope) sets(stmt ast.Stmt, variables []*types.Var) bool {
	var targets []ast.Expr
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		targets = stmt.Lhs
	case *ast.IncDecStmt:
		targets = []ast.Expr{stmt.X}
	}
	return slices.ContainsFunc(targets, func(target ast.Expr) bool {
		for node := range ast.Preorder(target) {
			if root, ok := node.(*ast.Ident); ok {
				v, _ := s.info.ObjectOf(root).(*types.Var)
				return slices.Contains(variables, v)
			}
		}
		return false
	})
}

// marked marks what is inside a statement, and returns it with the marks that go before it.
func (s scope) marked(stmt ast.Stmt, label string) []ast.Stmt {
	switch stmt := stmt.(type) {
	case *ast.EmptyStmt:
		return []ast.Stmt{stmt}
	case *ast.BlockStmt:
		stmt.List = s.block(stmt.List, s)
		return []ast.Stmt{stmt}
	case *ast.LabeledStmt:
		return s.labeled(stmt)
	case *ast.BranchStmt:
		return s.branch(stmt)
	case *ast.DeclStmt:
		if stmt.Decl.(*ast.GenDecl).Tok != token.VAR {
			return []ast.Stmt{stmt}
		}
	case *ast.IfStmt:
		inner := s.opening(&stmt.Init)
		stmt.Body.List = inner.block(stmt.Body.List, s)
		if next, ok := stmt.Else.(*ast.BlockStmt); ok {
			next.List = inner.block(next.List, s)
		} else if stmt.Else != nil {
			stmt.Else = &ast.BlockStmt{List: inner.marked(stmt.Else, "")}
		}
	case *ast.SwitchStmt:
		s.opening(&stmt.Init).clauses(stmt.Body, s)
	case *ast.TypeSwitchStmt:
		s.opening(&stmt.Init).clauses(stmt.Body, s)
	case *ast.SelectStmt:
		s.clauses(stmt.Body, s)
	case *ast.ForStmt:
		head := s.after(stmt.Init)
		if head.loop(stmt.For, label, stmt.Body, head); stmt.Post != nil {
			stmt.Post = &ast.BlockStmt{List: []ast.Stmt{stmt.Post, head.mark("", stmt.For)}}
		}
	case *ast.RangeStmt:
		head := s
		if isFunction(s.info.TypeOf(stmt.X)) {
			head = scope{Index: s.Index}
		}
		declare(head, stmt.Key, stmt.Value).loop(stmt.For, label, stmt.Body, head)
	}
	return []ast.Stmt{s.mark(trace.Line, stmt.Pos()), stmt}
}

// labeled keeps a label on the statement if break or continue could name it. If not, a goto reaches the mark.
func (s scope) labeled(stmt *ast.LabeledStmt) []ast.Stmt {
	marked := s.marked(stmt.Stmt, stmt.Label.Name)
	at := 0
	switch stmt.Stmt.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		at = len(marked) - 1
	}
	stmt.Stmt, marked[at] = marked[at], stmt
	return marked
}

func (s scope) branch(stmt *ast.BranchStmt) []ast.Stmt {
	marked := []ast.Stmt{s.mark(trace.Line, stmt.Pos())}
	for _, l := range slices.Backward(s.loops) {
		if stmt.Tok == token.CONTINUE && (stmt.Label == nil || stmt.Label.Name == l.label) {
			marked = append(marked, s.statement(l.again))
			break
		}
	}
	return append(marked, stmt)
}

// opening marks the end of the statement that opens an if or a switch, and returns the scope after it.
func (s scope) opening(init *ast.Stmt) scope {
	if *init == nil {
		return s
	}
	inner := s.after(*init)
	*init = &ast.BlockStmt{List: []ast.Stmt{*init, inner.mark(trace.Ran, (*init).Pos())}}
	return inner
}

func (s scope) clauses(body *ast.BlockStmt, outer scope) {
	for _, clause := range body.List {
		var inner scope
		var list *[]ast.Stmt
		switch clause := clause.(type) {
		case *ast.CaseClause:
			inner, list = s.with(s.info.Implicits[clause]), &clause.Body
		case *ast.CommClause:
			inner, list = s.after(clause.Comm), &clause.Body
		}
		// What the clause declares appears once its line has run.
		marked := []ast.Stmt{s.mark(trace.Line, clause.Pos())}
		if len(*list) == 0 && len(inner.variables) > len(s.variables) {
			marked = append(marked, inner.mark(trace.Ran, clause.Pos()))
		}
		*list = slices.Concat(marked, inner.block(*list, outer))
	}
}

// loop marks a loop's body. head is the scope of its first line.
func (s scope) loop(pos token.Pos, label string, body *ast.BlockStmt, head scope) {
	again := Mark{Event: trace.Line, Pos: pos, Variables: head.variables}
	s.loops = append(slices.Clip(s.loops), loop{label, again})
	body.List = s.block(body.List, head)
	body.List = append(body.List, s.statement(again))
}

// isFunction reports whether t is a function type, or a type parameter that stands for one.
func isFunction(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Signature:
		return true
	case *types.Interface:
		return slices.ContainsFunc(slices.Collect(t.EmbeddedTypes()), isFunction)
	case *types.Union:
		return isFunction(t.Term(0).Type())
	}
	return false
}
