package marks

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A Func is what the marks have become in one function of the SSA.
type Func struct {
	// Points are the marks, each by its last instruction.
	Points map[ssa.Instruction]Point
	// Empty blocks, and so many Phis in the others, are there only because of the marks. No loop has only empty blocks.
	Empty map[*ssa.BasicBlock]bool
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
	f := &Func{Points: map[ssa.Instruction]Point{}, Empty: map[*ssa.BasicBlock]bool{}}
	x.funcs[fn] = f
	for _, b := range fn.Blocks {
		f.Empty[b] = b.Index > 0 && x.holdsOnlyMarks(b) && !f.leadsTo(b.Succs[0], b)
		x.tidy(b, f)
	}
	for _, b := range fn.Blocks {
		for _, instr := range b.Instrs {
			if phi, ok := instr.(*ssa.Phi); ok && !f.Empty[b] && !isNeeded(phi, map[*ssa.Phi]bool{}) {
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

// holdsOnlyMarks must be asked before the block is tidied: of an assignment, only a DebugRef may be left.
func (x *Index) holdsOnlyMarks(b *ssa.BasicBlock) (marked bool) {
	for i, instr := range b.Instrs {
		switch instr := instr.(type) {
		case *ssa.Phi, *ssa.Jump:
		case *ssa.DebugRef:
			if marked = true; !x.names[instr.Expr] && x.marks[instr.Expr] == nil {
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

// leadsTo reports whether only empty blocks lie on a way from one block to another.
func (f *Func) leadsTo(from, to *ssa.BasicBlock) bool {
	for from != to && f.Empty[from] {
		from = from.Succs[0]
	}
	return from == to
}

func isNeeded(phi *ssa.Phi, seen map[*ssa.Phi]bool) bool {
	seen[phi] = true
	return phi.Comment == "&&" || phi.Comment == "||" || slices.ContainsFunc(*phi.Referrers(), func(user ssa.Instruction) bool {
		other, isPhi := user.(*ssa.Phi)
		return !isPhi || !seen[other] && isNeeded(other, seen)
	})
}
