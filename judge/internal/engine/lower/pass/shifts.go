package pass

import (
	"go/token"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
)

// Shifts panics on a negative shift count, which yaegi would take for a large
// one. It is the only check that the quick form needs.
func Shifts(f *build.Func) {
	for op := range f.Ops() {
		shift, ok := op.Instr.(*ssa.BinOp)
		if !ok || shift.Op != token.SHL && shift.Op != token.SHR || isPositive(shift.Y) {
			continue
		}
		if t := f.TypeOf(shift.Y).Rep; isSigned(t) {
			panicWhen(op, f.Value(shift.Y), token.LSS, f.Zero(t), f.Support("ShiftPanic", f.Machine.ShiftPanic))
		}
	}
}
