package review

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// This file has the rules for loops over slices and maps.

// searchLoop finds a loop that looks for one value.
func searchLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || l.list == nil {
		return
	}
	condition, then := plainIf(only(l.body))
	x, y := operands(condition, token.EQL)
	wanted, name := other(x, y, l.isElement), "slices.Contains"
	switch {
	case !l.isFixed(wanted) || len(then.List) == 0:
		return
	case f.hasType(l.list, types.String) && l.times == nil && f.hasType(wanted, types.Rune):
		name = "strings.ContainsRune"
	case !f.holds(l.list, wanted) || !types.Comparable(f.TypeOf(wanted)):
		return
	}
	found, missing := returned(only(then)), returned(at.at(1))
	c := change{first: l.Stmt, last: at.at(1), uses: []string{name}}
	test := f.call(name, l.list, wanted)
	switch flag, value := assigned(then.List[0], token.ASSIGN); {
	case name == "slices.Contains" && f.same(found, l.key) && f.isInt(missing, -1) && f.hasType(missing, types.Int):
		c.code, c.uses = "return "+f.call("slices.Index", l.list, wanted), []string{"slices.Index"}
	case f.isBool(found, true) && f.isBool(missing, false) && f.hasType(found, types.Bool):
		c.code = "return " + test
	case f.isBool(found, false) && f.isBool(missing, true) && f.hasType(found, types.Bool):
		c.code = "return !" + test
	case l.setsFlag(at, then, flag, value) && !f.mentions(wanted, flag):
		if c.first, c.last = at.at(-1), l.Stmt; f.isBool(value, false) {
			test = "!" + test
		}
		_, _, how := set(c.first)
		c.code = f.text(flag) + how + test
	case !f.mentions(then, l.key, l.value) && leavesOnce(then):
		end := then.Rbrace
		if last := then.List[len(then.List)-1]; isBreak(last) {
			end = last.Pos()
		}
		c.last, c.code = l.Stmt, "if "+test+" "+strings.TrimSpace(f.between(then.Lbrace, end))+"\n}"
	default:
		return
	}
	f.suggestCall(at, c)
}

// setsFlag reports whether all that then does is to turn over a flag that was declared just before the loop.
func (l *loop) setsFlag(at place, then *ast.BlockStmt, flag, value ast.Expr) bool {
	name, start, _ := set(at.at(-1))
	turns := l.isBool(value, true) && l.isZero(start) || l.isBool(value, false) && l.isBool(start, true)
	return turns && l.same(name, flag) && l.hasType(flag, types.Bool) && (len(then.List) == 1 || len(then.List) == 2 && isBreak(then.List[1]))
}

func isBreak(stmt ast.Stmt) bool {
	s, ok := stmt.(*ast.BranchStmt)
	return ok && s.Tok == token.BREAK && s.Label == nil
}

// leavesOnce reports whether a block does something and then leaves its loop, with no other jump.
func leavesOnce(block *ast.BlockStmt) bool {
	last := block.List[len(block.List)-1]
	_, returns := last.(*ast.ReturnStmt)
	return (returns || isBreak(last) && len(block.List) > 1) && !contains(block, func(node ast.Node) bool {
		_, jumps := node.(*ast.BranchStmt)
		return jumps && node != last
	})
}

// equalLoop finds a check of the lengths, and then of each element.
func equalLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || f.elementType(l.list) == nil {
		return
	}
	lengths, early := plainIf(at.at(-1))
	x, y := operands(lengths, token.NEQ)
	second := other(f.measured(x), f.measured(y), f.is(l.list))
	elements, then := plainIf(only(l.body))
	x, y = operands(elements, token.NEQ)
	list, index := indexed(other(x, y, l.isElement))
	if f.same(list, second) && f.same(index, l.key) && types.Identical(f.TypeOf(l.list), f.TypeOf(second)) &&
		f.isBool(returned(only(early)), false) && f.isBool(returned(only(then)), false) &&
		f.isBool(returned(at.at(1)), true) && f.hasType(returned(at.at(1)), types.Bool) {
		f.suggestCall(at, change{first: at.at(-1), last: at.at(1), code: "return " + f.call("slices.Equal", l.list, second), uses: []string{"slices.Equal"}})
	}
}

// extremeLoop finds the largest or the smallest element. It must start from
// the first one, which shows that the student's code, too, needs there to be one.
func extremeLoop(f *file, at place) {
	l := f.loopAt(at)
	best, start, how := set(at.at(-1))
	list, first := indexed(start)
	if l == nil || !f.isInt(first, 0) || !f.holds(list, best) || !f.isExact(best) {
		return
	}
	whole := l.list
	if rest, ok := whole.(*ast.SliceExpr); ok && f.isInt(rest.Low, 1) && rest.High == nil && !l.fromSecond {
		whole = rest.X
	}
	builtin, to, from := f.keptExtreme(only(l.body))
	if f.same(whole, list) && f.same(to, best) && l.isElement(from) {
		name := map[string]string{"max": "slices.Max", "min": "slices.Min"}[builtin]
		f.suggestCall(at, change{first: at.at(-1), last: l.Stmt, code: f.text(best) + how + f.call(name, list), uses: []string{name}})
	}
}

// reverseLoop finds swaps from both ends, with two counters or with one.
func reverseLoop(f *file, at place) {
	var list ast.Expr
	if s, ok := at.at(0).(*ast.ForStmt); ok {
		list = f.reversedByTwo(s)
	}
	if l := f.wholeLoop(at); l != nil {
		list = l.reversedByOne()
	}
	if f.elementType(list) != nil {
		f.suggestCall(at, change{first: at.at(0), last: at.at(0), code: f.call("slices.Reverse", list), uses: []string{"slices.Reverse"}})
	}
}

// swapped returns the parts of list[i], list[j] = list[j], list[i].
func (f *file) swapped(stmt ast.Stmt) (list, i, j ast.Expr) {
	s, ok := stmt.(*ast.AssignStmt)
	if !ok || len(s.Rhs) != 2 || !f.same(s.Lhs[0], s.Rhs[1]) || !f.same(s.Lhs[1], s.Rhs[0]) {
		return nil, nil, nil
	}
	list, i = indexed(s.Lhs[0])
	second, j := indexed(s.Lhs[1])
	if !f.same(list, second) {
		return nil, nil, nil
	}
	return list, i, j
}

func (f *file) reversedByTwo(s *ast.ForStmt) ast.Expr {
	start, _ := s.Init.(*ast.AssignStmt)
	step, _ := s.Post.(*ast.AssignStmt)
	if start == nil || step == nil || start.Tok != token.DEFINE || len(start.Rhs) != 2 || len(step.Rhs) != 2 {
		return nil
	}
	i, j := start.Lhs[0], start.Lhs[1]
	moves := func(n int, way token.Token) bool {
		x, one := operands(step.Rhs[n], way)
		return f.same(step.Lhs[n], start.Lhs[n]) && f.same(x, start.Lhs[n]) && f.isInt(one, 1)
	}
	high, low := ordered(s.Cond)
	list, a, b := f.swapped(only(s.Body))
	if f.isInt(start.Rhs[0], 0) && f.isLast(start.Rhs[1], list) && f.same(low, i) && f.same(high, j) &&
		moves(0, token.ADD) && moves(1, token.SUB) && f.same(other(a, b, f.is(i)), j) {
		return list
	}
	return nil
}

func (l *loop) reversedByOne() ast.Expr {
	list, a, b := l.swapped(only(l.body))
	length, two := operands(l.times, token.QUO)
	if !l.isInt(two, 2) || !l.same(l.measured(length), list) {
		return nil
	}
	rest, last := operands(other(a, b, l.is(l.key)), token.SUB)
	length, middle := operands(rest, token.SUB)
	if l.same(l.measured(length), list) && l.isInt(other(middle, last, l.is(l.key)), 1) {
		return list
	}
	return nil
}

// copyLoop fills a slice that has just been made with the same length, and so shares nothing with the other.
func copyLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || f.elementType(l.list) == nil {
		return
	}
	to, from := assigned(only(l.body), token.ASSIGN)
	list, index := indexed(to)
	made, value, _ := set(at.at(-1))
	args := f.callOf(value, "make")
	if len(args) > 1 && f.same(f.measured(args[1]), l.list) && f.same(made, list) && f.same(index, l.key) && l.isElement(from) && f.holds(list, from) {
		f.suggestCall(at, change{first: l.Stmt, last: l.Stmt, code: f.call("copy", list, l.list), uses: []string{"copy"}})
	}
}

// appendLoop appends every element of a slice.
func appendLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || f.elementType(l.list) == nil {
		return
	}
	if to, element := f.appended(only(l.body)); l.isFixed(to) && l.isElement(element) && f.holds(to, element) && !f.mentions(l.list, to) {
		f.suggestCall(at, change{
			says:  "append can add a whole slice at once.",
			first: l.Stmt, last: l.Stmt, code: f.text(to) + " = append(" + f.text(to) + ", " + f.text(l.list) + "...)", uses: []string{"append"},
		})
	}
}

// mapLoop puts every entry of a map into another.
func mapLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || l.times != nil || !f.isMap(l.list) {
		return
	}
	to, from := assigned(only(l.body), token.ASSIGN)
	if into, key := indexed(to); l.isFixed(into) && f.same(key, l.key) && l.isElement(from) && types.Identical(f.TypeOf(into).Underlying(), f.TypeOf(l.list).Underlying()) {
		f.suggestCall(at, change{first: l.Stmt, last: l.Stmt, code: f.call("maps.Copy", into, l.list), uses: []string{"maps.Copy"}})
	}
}

// sortedKeysLoop collects the keys of a map, which are then sorted.
func sortedKeysLoop(f *file, at place) {
	l := f.wholeLoop(at)
	next, ok := at.at(1).(*ast.ExprStmt)
	if l == nil || !ok || l.times != nil || !f.isMap(l.list) {
		return
	}
	keys, key := f.appended(only(l.body))
	name, start := declared(at.at(-1))
	sorts := slices.ContainsFunc([]string{"slices.Sort", "sort.Strings", "sort.Ints"}, func(sorter string) bool {
		args := f.callOf(next.X, sorter)
		return args != nil && f.same(args[0], keys)
	})
	if !sorts || !f.same(key, l.key) || !f.same(name, keys) || !types.Identical(f.TypeOf(keys), types.NewSlice(f.TypeOf(key))) {
		return
	}
	// With no keys the call gives nil, which only code that passes the slice on can tell from an empty one.
	if start == nil || f.isEmptySlice(start) && f.isOnlyRead(keys, at.block[at.index+2:]) {
		f.suggestCall(at, change{
			says:  "slices.Sorted collects and sorts in one call.",
			first: at.at(-1), last: next, code: f.text(keys) + " := slices.Sorted(" + f.call("maps.Keys", l.list) + ")", uses: []string{"slices.Sorted", "maps.Keys"},
		})
	}
}

func (f *file) isEmptySlice(e ast.Expr) bool {
	literal, ok := e.(*ast.CompositeLit)
	args := f.callOf(e, "make")
	return ok && literal.Elts == nil || len(args) > 1 && f.isInt(args[1], 0)
}

// isOnlyRead reports whether statements use a slice, and only by range, index and len.
func (f *file) isOnlyRead(list ast.Expr, statements []ast.Stmt) bool {
	uses, reads := 0, 0
	for node := range ast.Preorder(&ast.BlockStmt{List: statements}) {
		var read ast.Expr
		switch node := node.(type) {
		case *ast.Ident:
			if f.same(node, list) {
				uses++
			}
		case *ast.RangeStmt:
			read = node.X
		case *ast.IndexExpr:
			read = node.X
		case *ast.CallExpr:
			read = f.measured(node)
		}
		if f.same(read, list) {
			reads++
		}
	}
	return uses == reads && uses > 0
}
