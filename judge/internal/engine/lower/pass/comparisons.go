package pass

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/forks"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Comparisons returns a pass that shows the recorder the operands of each
// comparison, and each index with the length. It needs KeepReads, and must come
// before Checks, so that an index is seen before it panics.
func Comparisons(index *forks.Index, recorder *rt.Recorder) Pass {
	return func(f *build.Func) {
		for op := range f.Ops() {
			prober{f, op, index, recorder}.instruction()
		}
	}
}

type prober struct {
	*build.Func
	op       *tree.Op
	index    *forks.Index
	recorder *rt.Recorder
}

func (p prober) instruction() {
	switch instr := p.op.Instr.(type) {
	case *ssa.BinOp:
		if tree.IsComparison(instr.Op) && p.index.IsWritten(instr) {
			p.pair(instr.X, instr.Y)
		} else if instr.Op == token.REM && !slices.ContainsFunc(*instr.Referrers(), isComparison) {
			p.op.After = append(p.op.After, p.probe(p.Value(instr), p.Zero(p.TypeOf(instr).Rep))...)
		}
	case *ssa.IndexAddr:
		p.bounds(instr.X, instr.Index)
	case *ssa.Index:
		p.bounds(instr.X, instr.Index)
	case *ssa.Slice:
		p.bounds(instr.X, instr.Low, instr.High, instr.Max)
	case *ssa.Call:
		if name, args := build.BuiltinName(instr), instr.Call.Args; name == "min" || name == "max" {
			for i, x := range args {
				for _, y := range args[i+1:] {
					p.pair(x, y)
				}
			}
		}
	}
}

func isComparison(instr ssa.Instruction) bool {
	binary, ok := instr.(*ssa.BinOp)
	return ok && tree.IsComparison(binary.Op)
}

func (p prober) pair(x, y ssa.Value) {
	if hasBasicType(x, types.IsOrdered) {
		p.op.Before = append(p.op.Before, p.probe(p.Value(x), p.Value(y))...)
	}
}

func (p prober) bounds(whole ssa.Value, bounds ...ssa.Value) {
	if !p.index.IsWritten(p.op.Instr) {
		return
	}
	for _, bound := range bounds {
		if bound != nil {
			p.op.Before = append(p.op.Before, p.probe(convert(p.Value(bound), reflect.TypeFor[int]()), p.Size("len", whole))...)
		}
	}
}

func (p prober) probe(x, y tree.Expr) []tree.Stmt {
	switch t := x.Type(); {
	case isSigned(t):
		return show(p.Func, p.recorder.IntProbe(), x, y)
	case tree.IsInteger(t):
		return show(p.Func, p.recorder.UintProbe(), x, y)
	case t.Kind() == reflect.String:
		return show(p.Func, p.recorder.StringProbe(), x, y)
	}
	return show(p.Func, p.recorder.FloatProbe(p.op.Site, x.Type().Bits()), x, y)
}
