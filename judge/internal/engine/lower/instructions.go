package lower

import (
	"go/token"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/rt"
)

// instruction emits one instruction. next is the block that is emitted after this one.
func (f *function) instruction(instr ssa.Instruction, next *ssa.BasicBlock) {
	switch instr := instr.(type) {
	case *ssa.Phi, *ssa.Extract:
		// Their registers are written by edges and by tuples.
	case *ssa.Jump:
		f.jump(instr.Block(), instr.Block().Succs[0], next)
	case *ssa.If:
		f.branch(instr, next)
	case *ssa.Return:
		f.returnFrom(instr)

	case *ssa.BinOp:
		f.binary(instr)
	case *ssa.UnOp:
		f.unary(instr)
	case *ssa.Convert:
		f.convert(instr)
	case *ssa.ChangeType:
		f.changeType(instr)

	case *ssa.Alloc:
		f.alloc(instr)
	case *ssa.Store:
		f.store(instr)
	case *ssa.FieldAddr, *ssa.IndexAddr:
		f.address(instr.(ssa.Value))
	case *ssa.Field:
		f.field(instr)
	case *ssa.Index:
		f.assign(instr, f.expression(instr))
	case *ssa.Slice:
		f.slice(instr)
	case *ssa.MakeSlice:
		f.host(instr, f.m.MakeSlice(f.typeOf(instr)), instr.Len, instr.Cap)
	case *ssa.SliceToArrayPointer:
		f.host(instr, f.m.SliceToArray(f.typeOf(instr.X), f.typeOf(instr)), instr.X)

	case *ssa.MakeMap:
		f.host(instr, rt.MakeMap(f.typeOf(instr)))
	case *ssa.Lookup:
		f.lookup(instr)
	case *ssa.MapUpdate:
		f.mapUpdate(instr)
	case *ssa.Range:
		f.host(instr, f.m.Range(f.typeOf(instr.X)), instr.X)
	case *ssa.Next:
		f.next(instr)

	case *ssa.MakeInterface:
		f.makeInterface(instr)
	case *ssa.ChangeInterface:
		f.assign(instr, f.value(instr.X))
	case *ssa.TypeAssert:
		f.typeAssert(instr)

	case *ssa.Call:
		f.call(instr)
	case *ssa.MakeClosure:
		f.makeClosure(instr)
	case *ssa.Go:
		f.later(instr.Common(), f.m.Go)
	case *ssa.Defer:
		f.deferCall(instr)
	case *ssa.RunDefers:
		// See returnFrom.
	case *ssa.Panic:
		f.panic(instr)

	case *ssa.MakeChan:
		f.host(instr, f.m.MakeChan(f.typeOf(instr)), instr.Size)
	case *ssa.Send:
		f.host(instr, f.m.Send, instr.Chan, instr.X)
	case *ssa.Select:
		f.selectCases(instr)
	default:
		unsupported("the operation %v", instr)
	}
}

// expression writes out a value of one of the kinds that can be folded.
func (f *function) expression(v ssa.Value) string {
	switch v := v.(type) {
	case *ssa.UnOp:
		return f.place(v.X)
	case *ssa.Field:
		return f.value(v.X) + "." + f.fieldName(v.X.Type(), v.Field)
	case *ssa.Index:
		return f.value(v.X) + "[" + f.value(v.Index) + "]"
	case *ssa.Lookup:
		return f.open(v.X) + "[" + f.value(v.Index) + "]"
	case *ssa.Call:
		return "len(" + f.open(v.Call.Args[0]) + ")"
	}
	return f.comparison(v.(*ssa.BinOp))
}

func (f *function) unary(instr *ssa.UnOp) {
	switch t := f.typeOf(instr.X); {
	case instr.Op == token.MUL:
		f.load(instr)
	case instr.Op == token.ARROW:
		f.host(instr, f.m.Receive(t, instr.CommaOk), instr.X)
	case instr.Op == token.SUB && isInteger(t.Rep):
		f.assign(instr, f.zero(t.Rep)+" - "+f.value(instr.X))
	default:
		f.assign(instr, instr.Op.String()+f.value(instr.X))
	}
}

func (f *function) binary(instr *ssa.BinOp) {
	switch {
	case f.needsHostEqual(instr):
		f.compareInterfaces(instr)
	case isComparison(instr):
		f.assign(instr, f.comparison(instr))
	case f.typeOf(instr).Kind() == reflect.String:
		f.assign(instr, call(f.support("Concat", f.m.Concat), f.values(f.operands(instr))))
	default:
		f.assign(instr, f.value(instr.X)+" "+instr.Op.String()+" "+f.value(instr.Y))
	}
}

func isComparison(instr *ssa.BinOp) bool { return instr.Op.Precedence() == token.EQL.Precedence() }

func isNil(v ssa.Value) bool {
	k, ok := v.(*ssa.Const)
	return ok && (k.IsNil() || k.Type() == types.Typ[types.UntypedNil])
}

func isInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uintptr }

func (f *function) needsHostEqual(instr *ssa.BinOp) bool {
	return f.m.Checked && holdsInterface(instr.X.Type()) && !isNil(instr.X) && !isNil(instr.Y)
}

func (f *function) comparison(instr *ssa.BinOp) string {
	x, y, op := instr.X, instr.Y, " "+instr.Op.String()+" "
	if isNil(x) && isNil(y) { // from which go/ssa may have dropped the types
		return f.integer(0) + op + f.integer(0)
	}
	if isNil(x) {
		x, y = y, x
	}
	switch kind := f.typeOf(x).Kind(); {
	case isNil(y) && kind == reflect.Interface:
		return f.value(x) + ".T" + op + "0"
	case isNil(y) && kind == reflect.Pointer:
		return f.value(x) + op + "nil"
	case isNil(y):
		return f.open(x) + op + "nil"
	}
	return f.value(x) + op + f.value(y)
}

func (f *function) convert(instr *ssa.Convert) {
	switch from, to := f.typeOf(instr.X), f.typeOf(instr); {
	case from.Rep == to.Rep:
		f.assign(instr, f.value(instr.X))
	case from.Kind() == reflect.String || to.Kind() == reflect.String:
		f.host(instr, f.m.ConvertText(to), instr.X)
	default:
		f.assign(instr, f.spell(to.Rep)+"("+f.value(instr.X)+")")
	}
}

func (f *function) changeType(instr *ssa.ChangeType) {
	if from, to := f.typeOf(instr.X), f.typeOf(instr); from.Rep == to.Rep && from.Open == to.Open {
		f.assign(instr, f.value(instr.X))
	} else {
		f.host(instr, f.m.Recast(from, to), instr.X)
	}
}

func (f *function) selectCases(instr *ssa.Select) {
	var cases []rt.SelectCase
	var operands []ssa.Value
	for _, state := range instr.States {
		cases = append(cases, rt.SelectCase{Chan: f.typeOf(state.Chan), Send: state.Send != nil})
		if operands = append(operands, state.Chan); state.Send != nil {
			operands = append(operands, state.Send)
		}
	}
	f.host(instr, f.m.Select(cases, instr.Blocking), operands...)
}
