package pass

import (
	"go/token"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/forks"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Branches returns a pass that counts how often each branch is taken.
func Branches(index *forks.Index, recorder *rt.Recorder) Pass {
	counters := make([]*tree.Var, len(recorder.Branches))
	return func(f *build.Func) {
		count := func(branch int) tree.Stmt {
			if counters[branch] == nil {
				counters[branch] = symbols.Shared(f.Table, &recorder.Branches[branch])
			}
			return &tree.Count{Counter: counters[branch], By: 1}
		}
		if branch, ok := index.OfBody(f.SSA); ok {
			f.Entry = append(f.Entry, count(branch))
		}
		for _, b := range f.Blocks {
			for i, jump := range b.Jumps {
				if branch, ok := index.OfEdge(b.SSA, i); ok {
					jump.Before = append(jump.Before, count(branch))
				}
				// By now the jump has given the phi its value.
				if phi := endOfRightSide(b.SSA, jump.To.SSA); phi != nil {
					if branch, ok := index.OfRightSide(phi); ok {
						jump.Before = append(jump.Before,
							&tree.If{Cond: f.Value(phi), Then: []tree.Stmt{count(branch)}},
							&tree.If{Cond: &tree.Unary{Op: token.NOT, X: f.Value(phi)}, Then: []tree.Stmt{count(branch + 1)}})
					}
				}
			}
		}
	}
}

// endOfRightSide returns the value of an && or an ||, if the edge leads there from its right side.
func endOfRightSide(from, to *ssa.BasicBlock) *ssa.Phi {
	if len(from.Succs) > 1 || from != to.Preds[len(to.Preds)-1] {
		return nil
	}
	for _, instr := range to.Instrs {
		if phi, ok := instr.(*ssa.Phi); ok && (phi.Comment == "&&" || phi.Comment == "||") {
			return phi
		}
	}
	return nil
}
