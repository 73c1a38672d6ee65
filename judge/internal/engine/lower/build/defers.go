package build

import (
	exact "go/constant"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// defers reports whether a function has a list of deferred calls. The body of
// a loop over a function has none: it defers to the list of the function around it.
func defers(blocks []*ssa.BasicBlock) bool {
	for _, b := range blocks {
		for _, instr := range b.Instrs {
			switch instr := instr.(type) {
			case *ssa.Defer:
				if instr.DeferStack == nil {
					return true
				}
			case *ssa.Call:
				if BuiltinName(instr) == "ssa:deferstack" {
					return true
				}
			}
		}
	}
	return false
}

// openDefers sets up a function that defers. If the program can recover at all,
// the machine guards it.
func (f *Func) openDefers() {
	cells := f.resultCells()
	f.Cells = fix(f, "c", cells)
	for i, cell := range cells {
		f.Entry = append(f.Entry, tree.Set(f.Cells[i], f.newVariable(f.TypeOf(cell))))
	}
	f.defers = f.local("deferred", reflect.TypeFor[*rt.Defers]())
	f.Blocks[0].Start = []tree.Stmt{tree.Set(f.defers, &tree.Call{Func: f.Support("OpenDefers", f.Machine.OpenDefers)})}
	if f.options.Recovers {
		f.Guard = &tree.Guard{Func: f.Support("Guard", f.Machine.Guard), Then: f.returnCells()}
	}
}

func (f *Func) deferCall(instr *ssa.Defer) {
	if instr.DeferStack == nil {
		f.later(instr.Common(), f.Machine.Defer, f.defers)
	} else {
		f.later(instr.Common(), f.Machine.Defer, f.Value(instr.DeferStack))
	}
}

// resultCells lists the variables that hold the results of a function that
// defers. Its deferred calls may change them, and they must outlive its body,
// which a recovered panic abandons.
func (f *Func) resultCells() []*ssa.Alloc {
	if f.SSA.Recover == nil {
		return nil
	}
	var cells []*ssa.Alloc
	for _, instr := range f.SSA.Recover.Instrs {
		if load, ok := instr.(*ssa.UnOp); ok {
			cells = append(cells, load.X.(*ssa.Alloc))
		}
	}
	return cells
}

// ReturnOf returns the statement that carries out a load, if that is of a result and must wait
// for the deferred calls. Otherwise it returns nil.
func (f *Func) ReturnOf(load *ssa.UnOp) *tree.Return {
	cell, _ := load.X.(*ssa.Alloc)
	if users := *load.Referrers(); len(users) != 1 || !slices.Contains(f.resultCells(), cell) {
		return nil
	}
	end, returns := (*load.Referrers())[0].(*ssa.Return)
	if !returns {
		return nil
	}
	if f.Guard != nil {
		return f.Guard.Then
	}
	ops := f.blocks[end.Block().Index].Ops
	body := ops[len(ops)-1].Body
	return body[len(body)-1].(*tree.Return)
}

func (f *Func) returnCells() *tree.Return {
	var results []tree.Expr
	for _, cell := range f.resultCells() {
		results = append(results, f.Place(cell))
	}
	return f.leave(results)
}

// returnFrom runs the deferred calls itself. go/ssa has an instruction for that,
// but drops it where only the body of a loop over a function defers.
func (f *Func) returnFrom(instr *ssa.Return) {
	if f.defers == nil {
		f.emit(f.leave(f.values(instr.Results...)))
		return
	}
	f.emit(tree.DoTraced(f.Support("RunDefers", f.Machine.RunDefers), f.defers))
	if f.Guard != nil {
		f.emit(&tree.Return{})
	} else {
		f.emit(f.returnCells())
	}
}

// loopFaults gives Go's own text for the panics that go/ssa adds to a loop over a function.
var loopFaults = map[string]string{
	"yield function called after range loop exit": "range function continued iteration after function for loop body returned false",
	"iterator call did not preserve panic":        "range function recovered a loop body panic and did not resume panicking",
}

func (f *Func) panic(instr *ssa.Panic) {
	if boxed, ok := instr.X.(*ssa.MakeInterface); ok && !instr.Pos().IsValid() {
		if k, ok := boxed.X.(*ssa.Const); ok && loopFaults[exact.StringVal(k.Value)] != "" {
			f.emit(tree.DoTraced(f.Support("RuntimePanic", f.Machine.RuntimePanic), tree.String(loopFaults[exact.StringVal(k.Value)])))
			return
		}
	}
	f.emit(tree.DoTraced(f.Support("Panic", f.Machine.Panic), f.Value(instr.X)))
}
