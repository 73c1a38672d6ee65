// Package pass holds the passes over a function's tree, one to a file. A pass
// adds statements to the tree's lists, or replaces the body of an op.
package pass

import (
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// A Pass changes the tree of one function.
type Pass func(*build.Func)

// show returns statements that call a function of the recorder's, with x and y converted to its type.
func show[T any](f *build.Func, fn func(x, y T), x, y tree.Expr) []tree.Stmt {
	t := reflect.TypeFor[T]()
	if f.Flat {
		return []tree.Stmt{tree.Do(f.Helper(fn), convert(x, t), convert(y, t))}
	}
	return symbols.QuickCall(f.Table, fn, convert(x, t), convert(y, t))
}

// tell returns a statement that calls fn, which must not panic. It may let other goroutines run.
func tell(f *build.Func, fn func()) tree.Stmt {
	if f.Flat {
		return tree.Do(f.Helper(fn))
	}
	return symbols.Quick(f.Table, fn)
}

//go:noinline // for size
func convert(x tree.Expr, to reflect.Type) tree.Expr {
	if x.Type() == to {
		return x
	}
	return &tree.Convert{To: to, X: x}
}

func isSigned(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Int64 }

func hasBasicType(v ssa.Value, info types.BasicInfo) bool {
	basic, ok := v.Type().Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// OutsideLibraries returns a pass that runs p on the student's and the level's functions.
func OutsideLibraries(p Pass) Pass {
	return func(f *build.Func) {
		if !f.InLibrary(f.SSA) {
			p(f)
		}
	}
}
