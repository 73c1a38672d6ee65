package review

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A loop is any of the usual ways to go through a list, or to count up to a number.
type loop struct {
	*file
	ast.Stmt
	body       *ast.BlockStmt
	list       ast.Expr // nil if it only counts
	times      ast.Expr // nil if it ranges over a list
	key, value ast.Expr // either may be nil
	fromSecond bool     // it counts from 1
}

// wholeLoop returns the loop at a place, or nil.
func (f *file) wholeLoop(at place) *loop {
	if l := f.loopAt(at); l != nil && !l.fromSecond {
		return l
	}
	return nil
}

func (f *file) loopAt(at place) *loop {
	l := &loop{file: f, Stmt: at.at(0)}
	switch s := l.Stmt.(type) {
	case *ast.RangeStmt:
		if l.body, l.list, l.key, l.value = s.Body, s.X, s.Key, s.Value; s.Tok == token.ASSIGN {
			return nil // its variables outlive it
		}
		if f.hasType(s.X, types.Int) {
			l.list, l.times = f.measured(s.X), s.X
		}
	case *ast.ForStmt:
		key, start := assigned(s.Init, token.DEFINE)
		counter, times := operands(s.Cond, token.LSS)
		if l.fromSecond = f.isInt(start, 1); !f.same(key, counter) || !f.same(key, f.incremented(s.Post)) || !f.hasType(key, types.Int) || !l.fromSecond && !f.isInt(start, 0) {
			return nil
		}
		if l.body, l.list, l.times, l.key = s.Body, f.measured(times), times, key; !f.isPure(times) || f.mentions(times, key) {
			return nil
		}
	default:
		return nil
	}
	return l
}

// isElement reports whether e is the element of the list that the loop has come to.
func (l *loop) isElement(e ast.Expr) bool {
	list, index := indexed(e)
	byIndex := l.times != nil || !l.hasType(l.list, types.String) // a range over a string skips bytes
	return l.same(e, l.value) || byIndex && l.same(list, l.list) && l.same(index, l.key)
}

// isFixed reports whether e can be moved out of a loop that changes only its own variables, and those in changed.
func (l *loop) isFixed(e ast.Expr, changed ...ast.Expr) bool {
	return l.isSafe(e) && !l.mentions(e, append(changed, l.key, l.value)...)
}

// setting returns the change that replaces the loop with "to += code". If to was
// declared just before, with nothing in it, the declaration takes the code instead.
func (l *loop) setting(at place, to ast.Expr, code string, uses ...string) change {
	c := change{first: l.Stmt, last: l.Stmt, code: l.text(to) + " += " + code, uses: uses}
	if name, value := declared(at.at(-1)); l.same(name, to) && l.isZero(value) {
		c.first, c.code = at.at(-1), l.text(to)+" := "+code
	}
	return c
}

// call returns the source of a call.
func (f *file) call(name string, args ...ast.Expr) string {
	code := name + "("
	for i, arg := range args {
		if i > 0 {
			code += ", "
		}
		code += f.text(arg)
	}
	return code + ")"
}
