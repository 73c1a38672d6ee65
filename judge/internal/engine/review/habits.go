package review

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file has the rules for statements that Go programmers write more directly.

// twoReturns takes apart "if condition { return yes }" with a return in its else, or after it.
// It leaves the last of a row of such ifs alone, as that reads best like the others.
func twoReturns(at place) (condition, yes, no ast.Expr, last ast.Stmt) {
	s, ok := at.at(0).(*ast.IfStmt)
	if _, before := plainIf(at.at(-1)); !ok || s.Init != nil || returned(only(before)) != nil {
		return nil, nil, nil, nil
	}
	yes, no, last = returned(only(s.Body)), returned(at.at(1)), at.at(1)
	if s.Else != nil {
		block, _ := s.Else.(*ast.BlockStmt)
		no, last = returned(only(block)), s
	}
	if yes == nil || no == nil {
		return nil, nil, nil, nil
	}
	return s.Cond, yes, no, last
}

// returnedCondition finds "if c { return true }; return false".
func returnedCondition(f *file, at place) {
	condition, yes, no, last := twoReturns(at)
	if !f.hasType(condition, types.Bool) || !f.hasType(yes, types.Bool) {
		return
	}
	c := change{rule: "returned condition", says: "A condition is already true or false, so it can be returned.", first: at.at(0), last: last}
	holds := f.isBool(yes, true) && f.isBool(no, false)
	if !holds && (!f.isBool(yes, false) || !f.isBool(no, true)) {
		return
	}
	if inner, value := f.comparedBool(condition); inner != nil {
		condition, holds = inner, holds == value
	}
	if c.code = "return " + f.text(ast.Unparen(condition)); !holds {
		c.code = "return " + f.negated(condition)
	}
	f.suggest(c)
}

// comparedBool returns the x of x == true and its like, and the value of x for which that holds.
func (f *file) comparedBool(e ast.Expr) (x ast.Expr, holds bool) {
	for _, value := range []bool{true, false} {
		for _, operator := range []token.Token{token.EQL, token.NEQ} {
			a, b := operands(e, operator)
			if x := other(a, b, func(e ast.Expr) bool { return f.isBool(e, value) }); f.hasType(x, types.Bool) {
				return x, value == (operator == token.EQL)
			}
		}
	}
	return nil, false
}

// comparedWithBool finds "== true" and "== false".
func comparedWithBool(f *file, at place) {
	for _, e := range ownExpressions(at.at(0)) {
		if code := f.withoutBool(e); code != "" {
			f.suggest(change{rule: "compared with a bool", says: "A bool is a condition by itself.", first: e, last: e, code: code})
		}
	}
}

// withoutBool returns x for x == true and !x for x == false, and nothing for any other expression.
func (f *file) withoutBool(e ast.Expr) string {
	x, holds := f.comparedBool(e)
	if _, isBinary := e.(*ast.BinaryExpr); x == nil || !isBinary || !f.hasType(e, types.Bool) {
		return ""
	}
	if holds {
		return f.text(x)
	}
	if _, compound := ast.Unparen(x).(*ast.BinaryExpr); compound {
		return "!(" + f.text(ast.Unparen(x)) + ")"
	}
	return "!" + f.text(x)
}

// plainBranch returns an if without its else, and with no comparison with true or false in its condition.
func (f *file) plainBranch(s *ast.IfStmt) string {
	var code strings.Builder
	done := s.Pos()
	for _, e := range ownExpressions(s.Cond) {
		if plain := f.withoutBool(e); plain != "" && e.Pos() >= done {
			code.WriteString(f.between(done, e.Pos()) + plain)
			done = e.End()
		}
	}
	return code.String() + f.between(done, s.Body.End())
}

// ownExpressions returns those of a statement that are in none of the statements within it.
func ownExpressions(stmt ast.Node) (all []ast.Expr) {
	ast.Inspect(stmt, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BlockStmt, *ast.CommClause:
			return false
		case *ast.CaseClause:
			for _, e := range node.List {
				all = append(all, ownExpressions(e)...)
			}
			return false
		case ast.Expr:
			all = append(all, node)
		}
		return true
	})
	return all
}

// elseAfterReturn finds a last else, before which every branch returns.
func elseAfterReturn(f *file, at place) {
	s, ok := at.at(0).(*ast.IfStmt)
	var last *ast.IfStmt
	code := ""
	for branch := s; ok; branch, ok = branch.Else.(*ast.IfStmt) {
		if len(branch.Body.List) == 0 || branch.Init != nil {
			return
		}
		if _, returns := branch.Body.List[len(branch.Body.List)-1].(*ast.ReturnStmt); !returns {
			return
		}
		last, code = branch, code+f.plainBranch(branch)+"\n"
	}
	if last == nil || last.Else == nil {
		return
	}
	// The names that the else declares move out to the block around the if.
	block := last.Else.(*ast.BlockStmt)
	names, around := f.Scopes[block].Names(), f.Scopes[s].Parent()
	if len(names) > 0 && at.at(1) != nil || slices.ContainsFunc(names, func(name string) bool { return around.Lookup(name) != nil }) {
		return
	}
	f.suggest(change{
		rule: "else after return", says: "After a return, no else is needed: its statements can follow the if.", first: s, last: s,
		code: code + strings.TrimSpace(f.between(block.Lbrace+1, block.Rbrace)),
	})
}

// keptExtreme takes apart "if from > to { to = from }" and "to = max(to, from)", and the same for min.
func (f *file) keptExtreme(stmt ast.Stmt) (builtin string, to, from ast.Expr) {
	to, from = assigned(stmt, token.ASSIGN)
	for _, builtin := range []string{"max", "min"} {
		if args := f.callOf(from, builtin); len(args) == 2 {
			return builtin, to, other(args[0], args[1], f.is(to))
		}
	}
	condition, then := plainIf(stmt)
	to, from = assigned(only(then), token.ASSIGN)
	return f.chooser(condition, from, to), to, from
}

// chooser returns the built-in that gives yes where a condition holds and else no, or "".
func (f *file) chooser(condition, yes, no ast.Expr) string {
	switch larger, smaller := ordered(condition); {
	case f.same(larger, yes) && f.same(smaller, no) && f.isExact(yes):
		return "max"
	case f.same(smaller, yes) && f.same(larger, no) && f.isExact(yes):
		return "min"
	}
	return ""
}

// extremeIf finds an if that keeps or returns the larger of two values, or the smaller.
func extremeIf(f *file, at place) {
	c := change{first: at.at(0), last: at.at(0)}
	builtin, to, from := f.keptExtreme(at.at(0))
	condition, yes, no, last := twoReturns(at)
	_, isIf := at.at(0).(*ast.IfStmt)
	switch list, _ := indexed(to); {
	case isIf && builtin != "" && !f.isMap(list): // an assignment to a map adds the key
		c.code = f.text(to) + " = " + f.call(builtin, to, from)
	case f.chooser(condition, yes, no) != "":
		builtin = f.chooser(condition, yes, no)
		c.last, c.code = last, "return "+f.call(builtin, yes, no)
	default:
		return
	}
	if strings.Contains(f.between(c.first.Pos(), c.last.End()), "//") {
		return // the if has room for the student's comment
	}
	c.says, c.uses = "This if does what the built-in "+builtin+" does.", []string{builtin}
	f.suggestCall(at, c)
}

// ownExtreme finds a max or a min for ints that the student has declared, as older Go needed.
func ownExtreme(f *file, at place) {
	fn := at.fn
	condition, yes, no, last := twoReturns(at)
	name := f.chooser(condition, yes, no)
	if name != fn.Name.Name || fn.Recv != nil || at.at(0) != fn.Body.List[0] || last != fn.Body.List[len(fn.Body.List)-1] {
		return
	}
	signature := f.Defs[fn.Name].(*types.Func).Signature()
	isParam := func(e ast.Expr) bool {
		ident, ok := e.(*ast.Ident)
		return ok && f.hasType(e, types.Int) && slices.ContainsFunc(slices.Collect(signature.Params().Variables()), func(v *types.Var) bool { return f.Uses[ident] == v })
	}
	if signature.Params().Len() != 2 || !isParam(yes) || !isParam(no) || f.same(yes, no) || !f.isOnlyCalled(fn) {
		return
	}
	f.suggestCall(at, change{says: "Go has a built-in " + name + ", so yours is not needed.", first: fn, last: fn, uses: []string{name}})
}

// isOnlyCalled reports whether every use of a function is a call in this file. A built-in cannot be a value.
func (f *file) isOnlyCalled(fn *ast.FuncDecl) bool {
	uses := 0
	for _, object := range f.Uses {
		if object == f.Defs[fn.Name] {
			uses++
		}
	}
	for node := range ast.Preorder(f.tree) {
		if call, ok := node.(*ast.CallExpr); ok && f.same(call.Fun, fn.Name) && len(call.Args) == 2 {
			uses--
		}
	}
	return uses == 0
}

// formattedError finds errors.New(fmt.Sprintf(…)).
func formattedError(f *file, at place) {
	for _, e := range ownExpressions(at.at(0)) {
		if args := f.callOf(e, "errors.New"); args != nil && f.callOf(args[0], "fmt.Sprintf") != nil && e == ast.Unparen(e) {
			code := f.call("fmt.Errorf", f.callOf(args[0], "fmt.Sprintf")...)
			f.suggest(change{rule: "fmt.Errorf", says: "fmt.Errorf formats the text and makes the error.", first: e, last: e, code: code, uses: []string{"fmt.Errorf"}})
		}
	}
}

// blankInRange finds "for i, _ := range".
func blankInRange(f *file, at place) {
	s, ok := at.at(0).(*ast.RangeStmt)
	if ok && s.Value != nil && f.text(s.Value) == "_" && f.text(s.Key) != "_" {
		f.suggest(change{
			rule: "blank in range", says: "A range needs no _ for a value that is not used.",
			first: s.Key, last: s.X, code: f.text(s.Key) + " " + f.between(s.TokPos, s.X.End()),
		})
	}
}

// longAssignment finds x = x + y.
func longAssignment(f *file, at place) {
	to, from := assigned(at.at(0), token.ASSIGN)
	sum, ok := from.(*ast.BinaryExpr)
	if !ok || !slices.Contains([]token.Token{token.ADD, token.SUB, token.MUL, token.QUO, token.REM}, sum.Op) || !f.same(to, sum.X) || !f.isPure(sum.Y) {
		return
	}
	code := f.text(to) + " " + sum.Op.String() + "= " + f.text(ast.Unparen(sum.Y))
	if f.isInt(sum.Y, 1) && (sum.Op == token.ADD || sum.Op == token.SUB) {
		code = f.text(to) + strings.Repeat(sum.Op.String(), 2)
	}
	f.suggest(change{rule: "long assignment", says: "Go has a shorter way to change a variable.", first: at.at(0), last: at.at(0), code: code})
}
