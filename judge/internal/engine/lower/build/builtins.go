package build

import (
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// BuiltinName is empty for a call of anything but a builtin.
func BuiltinName(instr *ssa.Call) string {
	if builtin, ok := instr.Call.Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

func (f *Func) builtin(instr *ssa.Call) {
	args := instr.Call.Args
	switch name := BuiltinName(instr); name {
	case "len", "cap":
		f.assign(instr, f.Size(name, args[0]))
	case "min", "max":
		f.extreme(instr, name == "min")
	case "append":
		if elements := f.appended[instr]; elements != nil {
			f.assign(instr, f.shut(f.TypeOf(instr), &tree.Append{To: f.Open(args[0]), Elems: f.values(elements...)}))
		} else {
			f.host(instr, f.Machine.Append(f.TypeOf(instr), f.TypeOf(args[1])), args...)
		}
	case "complex", "real", "imag":
		f.host(instr, rt.Complex(name, f.TypeOf(instr)), args...)
	case "ssa:deferstack":
		f.assign(instr, f.defers)
	case "ssa:wrapnilchk":
		f.host(instr, f.Machine.NilReceiver, args...)
	default:
		f.host(instr, f.builtinOp(name, args), args...)
	}
}

// builtinOp returns one of the builtins that a go or defer statement may call.
func (f *Func) builtinOp(name string, args []ssa.Value) rt.Op {
	operands := make([]*layout.Type, len(args))
	for i, arg := range args {
		operands[i] = f.TypeOf(arg)
	}
	switch name {
	case "copy":
		return f.Machine.Copy(operands[0], operands[1])
	case "clear":
		return f.Machine.Clear(operands[0])
	case "delete":
		return f.Machine.Delete(operands[0])
	case "close":
		return f.withChoices(f.Machine.CloseChan)
	case "print", "println":
		return f.Machine.Print(operands, name == "println")
	case "panic":
		return reflect.ValueOf(f.Machine.Panic).Call
	case "recover":
		return reflect.ValueOf(f.Machine.Recover).Call
	}
	symbols.Unsupported("the builtin %s", name)
	return nil
}

// Size is len(x) or cap(x).
func (f *Func) Size(builtin string, x ssa.Value) tree.Expr {
	switch t := f.TypeOf(x); {
	case t.Kind() == reflect.Array:
		return f.Int(t.Open.Len())
	case t.Kind() == reflect.Pointer:
		return f.Int(t.Open.Elem().Len())
	case t.Kind() == reflect.Chan && builtin == "len":
		return &tree.Call{Func: f.Support("ChanLen", rt.ChanLen), Args: f.values(x)}
	case t.Kind() == reflect.Chan:
		return &tree.Call{Func: f.Support("ChanCap", rt.ChanCap), Args: f.values(x)}
	case builtin == "cap":
		return &tree.Cap{X: f.Open(x)}
	}
	return &tree.Len{X: f.Open(x)}
}

func (f *Func) extreme(instr *ssa.Call, isMin bool) {
	args := instr.Call.Args
	if isFloating(instr.Type().Underlying()) {
		f.host(instr, rt.Extreme(f.TypeOf(instr), isMin), args...)
		return
	}
	beats := token.GTR
	if isMin {
		beats = token.LSS
	}
	f.assign(instr, f.Value(args[0]))
	for _, arg := range args[1:] {
		f.emit(tree.When(f.Value(arg), beats, f.Value(instr), tree.Set(f.Value(instr), f.Value(arg))))
	}
}
