// Package access says which of the SSA's reads and writes could be part of a data
// race, and what the source calls them.
package access

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// An Index answers for one program, and remembers what it has worked out.
type Index struct {
	source *typecheck.Program
	read   map[*ssa.Function]bool
	// early holds the uses of something new before anything else can know of it.
	early map[ssa.Instruction]bool
	safe  map[ssa.Value]bool // by origin
}

// NewIndex returns the Index of a program.
func NewIndex(source *typecheck.Program) *Index {
	return &Index{source, map[*ssa.Function]bool{}, map[ssa.Instruction]bool{}, map[ssa.Value]bool{}}
}

// CanRace reports whether instr, which reads or writes what an address or a map
// refers to, must be watched.
func (x *Index) CanRace(instr ssa.Instruction, target ssa.Value) bool {
	return !isInvented(instr) && !x.isEarly(instr) && !x.isSafe(origin(target))
}

// isInvented reports whether go/ssa has an access where the compiler has none.
func isInvented(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.UnOp: // for i := range array
		_, isArray := instr.Type().Underlying().(*types.Array)
		return isArray && len(*instr.Referrers()) == 0
	case *ssa.Store: // return result
		load, isLoad := instr.Val.(*ssa.UnOp)
		end, returns := instr.Block().Instrs[len(instr.Block().Instrs)-1].(*ssa.Return)
		return isLoad && load.X == instr.Addr && returns && end.Pos() == instr.Pos()
	}
	return false
}

// Fields returns the selections that are all the use made of a struct, or nil.
// To call a promoted method go/ssa loads the whole struct, and the compiler only the embedded field.
func Fields(v ssa.Value) (fields []*ssa.Field) {
	for _, user := range *v.Referrers() {
		field, ok := user.(*ssa.Field)
		if !ok {
			return nil
		}
		fields = append(fields, field)
	}
	return fields
}

// origin returns what an address or a slice is a part of.
func origin(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return origin(v.X)
	case *ssa.IndexAddr:
		return origin(v.X)
	case *ssa.Slice:
		return origin(v.X)
	}
	return v
}

func isNew(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap:
		return true
	}
	return false
}

// A use is what an instruction does with a reference.
type use int

const (
	reads use = iota
	writes
	derives // it gives another with the same origin
	leaks   // anything else
)

func useOf(instr ssa.Instruction, v ssa.Value) use {
	switch instr := instr.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Slice:
		return derives
	case *ssa.Range:
		return reads
	case *ssa.UnOp:
		if instr.Op == token.MUL {
			return reads
		}
	case *ssa.Lookup:
		if instr.Index != v {
			return reads
		}
	case *ssa.Call:
		if builtin, ok := instr.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "len" {
			return reads
		}
	case *ssa.Store:
		if instr.Val != v {
			return writes
		}
	case *ssa.MapUpdate:
		if instr.Key != v && instr.Value != v {
			return writes
		}
	}
	return leaks
}

// isEarly reports whether instr only sets up something new. If that is then handed
// to another goroutine without waiting, the handing over is a race of its own.
func (x *Index) isEarly(instr ssa.Instruction) bool {
	if fn := instr.Parent(); !x.read[fn] {
		x.read[fn] = true
		for _, b := range fn.Blocks {
			x.findEarly(b)
		}
	}
	return x.early[instr]
}

func (x *Index) findEarly(b *ssa.BasicBlock) {
	unknown := map[ssa.Value]bool{}
	for _, instr := range b.Instrs {
		if v, ok := instr.(ssa.Value); ok && isNew(v) {
			unknown[v] = true
		}
		for _, operand := range instr.Operands(nil) {
			if whole := origin(*operand); unknown[whole] && useOf(instr, *operand) == leaks {
				delete(unknown, whole)
			} else if unknown[whole] {
				x.early[instr] = true
			}
		}
	}
}

// isSafe reports whether something never leaves its function, or leaves it only
// for closures and then never changes.
func (x *Index) isSafe(v ssa.Value) bool {
	safe, known := x.safe[v]
	if known {
		return safe
	}
	if free, ok := v.(*ssa.FreeVar); ok && free.Parent().Parent() != nil {
		fn := free.Parent()
		closure := (*fn.Referrers())[0].(*ssa.MakeClosure)
		safe = x.isSafe(closure.Bindings[slices.Index(fn.FreeVars, free)])
	} else if isNew(v) {
		safe = staysLocal(v) || x.isConstant(v)
	}
	x.safe[v] = safe
	return safe
}

func staysLocal(v ssa.Value) bool {
	return !slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		u := useOf(user, v)
		return u == leaks || u == derives && !staysLocal(user.(ssa.Value))
	})
}

func (x *Index) isConstant(v ssa.Value) bool {
	return !slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		if closure, ok := user.(*ssa.MakeClosure); ok {
			fn := closure.Fn.(*ssa.Function)
			return fn.Parent() == nil || !x.isConstant(fn.FreeVars[slices.Index(closure.Bindings, v)])
		}
		u := useOf(user, v)
		return u == leaks || u == writes && !x.isEarly(user) || u == derives && !x.isConstant(user.(ssa.Value))
	})
}
