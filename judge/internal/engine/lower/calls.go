package lower

import (
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func (f *function) call(instr *ssa.Call) {
	common := instr.Common()
	if builtinName(instr) != "" {
		f.builtin(instr)
		return
	}
	if common.IsInvoke() {
		f.noteInvoked(common.Method)
		f.host(instr, f.m.Invoke(common.Method), append([]ssa.Value{common.Value}, common.Args...)...)
		return
	}
	f.track()
	var callee string
	switch fn, isStatic := common.Value.(*ssa.Function); {
	case !isStatic:
		if callee = f.open(common.Value); f.m.Checked {
			f.panicIf(callee+" == nil", f.support("NilPanic", f.m.NilPanic))
		}
	case fn.Blocks == nil:
		callee = f.external(fn)
	default:
		callee = f.direct(fn, f.funcType(fn), common.Args)
	}
	f.assign(instr, call(callee, f.values(common.Args)))
}

// direct names a lowered function for a call. When yaegi passes an argument
// itself it turns -0 into +0, so floats go by way of a function value.
func (f *function) direct(fn *ssa.Function, t reflect.Type, args []ssa.Value) string {
	if slices.ContainsFunc(args, func(arg ssa.Value) bool { return layout.Holds(arg.Type(), isFloating) }) {
		return f.funcValue(fn, t, asItIs)
	}
	return f.funcName(fn)
}

func isFloating(t types.Type) bool {
	basic, ok := t.(*types.Basic)
	return ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0
}

func (f *function) makeClosure(instr *ssa.MakeClosure) {
	fn := instr.Fn.(*ssa.Function)
	maker := reflect.FuncOf(f.repsOf(instr.Bindings...), []reflect.Type{f.funcType(fn)}, false)
	f.assign(instr, f.shut(f.typeOf(instr), call(f.direct(fn, maker, instr.Bindings), f.values(instr.Bindings))))
}

// later emits a go or defer statement: the machine gets the leading arguments,
// then the function as a value, and then that function's arguments.
func (f *function) later(common *ssa.CallCommon, statement func(*rt.CallSite) rt.Op, leading ...operand) {
	site, args := &rt.CallSite{Invoke: common.IsInvoke()}, common.Args
	if site.Invoke {
		args = append([]ssa.Value{common.Value}, args...)
	}
	results := f.reps(common.Signature().Results())
	callee := operand{typ: reflect.FuncOf(f.repsOf(args...), results, false)}
	switch fn := common.Value.(type) {
	case *ssa.Builtin:
		callee.text = f.typed(f.builtinOp(fn.Name(), args), f.repsOf(args...), results)
	case *ssa.Function:
		callee.text = f.funcValue(fn, callee.typ, asItIs)
	default:
		if site.Invoke {
			f.noteInvoked(common.Method)
			callee.text = f.typed(f.m.Invoke(common.Method), f.repsOf(args...), results)
		} else {
			site.Func = f.typeOf(fn)
			callee = operand{f.value(fn), site.Func.Rep}
		}
	}
	var texts []string
	var in []reflect.Type
	for _, o := range append(leading, callee) {
		texts, in = append(texts, o.text), append(in, o.typ)
	}
	f.track()
	f.emit("%s", call(f.typed(statement(site), append(in, f.repsOf(args...)...), nil), append(texts, f.values(args)...)))
}

// An operand is an expression that stands for no value of the SSA.
type operand struct {
	text string
	typ  reflect.Type
}
