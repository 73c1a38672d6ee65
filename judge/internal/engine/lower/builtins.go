package lower

import (
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// builtinName is empty for a call of anything but a builtin.
func builtinName(instr *ssa.Call) string {
	if builtin, ok := instr.Call.Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

func (f *function) builtin(instr *ssa.Call) {
	args := instr.Call.Args
	switch name := builtinName(instr); name {
	case "len", "cap":
		f.assign(instr, f.size(name, args[0]))
	case "min", "max":
		f.extreme(instr, name == "min")
	case "append":
		if elements := f.appended[instr]; elements != nil {
			f.assign(instr, f.shut(f.typeOf(instr), call("append", append([]string{f.open(args[0])}, f.values(elements)...))))
		} else {
			f.host(instr, f.m.Append(f.typeOf(instr), f.typeOf(args[1])), args...)
		}
	case "complex", "real", "imag":
		f.host(instr, rt.Complex(name, f.typeOf(instr)), args...)
	case "ssa:deferstack":
		f.assign(instr, deferList)
	case "ssa:wrapnilchk":
		f.host(instr, f.m.NilReceiver, args...)
	default:
		f.host(instr, f.builtinOp(name, args), args...)
	}
}

// builtinOp returns one of the builtins that a go or defer statement may call.
func (f *function) builtinOp(name string, args []ssa.Value) rt.Op {
	operands := make([]*layout.Type, len(args))
	for i, arg := range args {
		operands[i] = f.typeOf(arg)
	}
	switch name {
	case "copy":
		return f.m.Copy(operands[0], operands[1])
	case "clear":
		return f.m.Clear(operands[0])
	case "delete":
		return f.m.Delete(operands[0])
	case "close":
		return f.m.CloseChan
	case "print", "println":
		return f.m.Print(operands, name == "println")
	case "panic":
		return reflect.ValueOf(f.m.Panic).Call
	case "recover":
		return reflect.ValueOf(f.m.Recover).Call
	}
	unsupported("the builtin %s", name)
	return nil
}

func (f *function) size(builtin string, x ssa.Value) string {
	switch t := f.typeOf(x); {
	case t.Kind() == reflect.Array:
		return f.integer(t.Open.Len())
	case t.Kind() == reflect.Pointer:
		return f.integer(t.Open.Elem().Len())
	case t.Kind() == reflect.Chan && builtin == "len":
		return f.support("ChanLen", rt.ChanLen) + "(" + f.value(x) + ")"
	case t.Kind() == reflect.Chan:
		return f.support("ChanCap", rt.ChanCap) + "(" + f.value(x) + ")"
	}
	return builtin + "(" + f.open(x) + ")"
}

func (f *function) extreme(instr *ssa.Call, isMin bool) {
	args := instr.Call.Args
	if isFloating(instr.Type().Underlying()) {
		f.host(instr, rt.Extreme(f.typeOf(instr), isMin), args...)
		return
	}
	beats := ">"
	if isMin {
		beats = "<"
	}
	f.assign(instr, f.value(args[0]))
	for _, arg := range args[1:] {
		f.emit("if %[2]s %[3]s %[1]s { %[1]s = %[2]s }", f.value(instr), f.value(arg), beats)
	}
}
