package lower

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// reorder moves each late read, and all that depends on it, behind its call.
// The blocks are in reverse postorder.
func (late lateReads) reorder(blocks []*ssa.BasicBlock) {
	reads := map[token.Pos][]ssa.Instruction{}
	home := map[ssa.Instruction]*ssa.BasicBlock{}
	var calls []ssa.Instruction
	for _, b := range blocks {
		for _, instr := range b.Instrs {
			home[instr] = b
			if call := late.callOf(instr); call.IsValid() {
				reads[call] = append(reads[call], instr)
			} else if _, isJoin := instr.(*ssa.Phi); reads[instr.Pos()] != nil && (isJoin || effectOf(instr) == visible) {
				calls = append(calls, instr)
			}
		}
	}
	for _, call := range calls {
		// With && or || among the operands, an expression spans several blocks.
		first := reads[call.Pos()][0]
		var run []ssa.Instruction
		for _, b := range blocks[slices.Index(blocks, home[first]) : slices.Index(blocks, home[call])+1] {
			if home[first].Dominates(b) && b.Dominates(home[call]) {
				run = append(run, b.Instrs...)
			}
		}
		from, to := slices.Index(run, first), slices.Index(run, call)
		if from < 0 || from > to {
			continue
		}
		moving := dependants(run[from:to+1], reads[call.Pos()])
		for _, instr := range moving {
			home[instr].Instrs = slices.DeleteFunc(home[instr].Instrs, func(other ssa.Instruction) bool { return other == instr })
			home[instr] = home[call]
		}
		b := home[call]
		phis := slices.IndexFunc(b.Instrs, func(instr ssa.Instruction) bool {
			_, isPhi := instr.(*ssa.Phi)
			return !isPhi
		})
		b.Instrs = slices.Insert(b.Instrs, max(phis, slices.Index(b.Instrs, call)+1), moving...)
	}
}

func (late lateReads) callOf(instr ssa.Instruction) token.Pos {
	switch instr.(type) {
	case *ssa.UnOp, *ssa.Lookup, *ssa.Index, *ssa.IndexAddr, *ssa.FieldAddr:
		return late[instr.Pos()]
	}
	return token.NoPos
}

// dependants returns the reads in a run of instructions, with those that depend
// on them. It returns nothing if one of those cannot be moved.
func dependants(run, reads []ssa.Instruction) []ssa.Instruction {
	var moving []ssa.Instruction
	delayed := map[ssa.Value]bool{}
	for _, instr := range run {
		depends := slices.ContainsFunc(instr.Operands(nil), func(operand *ssa.Value) bool { return delayed[*operand] })
		if !depends && !slices.Contains(reads, instr) {
			continue
		}
		moving = append(moving, instr)
		switch instr := instr.(type) {
		case *ssa.Store:
			delayed[variableAt(instr.Addr)] = true // a literal under construction
		case *ssa.Phi, *ssa.If:
			return nil
		case ssa.Value:
			delayed[instr] = true
		}
		if effectOf(instr) == visible {
			return nil
		}
	}
	return moving
}

func variableAt(address ssa.Value) ssa.Value {
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return variableAt(address.X)
	case *ssa.IndexAddr:
		return variableAt(address.X)
	}
	return address
}
