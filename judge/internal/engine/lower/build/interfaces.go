package build

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func (f *Func) makeInterface(instr *ssa.MakeInterface) {
	t := f.TypeOf(instr.X)
	f.NoteBoxed(t)
	f.host(instr, rt.Box(t), instr.X)
}

func (f *Func) typeAssert(instr *ssa.TypeAssert) {
	from, to := f.TypeOf(instr.X), f.Machine.Types.Of(instr.AssertedType)
	if !instr.CommaOk || types.IsInterface(to.Go) {
		f.host(instr, f.Machine.Assert(from, to, instr.CommaOk), instr.X)
		return
	}
	// A type switch is a chain of these, so only the case that matches calls the host.
	result, ok := f.results(instr)[0], f.results(instr)[1]
	f.emit(
		tree.Set(ok, &tree.Binary{X: f.dynamicType(instr.X), Op: token.EQL, Y: tree.Int(to.ID)}),
		tree.Set(result, f.Zero(to.Rep)),
		&tree.If{Cond: ok, Then: []tree.Stmt{
			tree.Set(result, &tree.Paren{X: f.recast(f.Machine.Assert(from, to, false), f.Value(instr.X), to.Rep)}),
		}},
	)
}

// dynamicType is the number of the type in an interface, which is 0 for nil.
func (f *Func) dynamicType(iface ssa.Value) tree.Expr {
	return &tree.Field{X: f.Value(iface), Name: "T"}
}

// HoldsInterface reports whether a value of type t is an interface, or has one in its own memory.
func HoldsInterface(t types.Type) bool { return layout.Holds(t, types.IsInterface) }

// ComparesInterfaces reports whether instr panics if it meets a dynamic type that is not comparable.
func ComparesInterfaces(instr *ssa.BinOp) bool {
	return HoldsInterface(instr.X.Type()) && !isNil(instr.X) && !isNil(instr.Y)
}
