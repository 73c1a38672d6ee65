package build

import (
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// registers assigns the variables of core Go. yaegi allocates each of them at
// every call, so values that are never alive together share one. In SSA form it
// is enough to hand them out greedily, with each block after its dominator.
type registers struct {
	temps   map[result]*temp
	all     []*tree.Var
	liveIn  map[*ssa.BasicBlock][]*temp
	liveOut map[liveAt]bool
	spares  map[reflect.Type]*tree.Var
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
	register *tree.Var
	partners []*temp // joined to it by a phi, so that sharing a register saves a move
}

type liveAt struct {
	*temp
	block *ssa.BasicBlock
}

// resultReps lists the types of what an instruction gives.
func (f *Func) resultReps(v ssa.Value) []reflect.Type {
	if next, ok := v.(*ssa.Next); ok { // go/ssa leaves the types of its unused results invalid
		if next.IsString {
			return []reflect.Type{reflect.TypeFor[bool](), reflect.TypeFor[int](), reflect.TypeFor[rune]()}
		}
		over := f.TypeOf(next.Iter.(*ssa.Range).X).Open
		return []reflect.Type{reflect.TypeFor[bool](), over.Key(), over.Elem()}
	}
	if tuple, ok := v.Type().(*types.Tuple); ok {
		return f.Reps(tuple)
	}
	return []reflect.Type{f.TypeOf(v).Rep}
}

// defines lists the temps that an instruction writes.
//
//go:noinline // for size
func (f *Func) defines(instr ssa.Instruction) []*temp {
	v, _ := instr.(ssa.Value)
	var all []*temp
	for t := f.temps[result{v, 0}]; t != nil; t = f.temps[result{v, len(all)}] {
		all = append(all, t)
	}
	return all
}

func (f *Func) tempOf(v ssa.Value) *temp {
	if extract, ok := v.(*ssa.Extract); ok {
		return f.temps[result{extract.Tuple, extract.Index}]
	}
	return f.temps[result{v, 0}]
}

// reads lists the temps that a statement reads, those of its folded operands included.
func (f *Func) reads(instr ssa.Instruction) []*temp {
	var all []*temp
	for _, operand := range f.operands(instr) {
		if f.IsFolded(operand) {
			all = append(all, f.reads(operand.(ssa.Instruction))...)
		} else if t := f.tempOf(operand); t != nil {
			all = append(all, t)
		}
	}
	return all
}

// statements lists the instructions of a block that become statements, phis first.
func (f *Func) statements(b *ssa.BasicBlock) []ssa.Instruction {
	return slices.DeleteFunc(slices.Clone(b.Instrs), func(instr ssa.Instruction) bool {
		_, isExtract := instr.(*ssa.Extract)
		return isExtract || f.folded[instr]
	})
}

func (f *Func) allocateRegisters() {
	f.registers = registers{
		temps: map[result]*temp{}, liveIn: map[*ssa.BasicBlock][]*temp{},
		liveOut: map[liveAt]bool{}, spares: map[reflect.Type]*tree.Var{},
	}
	for _, b := range f.order {
		for _, instr := range f.statements(b) {
			if v, ok := instr.(ssa.Value); ok && f.fixed[v] == nil && f.variables[v] == nil {
				for i, t := range f.resultReps(v) {
					f.temps[result{v, i}] = &temp{typ: t, home: b}
				}
			}
		}
	}
	f.findLiveness()
	for _, b := range f.order {
		f.allocateBlock(b)
	}
}

// findLiveness follows each use back to its definition.
func (f *Func) findLiveness() {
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
	for _, b := range f.order {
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

func (f *Func) allocateBlock(b *ssa.BasicBlock) {
	statements := f.statements(b)
	lastRead := map[*temp]int{}
	for i, instr := range statements {
		if _, isPhi := instr.(*ssa.Phi); !isPhi {
			for _, t := range f.reads(instr) {
				lastRead[t] = i
			}
		}
	}
	holder := map[*tree.Var]*temp{}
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
		return BuiltinName(instr) == "min" || BuiltinName(instr) == "max"
	}
	return false
}

func (f *Func) freeRegister(t *temp, holder map[*tree.Var]*temp) *tree.Var {
	for _, partner := range t.partners {
		if partner.register != nil && holder[partner.register] == nil {
			return partner.register
		}
	}
	for _, register := range f.all {
		if register.Of == t.typ && holder[register] == nil {
			return register
		}
	}
	f.all = append(f.all, f.local("r", t.typ))
	return f.all[len(f.all)-1]
}

// Spare returns a variable that holds no value of the SSA. It keeps a value only
// within the statements of one op or jump.
func (f *Func) Spare(t reflect.Type) *tree.Var {
	if f.spares[t] == nil {
		f.spares[t] = f.local("r", t)
	}
	return f.spares[t]
}

// movePhis gives the phis of a block their values for one edge, as if at once.
func (f *Func) movePhis(from, to *ssa.BasicBlock) (ordered []tree.Stmt) {
	var moves []*tree.Assign
	for _, instr := range to.Instrs {
		if phi, ok := instr.(*ssa.Phi); ok {
			if m := tree.Set(f.Value(phi), f.Value(phi.Edges[slices.Index(to.Preds, from)])); m.To[0] != m.From {
				moves = append(moves, m)
			}
		}
	}
	for len(moves) > 0 {
		i := slices.IndexFunc(moves, func(m *tree.Assign) bool {
			return !slices.ContainsFunc(moves, func(other *tree.Assign) bool { return other.From == m.To[0] })
		})
		if i >= 0 {
			ordered = append(ordered, moves[i])
			moves = slices.Delete(moves, i, i+1)
			continue
		}
		// Only cycles are left.
		spare := f.Spare(moves[0].From.Type())
		ordered = append(ordered, tree.Set(spare, moves[0].From))
		moves[0].From = spare
	}
	return ordered
}
