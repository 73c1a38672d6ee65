package build

import (
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// nests reports whether arithmetic is better written into its one user, as in
// s[i+1] = a*b + c. That spares yaegi an assignment each time, but gives the frame
// one more value, so it pays only in a loop.
//
// Each operator stays a node with a value of its own type, so it wraps and rounds as
// before. A division may now panic a little later, but foldBlock keeps that before any effect.
func (f *Func) nests(binary *ssa.BinOp, user ssa.Instruction) bool {
	t := f.TypeOf(binary).Rep
	if !f.InLoop[binary.Block()] || isShift(binary) || !tree.IsInteger(t) && t.Kind() != reflect.Float64 {
		return false
	}
	switch user := user.(type) {
	case *ssa.BinOp: // parentheses would cost as much as the assignment
		inner, outer := binary.Op.Precedence(), user.Op.Precedence()
		return !isShift(user) && (inner > outer || inner == outer && user.X == binary)
	case *ssa.IndexAddr: // which is written out at each of its uses
		return len(*user.Referrers()) == 1
	case *ssa.Store, *ssa.Index:
		return true
	}
	return false
}

// isShift finds the operators whose operands may differ in type, which yaegi gets wrong within others.
func isShift(binary *ssa.BinOp) bool { return binary.Op == token.SHL || binary.Op == token.SHR }

// blocksInLoops walks back from the end of each loop to its head.
func blocksInLoops(fn *ssa.Function) map[*ssa.BasicBlock]bool {
	if len(fn.Blocks) == 1 {
		return nil
	}
	looping := map[*ssa.BasicBlock]bool{}
	var walk func(b, head *ssa.BasicBlock)
	walk = func(b, head *ssa.BasicBlock) {
		if !looping[b] {
			if looping[b] = true; b != head {
				for _, before := range b.Preds {
					walk(before, head)
				}
			}
		}
	}
	for _, head := range fn.DomPreorder() { // an outer loop comes first, and covers the inner ones
		for _, end := range head.Preds {
			if head.Dominates(end) {
				walk(end, head)
			}
		}
	}
	return looping
}
