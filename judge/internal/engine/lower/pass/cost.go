package pass

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// Steps and depth come from the SSA alone, with the sizes of one architecture.
// So neither the computer nor a change to the generated code can alter a verdict.
var sizes = types.SizesFor("gc", "amd64")

// callSteps is the cost of a call, or of an operation that the host does.
const callSteps = 6

func blockSteps(b *ssa.BasicBlock) (sum int) {
	for _, instr := range b.Instrs {
		if !isFree(instr) {
			sum += steps(instr)
		}
	}
	return sum
}

// isFree reports whether an instruction only tells the engine what a library is
// doing: it calls a function that package stdlib describes as free, or finds a
// field for one.
func isFree(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Call:
		fn := instr.Call.StaticCallee()
		return fn != nil && fn.Blocks == nil && strings.HasPrefix(fn.Name(), stdlib.FreePrefix)
	case *ssa.FieldAddr:
		uses := *instr.Referrers()
		return len(uses) == 1 && isFree(uses[0])
	}
	return false
}

func steps(instr ssa.Instruction) int {
	switch instr := instr.(type) {
	case *ssa.Phi, *ssa.Jump, *ssa.Extract, *ssa.DebugRef:
		return 0
	case *ssa.Alloc:
		return 1 + bulk(instr.Type().Underlying().(*types.Pointer).Elem())
	case *ssa.Store:
		return 1 + bulk(instr.Val.Type())
	case *ssa.UnOp:
		if _, isChan := instr.X.Type().Underlying().(*types.Chan); !isChan {
			return 1 + bulk(instr.Type())
		}
	case *ssa.BinOp:
		return 1 + bulk(instr.X.Type())
	case *ssa.Call:
		if builtin, ok := instr.Call.Value.(*ssa.Builtin); ok && builtin.Name() != "copy" {
			return 1
		}
	case *ssa.Lookup, *ssa.MapUpdate:
		return callSteps / 2
	case *ssa.If, *ssa.Return, *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Field, *ssa.Index, *ssa.Slice,
		*ssa.Convert, *ssa.ChangeType, *ssa.ChangeInterface:
		return 1
	}
	return callSteps
}

// bulk is the cost of making or copying a large value. Whatever is too large
// for any memory limit is left to that limit.
func bulk(t types.Type) int {
	const huge = 1 << 29
	if _, isBasic := t.(*types.Basic); isBasic { // which may be untyped, and have no size
		return 0
	}
	if size := sizes.Sizeof(t); size > 0 && size < huge {
		return int(size) / rt.BytesPerStep
	}
	return 0
}

// callee returns what an instruction calls, defers or starts. It is nil for a
// builtin, and for an instruction of any other kind.
func callee(instr ssa.Instruction) ssa.Value {
	if call, ok := instr.(ssa.CallInstruction); ok && !isFree(instr) {
		if _, isBuiltin := call.Common().Value.(*ssa.Builtin); !isBuiltin {
			return call.Common().Value
		}
	}
	return nil
}

// calls reports whether a block calls a function that is not a builtin.
func calls(b *tree.Block) bool {
	return slices.ContainsFunc(b.SSA.Instrs, func(instr ssa.Instruction) bool { return callee(instr) != nil })
}
