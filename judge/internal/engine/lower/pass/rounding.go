package pass

import (
	"go/token"
	"math/big"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Rounding returns a pass that shows the recorder each float that is made whole,
// and each integer that is made a float. It needs KeepReads. Floats that are
// compared are left to Comparisons.
func Rounding(recorder *rt.Recorder) Pass {
	return func(f *build.Func) {
		for op := range f.Ops() {
			op.Before = append(op.Before, roundingTests(f, op, recorder)...)
		}
	}
}

func roundingTests(f *build.Func, op *tree.Op, recorder *rt.Recorder) []tree.Stmt {
	switch instr := op.Instr.(type) {
	case *ssa.BinOp:
		if f.TypeOf(instr).Kind() == reflect.Float32 && instr.Op != token.QUO {
			return show(f, recorder.Float32Operation(op.Site, instr.Op), f.Value(instr.X), f.Value(instr.Y))
		}
	case *ssa.Call:
		if fn, ok := instr.Call.Value.(*ssa.Function); ok && fn.Pkg != nil && fn.Pkg.Pkg.Path() == "math" {
			switch fn.Name() {
			case "Floor", "Ceil", "Trunc":
				return showOne(f, recorder.Truncation(op.Site), instr.Call.Args[0])
			case "Round", "RoundToEven":
				return showOne(f, recorder.RoundingToNearest(op.Site), instr.Call.Args[0])
			}
		}
	case *ssa.Convert:
		switch from, to := f.TypeOf(instr.X).Rep, f.TypeOf(instr).Rep; {
		case isFloat(from) && tree.IsInteger(to):
			return showOne(f, recorder.FloatToInteger(op.Site, from, to), instr.X)
		case from.Kind() == reflect.Float64 && to.Kind() == reflect.Float32:
			return showOne(f, recorder.ToFloat32(op.Site), instr.X)
		case tree.IsInteger(from) && isFloat(to):
			safe := big.NewInt(1 << rt.Precision(to))
			return outside(f, instr.X, new(big.Int).Neg(safe), safe, showOne(f, recorder.IntegerToFloat(op.Site, from, to), instr.X)...)
		}
	}
	return nil
}

func showOne[T any](f *build.Func, fn func(T), x ssa.Value) []tree.Stmt {
	return show(f, func(x, _ T) { fn(x) }, f.Value(x), f.Zero(reflect.TypeFor[T]()))
}

func isFloat(t reflect.Type) bool { return t.Kind() == reflect.Float32 || t.Kind() == reflect.Float64 }
