package review

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"unicode/utf8"
)

// This file has the rules for loops that build or read a string.

// joinLoop adds up strings, perhaps with a separator before all but the first, or after all but the last.
func joinLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || len(l.body.List) == 0 || len(l.body.List) > 2 || f.elementType(l.list) == nil {
		return
	}
	adding, separating := l.body.List[0], l.body.List[len(l.body.List)-1]
	condition, then := plainIf(separating)
	between := l.isBeforeLast(condition)
	if first, block := plainIf(adding); first != nil {
		adding, then, between = separating, block, l.isAfterFirst(first)
	}
	to, part := f.added(adding)
	if !l.isElement(part) || !f.hasType(part, types.String) || !l.isFixed(to) {
		return
	}
	separator := `""`
	if len(l.body.List) == 2 {
		into, text := f.added(only(then))
		if !between || !f.same(into, to) || !l.isFixed(text, to) {
			return
		}
		separator = f.text(text)
	}
	f.suggestCall(at, l.setting(at, to, "strings.Join("+f.text(l.list)+", "+separator+")", "strings.Join"))
}

func (l *loop) isAfterFirst(condition ast.Expr) bool {
	key, zero := operands(condition, token.GTR, token.NEQ)
	return l.same(key, l.key) && l.isInt(zero, 0)
}

func (l *loop) isBeforeLast(condition ast.Expr) bool {
	key, last := operands(condition, token.LSS, token.NEQ)
	return l.same(key, l.key) && l.isLast(last, l.list)
}

// repeatLoop adds one string many times.
func repeatLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || l.times == nil {
		return
	}
	to, part := f.added(only(l.body))
	if !f.hasType(to, types.String) || !l.isFixed(to) || !l.isFixed(part, to) || f.mentions(l.times, to) {
		return
	}
	times, uses := f.text(l.times), []string{"strings.Repeat"}
	if value := f.Types[l.times].Value; l.list == nil && (value == nil || constant.Sign(value) < 0) {
		times, uses = "max("+times+", 0)", append(uses, "max") // the loop does nothing for a negative count, and Repeat panics
	}
	f.suggestCall(at, l.setting(at, to, "strings.Repeat("+f.text(part)+", "+times+")", uses...))
}

// countLoop counts one character in a string.
func countLoop(f *file, at place) {
	l := f.wholeLoop(at)
	if l == nil || !f.hasType(l.list, types.String) {
		return
	}
	condition, then := plainIf(only(l.body))
	x, y := operands(condition, token.EQL)
	letter, count := f.Types[other(x, y, l.isElement)].Value, f.incremented(only(then))
	if letter == nil || !f.hasType(count, types.Int) || !l.isFixed(count) {
		return
	}
	code, _ := constant.Int64Val(letter)
	if r := rune(code); utf8.ValidRune(r) && r != utf8.RuneError && (l.times == nil || r < utf8.RuneSelf) {
		f.suggestCall(at, l.setting(at, count, "strings.Count("+f.text(l.list)+", "+strconv.Quote(string(r))+")", "strings.Count"))
	}
}
