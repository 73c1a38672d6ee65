package build

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// apply changes the order of a function's instructions, once. The blocks are in
// reverse postorder.
func (o Order) apply(blocks []*ssa.BasicBlock) {
	if !o.applied[blocks[0]] {
		o.applied[blocks[0]] = true
		for _, b := range blocks {
			o.delayIndexes(b)
		}
		o.delayReads(blocks)
	}
}

// delayIndexes mends f()[g()] on a string or an array, where go/ssa calls g first.
func (o Order) delayIndexes(b *ssa.BasicBlock) {
	for at, instr := range b.Instrs {
		left, right := instr.Pos(), o.brackets[instr.Pos()]
		if _, ok := instr.(*ssa.Index); !ok || !right.IsValid() {
			continue
		}
		before := b.Instrs[:at]
		inside := slices.DeleteFunc(slices.Clone(before), func(other ssa.Instruction) bool { return other.Pos() <= left || other.Pos() > right })
		moving := dependants(before, inside)
		staying := slices.DeleteFunc(slices.Clone(before), func(other ssa.Instruction) bool { return slices.Contains(moving, other) })
		copy(before, append(staying, moving...))
	}
}

// delayReads moves each late read, and all that depends on it, behind its call.
func (o Order) delayReads(blocks []*ssa.BasicBlock) {
	reads := map[token.Pos][]ssa.Instruction{}
	home := map[ssa.Instruction]*ssa.BasicBlock{}
	var calls []ssa.Instruction
	for _, b := range blocks {
		for _, instr := range b.Instrs {
			home[instr] = b
			if call := o.callOf(instr); call.IsValid() {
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
		if slices.ContainsFunc(moving, func(instr ssa.Instruction) bool { return effectOf(instr) == visible }) {
			continue
		}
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

func (o Order) callOf(instr ssa.Instruction) token.Pos {
	switch instr.(type) {
	case *ssa.UnOp, *ssa.Lookup, *ssa.Index, *ssa.IndexAddr, *ssa.FieldAddr:
		return o.late[instr.Pos()]
	}
	return token.NoPos
}

// dependants returns the chosen instructions of a run, with those that depend on
// them. It returns nothing if one of those is tied to its place.
func dependants(run, chosen []ssa.Instruction) []ssa.Instruction {
	var moving []ssa.Instruction
	delayed := map[ssa.Value]bool{}
	for _, instr := range run {
		depends := slices.ContainsFunc(instr.Operands(nil), func(operand *ssa.Value) bool { return delayed[*operand] })
		if !depends && !slices.Contains(chosen, instr) {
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
