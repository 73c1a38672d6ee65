package lower

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/rt"
)

// Steps and depth are reckoned from the SSA alone, with the sizes of one
// architecture. So neither the machine nor a change to the emitted code can
// alter a verdict.
const (
	callSteps = 6 // for a call, or an operation that the host does

	frameBytes   = 1 << 10
	valueBytes   = 40
	dynamicBytes = 3 << 10  // more for a frame that calls by way of the host
	threadBytes  = 16 << 10 // more for a frame that can recover
)

var sizes = types.SizesFor("gc", "amd64")

type edge struct{ from, to *ssa.BasicBlock }

// costs say what a function is charged, and where. Only the entry and the edges
// that close a loop count steps, each for the longest way that leads through it.
type costs struct {
	entry int
	loops map[edge]int
	frame int // in bytes; 0 if it calls nothing
}

// measure takes the blocks in reverse postorder.
func measure(blocks []*ssa.BasicBlock) costs {
	c := costs{loops: map[edge]int{}, frame: frameSize(blocks)}
	position := map[*ssa.BasicBlock]int{}
	own := make([]int, len(blocks))
	for i, b := range blocks {
		position[b] = i
		for _, instr := range b.Instrs {
			own[i] += steps(instr)
		}
	}
	// longest gives the cost of the dearest way from one block to each up to another.
	longest := func(first, last int) []int {
		way := make([]int, last-first+1)
		way[0] = own[first] + 1
		for i := first; i <= last; i++ {
			for _, next := range blocks[i].Succs {
				if j := position[next]; j > i && j <= last && way[i-first] > 0 {
					way[j-first] = max(way[j-first], way[i-first]+own[j])
				}
			}
		}
		return way
	}
	c.entry = slices.Max(longest(0, len(blocks)-1))
	for i, b := range blocks {
		for _, next := range b.Succs {
			if header := position[next]; header <= i {
				c.loops[edge{b, next}] = max(1, longest(header, i)[i-header])
			}
		}
	}
	return c
}

func steps(instr ssa.Instruction) int {
	switch instr := instr.(type) {
	case *ssa.Phi, *ssa.Jump, *ssa.Extract:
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

func frameSize(blocks []*ssa.BasicBlock) int {
	const mostPerValue = 1 << 20
	size, calls, dynamic := frameBytes, false, 0
	for _, b := range blocks {
		for _, instr := range b.Instrs {
			if v, ok := instr.(ssa.Value); ok {
				size += valueBytes
				if _, isArray := v.Type().Underlying().(*types.Array); isArray {
					size += int(min(max(sizes.Sizeof(v.Type()), 0), mostPerValue))
				}
			}
			call, ok := instr.(ssa.CallInstruction)
			if !ok {
				continue
			}
			if _, isBuiltin := call.Common().Value.(*ssa.Builtin); !isBuiltin {
				calls = true
				if _, isStatic := call.Common().Value.(*ssa.Function); !isStatic {
					dynamic = dynamicBytes
				}
			}
		}
	}
	if !calls {
		return 0
	}
	return size + dynamic
}
