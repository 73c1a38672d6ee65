package pass

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// The estimate of a frame's size.
const (
	frameBytes   = 1 << 10
	valueBytes   = 40
	mostPerArray = 1 << 20
	dynamicBytes = 3 << 10  // more for a frame that calls by way of the host
	threadBytes  = 16 << 10 // more for a frame that can recover
)

// Depth counts the bytes of the calls under way. It leaves out a function that
// calls nothing, which cannot be part of a recursion.
func Depth(f *build.Func) {
	if symbols.IsWrapper(f.SSA) || !slices.ContainsFunc(f.Blocks, calls) {
		return
	}
	size := frameSize(f.Func)
	f.Entry = append(f.Entry, &tree.Count{Counter: f.Depth, By: size})
	for _, ret := range f.Returns {
		ret.Before = append(ret.Before, &tree.Count{Counter: f.Depth, By: -size})
	}
}

func frameSize(f *tree.Func) int {
	size, dynamic := frameBytes, 0
	if f.Guard != nil {
		size += threadBytes
	}
	for _, b := range f.Blocks {
		for _, instr := range b.SSA.Instrs {
			if v, ok := instr.(ssa.Value); ok {
				size += valueBytes
				if _, isArray := v.Type().Underlying().(*types.Array); isArray {
					size += int(min(max(sizes.Sizeof(v.Type()), 0), mostPerArray))
				}
			}
			switch callee(instr).(type) {
			case nil, *ssa.Function:
			default:
				dynamic = dynamicBytes
			}
		}
	}
	return size + dynamic
}
