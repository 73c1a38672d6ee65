package flat

import (
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// isLarge finds the types that a package-level variable must not have. It would be
// allocated even if its function were never called, and be copied word by word.
func isLarge(t reflect.Type) bool { return t.Size() > 4<<10 }

// Suits reports whether a function that has just been built can be flat. One that
// recovers cannot: a panic would abandon its calls in the middle of a group.
// Nor can one that takes, passes or returns a large value.
func Suits(f *build.Func) bool {
	if f.Guard != nil || slices.ContainsFunc(slices.Concat(tree.Types(f.Free), tree.Types(f.Params), f.Results), isLarge) {
		return false
	}
	for op := range f.Ops() {
		if slices.ContainsFunc(op.Body, passesLarge) {
			return false
		}
	}
	return true
}

func passesLarge(s tree.Stmt) bool {
	var operands []tree.Expr
	switch s := s.(type) {
	case *tree.If:
		return slices.ContainsFunc(s.Then, passesLarge)
	case *tree.Assign:
		switch from := tree.Bare(s.From).(type) {
		case *tree.Call:
			operands = slices.Concat(s.To, from.Args)
		case *tree.Append:
			operands = from.Elems
		}
	}
	return slices.ContainsFunc(tree.Types(operands), isLarge)
}

// largeLocals lists the variables that stay in yaegi's frame, such as the copy of
// an array that a loop ranges over. Each call of their function must enter a group.
func largeLocals(f *build.Func) (all []*tree.Var) {
	for _, v := range f.Locals {
		if isLarge(v.Of) {
			all = append(all, v)
		}
	}
	return all
}
