package lower

import (
	exact "go/constant"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/machine"
)

// deferList is the variable that holds a function's deferred calls.
const deferList = "deferred"

// defers reports whether the function has a list of deferred calls. The body of
// a loop over a function has none: it defers to the list of the function around it.
func (f *function) defers() bool {
	for _, b := range f.blocks {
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
	f.locals = append(f.locals, "var "+deferList+" "+f.spell(reflect.TypeFor[*machine.Defers]()))
	f.emit("%s = %s()", deferList, f.support("OpenDefers", f.m.OpenDefers))
}

func (f *function) deferCall(instr *ssa.Defer) {
	list := operand{deferList, reflect.TypeFor[*machine.Defers]()}
	if instr.DeferStack != nil {
		list.text = f.value(instr.DeferStack)
	}
	f.later(instr.Common(), f.m.Defer, list)
}

func (f *function) runDefers() {
	if f.defers() {
		f.track()
		f.emit("%s(%s)", f.support("RunDefers", f.m.RunDefers), deferList)
	}
}

// resultCells lists the variables that hold a guarded function's results. They
// must outlive its body, which a recovered panic abandons.
func (f *function) resultCells() []*ssa.Alloc {
	if !f.guarded || f.fn.Recover == nil {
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

func (f *function) guardedBody() {
	cells := f.resultCells()
	if len(cells) != f.fn.Signature.Results().Len() {
		unsupported("the results of %s after a recover", displayName(f.fn))
	}
	results := make([]string, len(cells))
	for i, cell := range cells {
		f.emit("var %s %s", f.fixed[cell], f.spell(f.typeOf(cell).Rep))
		f.emit("%s = %s", f.fixed[cell], f.newVariable(f.typeOf(cell)))
		results[i] = f.place(cell)
	}
	f.emit("%s(func() {", f.support("Guard", f.m.Guard))
	f.body()
	f.emit("})")
	f.leave()
	f.ret(results)
}

func (f *function) returnFrom(instr *ssa.Return) {
	if f.guarded {
		f.ret(nil)
		return
	}
	f.leave()
	f.ret(f.values(instr.Results))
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
