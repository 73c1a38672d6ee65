package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// registers assigns the variables of core Go. yaegi allocates each of them at
// every call, so values that are never alive together share one. In SSA form it
// is enough to hand them out greedily, with each block after its dominator.
type registers struct {
	temps     map[result]*temp
	regTypes  []reflect.Type // by register
	liveIn    map[*ssa.BasicBlock][]*temp
	liveOut   map[liveAt]bool
	spareRegs map[reflect.Type]int // for breaking a cycle of moves
}

// A result is a value, or one element of a tuple.
type result struct {
	of    ssa.Value
	index int
}

// A temp is a result that needs a register.
type temp struct {
	typ      reflect.Type
	home     *ssa.BasicBlock
	register int     // -1 until it has one
	partners []*temp // joined to it by a phi, so that sharing a register saves a move
}

type liveAt struct {
	*temp
	block *ssa.BasicBlock
}

// resultReps lists the types of what an instruction gives.
func (f *function) resultReps(v ssa.Value) []reflect.Type {
	if next, ok := v.(*ssa.Next); ok { // go/ssa leaves the types of its unused results invalid
		if next.IsString {
			return []reflect.Type{reflect.TypeFor[bool](), reflect.TypeFor[int](), reflect.TypeFor[rune]()}
		}
		over := f.typeOf(next.Iter.(*ssa.Range).X).Open
		return []reflect.Type{reflect.TypeFor[bool](), over.Key(), over.Elem()}
	}
	if tuple, ok := v.Type().(*types.Tuple); ok {
		return f.reps(tuple)
	}
	return []reflect.Type{f.typeOf(v).Rep}
}

// defines lists the temps that an instruction writes.
func (f *function) defines(instr ssa.Instruction) []*temp {
	v, _ := instr.(ssa.Value)
	var all []*temp
	for t := f.temps[result{v, 0}]; t != nil; t = f.temps[result{v, len(all)}] {
		all = append(all, t)
	}
	return all
}

func (f *function) tempOf(v ssa.Value) *temp {
	if extract, ok := v.(*ssa.Extract); ok {
		return f.temps[result{extract.Tuple, extract.Index}]
	}
	return f.temps[result{v, 0}]
}

// reads lists the temps that a statement reads, those of its folded operands included.
func (f *function) reads(instr ssa.Instruction) []*temp {
	var all []*temp
	for _, operand := range f.operands(instr) {
		if f.isFoldedValue(operand) {
			all = append(all, f.reads(operand.(ssa.Instruction))...)
		} else if t := f.tempOf(operand); t != nil {
			all = append(all, t)
		}
	}
	return all
}

// statements lists the instructions of a block that become statements, phis first.
func (f *function) statements(b *ssa.BasicBlock) []ssa.Instruction {
	return slices.DeleteFunc(slices.Clone(b.Instrs), func(instr ssa.Instruction) bool {
		_, isExtract := instr.(*ssa.Extract)
		return isExtract || f.folded[instr]
	})
}

func (f *function) allocateRegisters() {
	f.registers = registers{
		temps: map[result]*temp{}, liveIn: map[*ssa.BasicBlock][]*temp{},
		liveOut: map[liveAt]bool{}, spareRegs: map[reflect.Type]int{},
	}
	for _, b := range f.blocks {
		for _, instr := range f.statements(b) {
			if v, ok := instr.(ssa.Value); ok && f.fixed[v] == "" {
				for i, t := range f.resultReps(v) {
					f.temps[result{v, i}] = &temp{typ: t, home: b, register: -1}
				}
			}
		}
	}
	f.findLiveness()
	for _, b := range f.blocks {
		f.allocateBlock(b)
	}
}

// findLiveness follows each use back to its definition.
func (f *function) findLiveness() {
	seen := map[liveAt]bool{}
	var neededIn func(t *temp, b *ssa.BasicBlock)
	neededAfter := func(t *temp, b *ssa.BasicBlock) {
		f.liveOut[liveAt{t, b}] = true
		neededIn(t, b)
	}
	neededIn = func(t *temp, b *ssa.BasicBlock) {
		if b == t.home || seen[liveAt{t, b}] {
			return
		}
		seen[liveAt{t, b}] = true
		f.liveIn[b] = append(f.liveIn[b], t)
		for _, before := range b.Preds {
			neededAfter(t, before)
		}
	}
	for _, b := range f.blocks {
		for _, instr := range f.statements(b) {
			phi, isPhi := instr.(*ssa.Phi)
			if !isPhi {
				for _, t := range f.reads(instr) {
					neededIn(t, b)
				}
				continue
			}
			for i, incoming := range phi.Edges {
				if t, merged := f.tempOf(incoming), f.tempOf(phi); t != nil {
					neededAfter(t, b.Preds[i])
					t.partners, merged.partners = append(t.partners, merged), append(merged.partners, t)
				}
			}
		}
	}
}

func (f *function) allocateBlock(b *ssa.BasicBlock) {
	statements := f.statements(b)
	lastRead := map[*temp]int{}
	for i, instr := range statements {
		if _, isPhi := instr.(*ssa.Phi); !isPhi {
			for _, t := range f.reads(instr) {
				lastRead[t] = i
			}
		}
	}
	holder := map[int]*temp{}
	for _, t := range f.liveIn[b] {
		holder[t.register] = t
	}
	release := func(temps []*temp, after int) {
		for _, t := range temps {
			if lastRead[t] <= after && !f.liveOut[liveAt{t, b}] && holder[t.register] == t {
				delete(holder, t.register)
			}
		}
	}
	for i, instr := range statements {
		_, isPhi := instr.(*ssa.Phi)
		if !isPhi && !writesBeforeReading(instr) {
			release(f.reads(instr), i)
		}
		for _, t := range f.defines(instr) {
			t.register = f.freeRegister(t, holder)
			holder[t.register] = t
		}
		if !isPhi {
			release(append(f.reads(instr), f.defines(instr)...), i)
		}
	}
}

// writesBeforeReading reports whether an instruction becomes several statements
// that must not have a result in the register of an operand.
func writesBeforeReading(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Lookup, *ssa.TypeAssert:
		return true
	case *ssa.Call:
		return builtinName(instr) == "min" || builtinName(instr) == "max"
	}
	return false
}

func (f *function) freeRegister(t *temp, holder map[int]*temp) int {
	for _, partner := range t.partners {
		if partner.register >= 0 && holder[partner.register] == nil {
			return partner.register
		}
	}
	for register, typ := range f.regTypes {
		if typ == t.typ && holder[register] == nil {
			return register
		}
	}
	return f.newRegister(t.typ)
}

func (f *function) newRegister(t reflect.Type) int {
	f.regTypes = append(f.regTypes, t)
	return len(f.regTypes) - 1
}

func registerName(register int) string { return fmt.Sprint("r", register) }

func (f *function) registerDeclarations() []string {
	lines := make([]string, len(f.regTypes))
	for register, t := range f.regTypes {
		lines[register] = "var " + registerName(register) + " " + f.spell(t)
	}
	return lines
}

// movePhis gives the phis of a block their values for one edge, as if at once.
func (f *function) movePhis(from, to *ssa.BasicBlock) {
	type move struct {
		to, from string
		typ      reflect.Type
	}
	var moves []move
	for _, instr := range to.Instrs {
		if phi, ok := instr.(*ssa.Phi); ok {
			if m := (move{f.value(phi), f.value(phi.Edges[slices.Index(to.Preds, from)]), f.typeOf(phi).Rep}); m.to != m.from {
				moves = append(moves, m)
			}
		}
	}
	for len(moves) > 0 {
		i := slices.IndexFunc(moves, func(m move) bool {
			return !slices.ContainsFunc(moves, func(other move) bool { return other.from == m.to })
		})
		if i >= 0 {
			f.emit("%s = %s", moves[i].to, moves[i].from)
			moves = slices.Delete(moves, i, i+1)
			continue
		}
		// Only cycles are left.
		m := &moves[0]
		if _, ok := f.spareRegs[m.typ]; !ok {
			f.spareRegs[m.typ] = f.newRegister(m.typ)
		}
		spare := registerName(f.spareRegs[m.typ])
		f.emit("%s = %s", spare, m.from)
		m.from = spare
	}
}
