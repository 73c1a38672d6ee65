package flat

import (
	"reflect"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// callNative rewrites a call of one of the host's functions.
func (w *writer) callNative(to []*tree.Var, native rt.Native, call *tree.Call) {
	if native.Op == nil && w.callSupport(to, native.Func.Interface(), call.Args) {
		return
	}
	g, args := w.group, w.operands(call.Args)
	var instr ssa.Instruction
	if call.Traced { // and so not merely the opening of an operand
		instr = w.instr
	}
	if c, ok := instr.(*ssa.Call); ok && c.Call.IsInvoke() {
		w.invoke(to, c.Call.Method.Id(), native.Op, args)
		return
	}
	switch box, boxes := instr.(*ssa.MakeInterface); {
	case boxes:
		id := w.built.TypeOf(box.X).ID
		w.host(func() func() {
			to, from := address[layout.Iface](g.Program, to[0]), g.cell(args[0])
			return func() { *to = layout.Iface{T: id, V: from.Interface()} }
		})
	case native.Op == nil:
		w.host(func() func() { return g.byReflection(to, native.Func.Call, args) })
	case native.Brief || isBrief(instr) && !w.built.Machine.Watch.On: // under watch, an access may switch goroutines
		w.host(func() func() { return g.inPlace(to, native.Op, args) })
	default:
		w.host(func() func() { return g.byReflection(to, native.Op, args) })
	}
}

// isBrief reports whether the machine's operations for an instruction are, in the sense of rt.Native.
// If one of them panics, it never returns.
func isBrief(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap, *ssa.Slice, *ssa.IndexAddr, *ssa.Convert, *ssa.TypeAssert, *ssa.Next, *ssa.BinOp, *ssa.MapUpdate:
		return true
	case *ssa.Call:
		switch build.BuiltinName(instr) {
		case "append", "copy", "delete", "clear", "min", "max":
			return true
		}
	}
	return false
}

// byReflection calls op with copies of the arguments, which it may keep or change.
func (g *group) byReflection(to []*tree.Var, op rt.Op, args []*tree.Var) func() {
	in, out := g.cells(args), g.cells(to)
	return func() { g.run(out, op, rt.Copies(in)) }
}

// inPlace calls op with the variables themselves.
func (g *group) inPlace(to []*tree.Var, op rt.Op, args []*tree.Var) func() {
	variables, in, out := g.cells(args), g.cells(args), g.cells(to)
	return func() {
		copy(in, variables) // op may have put converted values in their place
		g.run(out, op, in)
	}
}

func (g *group) run(to []reflect.Value, op rt.Op, args []reflect.Value) {
	self := g.owner
	results := op(args)
	g.resume(self)
	for i, variable := range to {
		variable.Set(results[i])
	}
}

// callSupport rewrites a call of a function of the run time's, if it has one of the common signatures.
// Of those with several operands, none runs the program and then returns.
func (w *writer) callSupport(to []*tree.Var, fn any, args []tree.Expr) bool {
	p, g := w.program, w.group
	switch fn := fn.(type) {
	case func():
		w.host(func() func() {
			return func() {
				self := g.owner
				fn()
				g.resume(self)
			}
		})
	case func(int):
		n := w.integer(args[0])
		w.host(func() func() {
			n := n()
			return func() {
				self := g.owner
				fn(*n)
				g.resume(self)
			}
		})
	case func(int, int):
		x, y := w.integer(args[0]), w.integer(args[1])
		w.host(func() func() {
			x, y := x(), y()
			return func() { fn(*x, *y) }
		})
	case func(int, int, int):
		x, y, z := w.integer(args[0]), w.integer(args[1]), w.integer(args[2])
		w.host(func() func() {
			x, y, z := x(), y(), z()
			return func() { fn(*x, *y, *z) }
		})
	case func(int, int, int) int:
		x, y, z := w.integer(args[0]), w.integer(args[1]), w.integer(args[2])
		w.host(func() func() {
			result, x, y, z := address[int](p, to[0]), x(), y(), z()
			return func() { *result = fn(*x, *y, *z) }
		})
	case func(uint, int):
		x, y := w.operand(args[0]), w.integer(args[1])
		w.host(func() func() {
			x, y := address[uint](p, x), y()
			return func() { fn(*x, *y) }
		})
	case func(uint64, uint64):
		w.host(pair(p, fn, w.operands(args)))
	case func(float64, float64):
		w.host(pair(p, fn, w.operands(args)))
	case func(string, string):
		w.host(pair(p, fn, w.operands(args)))
	case func(string, string) string:
		args := w.operands(args)
		w.host(func() func() {
			result, x, y := address[string](p, to[0]), address[string](p, args[0]), address[string](p, args[1])
			return func() { *result = fn(*x, *y) }
		})
	case func(*rt.Iterator) (bool, int, rune):
		over := w.operand(args[0])
		w.host(func() func() {
			it, ok, offset, r := address[*rt.Iterator](p, over), address[bool](p, to[0]), address[int](p, to[1]), address[rune](p, to[2])
			return func() { *ok, *offset, *r = fn(*it) }
		})
	default:
		return false
	}
	return true
}

func pair[T any](p *Program, fn func(x, y T), args []*tree.Var) action {
	return func() func() {
		x, y := address[T](p, args[0]), address[T](p, args[1])
		return func() { fn(*x, *y) }
	}
}

// integer is operand for an int, and gives its address once the program is linked.
// The length of a slice or a string is read where it lies.
func (w *writer) integer(e tree.Expr) func() *int {
	p := w.program
	if length, ok := e.(*tree.Len); ok {
		if kind := length.X.Type().Kind(); kind == reflect.Slice || kind == reflect.String {
			whole := w.operand(length.X)
			return func() *int { return &address[stringHeader](p, whole).length }
		}
	}
	v := w.operand(e)
	return func() *int { return address[int](p, v) }
}

// A stringHeader is the layout of a string, and of the start of a slice.
type stringHeader struct {
	_      unsafe.Pointer
	length int
}
