package pass

import (
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Holds shows the machine each value of a call or of a closure that could lead to
// a channel or a lock, so that it can tell which goroutines are leaked. It must
// come before Lines.
func Holds(inDriver func(*ssa.Function) bool) Pass {
	return func(f *build.Func) {
		h := holder{f: f, inDriver: inDriver(f.SSA)}
		var entry []tree.Stmt
		for _, v := range f.SSA.Params {
			entry = h.hold(entry, v)
		}
		for _, v := range f.SSA.FreeVars {
			entry = h.hold(entry, v)
		}
		for op := range f.Ops() {
			h.instruction(op)
		}
		if !symbols.IsWrapper(f.SSA) {
			open := tree.Do(f.Support("OpenFrame", f.Machine.OpenFrame), tree.Int(h.slots))
			f.Entry = slices.Concat([]tree.Stmt{open}, entry, f.Entry)
		}
	}
}

type holder struct {
	f        *build.Func
	inDriver bool
	slots    int
}

func (h *holder) instruction(op *tree.Op) {
	switch instr := op.Instr.(type) {
	case *ssa.MakeClosure:
		h.closure(op, instr)
		op.After = h.hold(op.After, instr)
	case *ssa.Phi:
		op.After = h.hold(op.After, instr)
	// Any other value is a part of one of these.
	case *ssa.Alloc, *ssa.MakeChan, *ssa.MakeMap, *ssa.MakeSlice, *ssa.Call, *ssa.UnOp, *ssa.Lookup, *ssa.Next, *ssa.Select:
		v := instr.(ssa.Value)
		if len(op.Body) == 0 { // it is written into its user
			return
		}
		if _, isTuple := v.Type().(*types.Tuple); !isTuple {
			op.After = h.hold(op.After, v)
			return
		}
		for _, user := range *v.Referrers() {
			if element, ok := user.(*ssa.Extract); ok {
				op.After = h.hold(op.After, element)
			}
		}
	}
}

func (h *holder) closure(op *tree.Op, instr *ssa.MakeClosure) {
	f, captures := h.f, false
	for _, v := range instr.Bindings {
		if t := f.TypeOf(v); f.Machine.MayHold(t) {
			op.Before, captures = append(op.Before, h.show(f.Machine.Capture(t), v)), true
		}
	}
	if captures {
		op.After = append(op.After, h.show(f.Machine.NoteClosure(f.TypeOf(instr), !h.inDriver && !f.InLibrary(f.SSA)), instr))
	}
}

// hold adds nothing in a wrapper, which has no frame and passes on all that it has.
func (h *holder) hold(list []tree.Stmt, v ssa.Value) []tree.Stmt {
	t := h.f.TypeOf(v)
	if symbols.IsWrapper(h.f.SSA) || !h.f.Machine.MayHold(t) {
		return list
	}
	h.slots++
	return append(list, h.show(h.f.Machine.Hold(h.slots-1, t, h.inDriver), v))
}

func (h *holder) show(op rt.Op, v ssa.Value) tree.Stmt {
	x := h.f.Value(v)
	return tree.Do(h.f.Typed(op, []reflect.Type{x.Type()}, nil), x)
}
