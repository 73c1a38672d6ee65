package pass

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/marks"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// unmark gives a traced function the shape that it has without marks, so that it
// pays the same steps at the same moments, and its goroutine is interrupted at the same places.
func unmark(f *build.Func, found *marks.Func) {
	f.Blocks = slices.DeleteFunc(f.Blocks, func(b *tree.Block) bool { return found.Empty[b.SSA] })
	for _, b := range f.Blocks {
		for _, jump := range b.Jumps {
			for found.Empty[jump.To.SSA] {
				for _, op := range jump.To.Ops {
					jump.Before = append(jump.Before, op.Before...)
				}
				onward := jump.To.Jumps[0]
				jump.Before, jump.To = append(jump.Before, onward.Before...), onward.To
			}
		}
		// go/ssa drops a test whose two ways are the same.
		if len(b.Jumps) == 2 && b.Jumps[0].To == b.Jumps[1].To {
			b.Start = charge(f, b.Start, -steps(b.Ops[len(b.Ops)-1].Instr))
		}
	}
	if size := found.Phis * valueBytes; size > 0 {
		f.Entry = append(f.Entry, &tree.Count{Counter: f.Depth, By: -size})
		for _, ret := range f.Returns {
			ret.Before = append(ret.Before, &tree.Count{Counter: f.Depth, By: size})
		}
	}
}
