package pass

import (
	exact "go/constant"
	"go/token"
	"go/types"
	"math"
	"math/big"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Overflow returns a pass that tells the recorder where an integer of 32 bits or
// more loses its true value. It needs KeepReads.
func Overflow(recorder *rt.Recorder) Pass {
	return func(f *build.Func) {
		for op := range f.Ops() {
			if v, ok := op.Instr.(ssa.Value); ok && hasBasicType(v, types.IsInteger) && f.TypeOf(v).Rep.Bits() >= 32 {
				overflowTest{f, op, recorder, f.TypeOf(v).Rep}.instruction()
			}
		}
	}
}

type overflowTest struct {
	*build.Func
	op       *tree.Op
	recorder *rt.Recorder
	result   reflect.Type
}

func (o overflowTest) instruction() {
	switch instr := o.op.Instr.(type) {
	case *ssa.BinOp:
		// The counter of a range loop has no position.
		if instr.Pos().IsValid() && (instr.Op == token.ADD || instr.Op == token.MUL || instr.Op == token.SHL || instr.Op == token.SUB && isSigned(o.result)) {
			o.binary(instr)
		}
	case *ssa.UnOp:
		if instr.Op == token.SUB && isSigned(o.result) {
			o.linear(instr.X, big.NewInt(-1), new(big.Int))
		}
	case *ssa.Convert:
		if from := o.TypeOf(instr.X).Rep; tree.IsInteger(from) && from.Bits() != o.result.Bits() {
			o.linear(instr.X, big.NewInt(1), new(big.Int))
		}
	}
}

func (o overflowTest) binary(instr *ssa.BinOp) {
	one, zero := big.NewInt(1), new(big.Int)
	other, k := instr.X, integerConstant(instr.Y)
	if k == nil && instr.Op != token.SHL {
		other, k = instr.Y, integerConstant(instr.X)
	}
	switch {
	case k == nil:
		o.askHost(instr)
	case instr.Op == token.ADD:
		o.linear(other, one, k)
	case instr.Op == token.SUB && other == instr.X:
		o.linear(other, one, k.Neg(k))
	case instr.Op == token.SUB:
		o.linear(other, big.NewInt(-1), k)
	case instr.Op == token.SHL:
		o.linear(other, one.Lsh(one, uint(min(k.Uint64(), 64))), zero)
	case k.Sign() != 0:
		o.linear(other, k, zero)
	}
}

// linear tests the result factor*x + offset, by the values of x for which it fits.
// Either the factor is 1 or -1, or the offset is 0, so the divisions round inwards.
func (o overflowTest) linear(x ssa.Value, factor, offset *big.Int) {
	low, high := limits(o.result)
	low.Quo(low.Sub(low, offset), factor)
	high.Quo(high.Sub(high, offset), factor)
	if factor.Sign() < 0 {
		low, high = high, low
	}
	note := tree.Do(o.Support("NoteOverflow", o.recorder.NoteOverflow), tree.Int(o.op.Site))
	o.op.Before = append(o.op.Before, outside(o.Func, x, low, high, note)...)
}

// askHost leaves the test to the host.
func (o overflowTest) askHost(instr *ssa.BinOp) {
	x, y, size := o.Value(instr.X), o.Value(instr.Y), o.result.Bits()
	if isSigned(o.result) {
		o.op.Before = append(o.op.Before, show(o.Func, o.recorder.SignedOperation(o.op.Site, instr.Op, size), x, y)...)
	} else {
		o.op.Before = append(o.op.Before, show(o.Func, o.recorder.UnsignedOperation(o.op.Site, instr.Op, size), x, y)...)
	}
}

// integerConstant is nil if v is not a constant.
func integerConstant(v ssa.Value) *big.Int {
	k, ok := v.(*ssa.Const)
	switch {
	case !ok:
		return nil
	case exact.Sign(k.Value) < 0:
		return big.NewInt(k.Int64())
	}
	return new(big.Int).SetUint64(k.Uint64())
}

// limits returns the least and the greatest value of an integer type.
func limits(t reflect.Type) (low, high *big.Int) {
	if isSigned(t) {
		return big.NewInt(math.MinInt64 >> (64 - t.Bits())), big.NewInt(math.MaxInt64 >> (64 - t.Bits()))
	}
	return new(big.Int), new(big.Int).SetUint64(math.MaxUint64 >> (64 - t.Bits()))
}

// outside returns statements that do then if the integer x is below low or above high.
func outside(f *build.Func, x ssa.Value, low, high *big.Int, then ...tree.Stmt) (tests []tree.Stmt) {
	least, greatest := limits(f.TypeOf(x).Rep)
	test := func(op token.Token, bound *big.Int) {
		tests = append(tests, tree.When(f.Value(x), op, f.Const(ssa.NewConst(exact.Make(bound), x.Type())), then...))
	}
	if low.Cmp(least) > 0 {
		test(token.LSS, low)
	}
	if high.Cmp(greatest) < 0 {
		test(token.GTR, high)
	}
	return tests
}
