package marks

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A Func is what the marks have become in one function of the SSA.
type Func struct {
	// Points are the marks, each by its last instruction.
	Points map[ssa.Instruction]Point
	// Tests and Phis are what the function has only because of its marks. Without
	// them, go/ssa drops a test whose two ways do nothing, and a phi that is not used.
	Tests map[ssa.Instruction]bool
	Phis  int
}

// A Point is a Mark with an instruction for each of its Variables. If that has
// IsAddr set, its X is the variable's address, and otherwise its value.
type Point struct {
	*Mark
	Refs []*ssa.DebugRef
}

// Of finds the marks of fn, and removes every other DebugRef from it and from the
// functions inside it. That must be done before fn is lowered.
func (x *Index) Of(fn *ssa.Function) *Func {
	if found := x.funcs[fn]; found != nil {
		return found
	}
	f := &Func{Points: map[ssa.Instruction]Point{}, Tests: map[ssa.Instruction]bool{}}
	x.funcs[fn] = f
	for _, b := range fn.Blocks {
		if len(b.Succs) == 2 && x.pastIdle(b.Succs[0]) == x.pastIdle(b.Succs[1]) {
			f.Tests[b.Instrs[len(b.Instrs)-1]] = true
		}
	}
	for _, b := range fn.Blocks {
		x.tidy(b, f)
	}
	for _, b := range fn.Blocks {
		for _, instr := range b.Instrs {
			if phi, ok := instr.(*ssa.Phi); ok && !isNeeded(phi, map[*ssa.Phi]bool{}) {
				f.Phis++
			}
		}
	}
	for _, inner := range fn.AnonFuncs {
		x.Of(inner)
	}
	return f
}

func (x *Index) tidy(b *ssa.BasicBlock, f *Func) {
	var kept []ssa.Instruction
	var point Point
	for i, instr := range b.Instrs {
		ref, isRef := instr.(*ssa.DebugRef)
		if !isRef {
			if load := x.loadAt(b, i); load != nil {
				forget(load.X, load)
				next := b.Instrs[i+1].(*ssa.DebugRef)
				next.X, next.IsAddr = load.X, true
			} else {
				kept = append(kept, instr)
			}
			continue
		}
		forget(ref.X, ref)
		switch {
		case x.marks[ref.Expr] != nil:
			point = Point{Mark: x.marks[ref.Expr]}
		case x.names[ref.Expr]:
			point.Refs = append(point.Refs, ref)
		default:
			continue
		}
		if kept = append(kept, ref); len(point.Refs) == len(point.Variables) {
			f.Points[ref] = point
		}
	}
	b.Instrs = kept
}

// loadAt returns instruction i of a block, if that is a mark's reading of a variable in memory.
func (x *Index) loadAt(b *ssa.BasicBlock, i int) *ssa.UnOp {
	if load, ok := b.Instrs[i].(*ssa.UnOp); ok {
		if next, ok := b.Instrs[i+1].(*ssa.DebugRef); ok && x.names[next.Expr] {
			return load
		}
	}
	return nil
}

// forget hides one use of v from whatever looks at its uses.
func forget(v ssa.Value, user ssa.Instruction) {
	if users := v.Referrers(); users != nil {
		*users = slices.DeleteFunc(*users, func(other ssa.Instruction) bool { return other == user })
	}
}

// pastIdle returns the first block from b on that would be there without the marks.
func (x *Index) pastIdle(b *ssa.BasicBlock) *ssa.BasicBlock {
	for range b.Parent().Blocks { // an empty loop has no such block
		if !x.isIdle(b) {
			break
		}
		b = b.Succs[0]
	}
	return b
}

func (x *Index) isIdle(b *ssa.BasicBlock) (marked bool) {
	for i, instr := range b.Instrs {
		switch instr := instr.(type) {
		case *ssa.Phi, *ssa.Jump:
		case *ssa.DebugRef:
			mark := x.marks[instr.Expr]
			if marked = true; !x.names[instr.Expr] && (mark == nil || !mark.idle) {
				return false
			}
		default:
			if x.loadAt(b, i) == nil {
				return false
			}
		}
	}
	return marked
}

func isNeeded(phi *ssa.Phi, seen map[*ssa.Phi]bool) bool {
	seen[phi] = true
	return phi.Comment == "&&" || phi.Comment == "||" || slices.ContainsFunc(*phi.Referrers(), func(user ssa.Instruction) bool {
		other, isPhi := user.(*ssa.Phi)
		return !isPhi || !seen[other] && isNeeded(other, seen)
	})
}
