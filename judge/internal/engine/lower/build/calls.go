package build

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func (f *Func) call(instr *ssa.Call) {
	common := instr.Common()
	if BuiltinName(instr) != "" {
		f.builtin(instr)
		return
	}
	if common.IsInvoke() {
		f.NoteInvoked(common.Method)
		f.host(instr, f.Machine.Invoke(common.Method), append([]ssa.Value{common.Value}, common.Args...)...)
		return
	}
	var callee tree.Expr
	if fn, isStatic := common.Value.(*ssa.Function); isStatic {
		callee = f.direct(fn, common.Args)
	} else {
		callee = f.Open(common.Value)
	}
	f.assign(instr, &tree.Call{Func: callee, Args: f.values(common.Args...), Traced: true})
}

// direct returns a function for a call. When yaegi passes an argument to its own
// function it turns -0 into +0, so floats go by way of a function value.
func (f *Func) direct(fn *ssa.Function, args []ssa.Value) tree.Expr {
	if fn.Blocks != nil && slices.ContainsFunc(args, func(arg ssa.Value) bool { return layout.Holds(arg.Type(), isFloating) }) {
		return f.FuncValue(fn)
	}
	return f.Function(fn)
}

func isFloating(t types.Type) bool {
	basic, ok := t.(*types.Basic)
	return ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0
}

func (f *Func) makeClosure(instr *ssa.MakeClosure) {
	maker := f.direct(instr.Fn.(*ssa.Function), instr.Bindings)
	f.assign(instr, f.shut(f.TypeOf(instr), &tree.Call{Func: maker, Args: f.values(instr.Bindings...)}))
}

// later emits a go or defer statement: the machine gets the leading arguments,
// then the function as a value, and then that function's arguments.
func (f *Func) later(common *ssa.CallCommon, statement func(*rt.CallSite) rt.Op, leading ...tree.Expr) {
	site, args := &rt.CallSite{Invoke: common.IsInvoke()}, f.values(common.Args...)
	results := f.Reps(common.Signature().Results())
	var callee tree.Expr
	switch fn := common.Value.(type) {
	case *ssa.Builtin:
		callee = f.Typed(f.builtinOp(fn.Name(), common.Args), tree.Types(args), results)
	case *ssa.Function:
		callee = f.FuncValue(fn)
	default:
		if site.Invoke {
			f.NoteInvoked(common.Method)
			args = append(f.values(fn), args...)
			callee = f.Typed(f.Machine.Invoke(common.Method), tree.Types(args), results)
		} else {
			site.Func, callee = f.TypeOf(fn), f.Value(fn)
		}
	}
	args = slices.Concat(leading, []tree.Expr{callee}, args)
	f.emit(tree.DoTraced(f.Typed(statement(site), tree.Types(args), nil), args...))
}

// withChoices lets the schedule interrupt a function around op, unless it is a library's.
func (f *Func) withChoices(op rt.Op) rt.Op {
	if f.InLibrary(f.SSA) {
		return op
	}
	return f.Machine.WithChoices(op)
}
