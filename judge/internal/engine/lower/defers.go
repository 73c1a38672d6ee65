package lower

import (
	exact "go/constant"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/rt"
)

// deferList is the variable that holds a function's deferred calls.
const deferList = "deferred"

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
				if builtinName(instr) == "ssa:deferstack" {
					return true
				}
			}
		}
	}
	return false
}

func (f *function) openDefers() {
	f.locals = append(f.locals, "var "+deferList+" "+f.spell(reflect.TypeFor[*rt.Defers]()))
	f.emit("%s = %s()", deferList, f.support("OpenDefers", f.m.OpenDefers))
}

func (f *function) deferCall(instr *ssa.Defer) {
	list := operand{deferList, reflect.TypeFor[*rt.Defers]()}
	if instr.DeferStack != nil {
		list.text = f.value(instr.DeferStack)
	}
	f.later(instr.Common(), f.m.Defer, list)
}

// resultCells lists the variables that hold the results of a function that
// defers. Its deferred calls may change them, and they must outlive its body,
// which a recovered panic abandons.
func (f *function) resultCells() []*ssa.Alloc {
	if !f.defers || f.fn.Recover == nil {
		return nil
	}
	var cells []*ssa.Alloc
	for _, instr := range f.fn.Recover.Instrs {
		if load, ok := instr.(*ssa.UnOp); ok {
			cells = append(cells, load.X.(*ssa.Alloc))
		}
	}
	return cells
}

// deferringBody emits the body of a function that defers. If the program can
// recover at all, the machine guards it.
func (f *function) deferringBody() {
	for _, cell := range f.resultCells() {
		f.emit("var %s %s", f.fixed[cell], f.spell(f.typeOf(cell).Rep))
		f.emit("%s = %s", f.fixed[cell], f.newVariable(f.typeOf(cell)))
	}
	if !f.guarded {
		f.body()
		return
	}
	f.emit("%s(func() {", f.support("Guard", f.m.Guard))
	f.body()
	f.emit("})")
	f.returnCells()
}

func (f *function) returnCells() {
	var results []string
	for _, cell := range f.resultCells() {
		results = append(results, f.place(cell))
	}
	f.leave()
	f.ret(results)
}

// returnFrom runs the deferred calls itself. go/ssa has an instruction for that,
// but drops it where only the body of a loop over a function defers.
func (f *function) returnFrom(instr *ssa.Return) {
	if !f.defers {
		f.leave()
		f.ret(f.values(instr.Results))
		return
	}
	f.track()
	f.emit("%s(%s)", f.support("RunDefers", f.m.RunDefers), deferList)
	if f.guarded {
		f.ret(nil)
	} else {
		f.returnCells()
	}
}

// loopFaults gives Go's own text for the panics that go/ssa adds to a loop over a function.
var loopFaults = map[string]string{
	"yield function called after range loop exit": "range function continued iteration after function for loop body returned false",
	"iterator call did not preserve panic":        "range function recovered a loop body panic and did not resume panicking",
}

func (f *function) panic(instr *ssa.Panic) {
	f.track()
	if boxed, ok := instr.X.(*ssa.MakeInterface); ok && !instr.Pos().IsValid() {
		if k, ok := boxed.X.(*ssa.Const); ok && loopFaults[exact.StringVal(k.Value)] != "" {
			f.emit("%s(%q)", f.support("RuntimePanic", f.m.RuntimePanic), loopFaults[exact.StringVal(k.Value)])
			return
		}
	}
	f.emit("%s(%s)", f.support("Panic", f.m.Panic), f.value(instr.X))
}
