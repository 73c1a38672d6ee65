package build

import (
	"go/token"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// instruction emits the body of one op.
func (f *Func) instruction(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Phi, *ssa.Extract:
		// Their registers are written by edges and by tuples.
	case *ssa.DebugRef:
		// It only keeps a value at hand for a trace.
	case *ssa.Jump:
		f.emit(f.jump(instr.Block(), 0))
	case *ssa.If:
		f.emit(&tree.If{Cond: f.Value(instr.Cond), Then: []tree.Stmt{f.jump(instr.Block(), 0)}}, f.jump(instr.Block(), 1))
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
		f.host(instr, f.Machine.MakeSlice(f.TypeOf(instr)), instr.Len, instr.Cap)
	case *ssa.SliceToArrayPointer:
		f.host(instr, f.Machine.SliceToArray(f.TypeOf(instr.X), f.TypeOf(instr)), instr.X)

	case *ssa.MakeMap:
		f.host(instr, rt.MakeMap(f.TypeOf(instr)))
	case *ssa.Lookup:
		f.lookup(instr)
	case *ssa.MapUpdate:
		f.mapUpdate(instr)
	case *ssa.Range:
		f.host(instr, f.Machine.Range(f.TypeOf(instr.X)), instr.X)
	case *ssa.Next:
		f.next(instr)

	case *ssa.MakeInterface:
		f.makeInterface(instr)
	case *ssa.ChangeInterface:
		f.assign(instr, f.Value(instr.X))
	case *ssa.TypeAssert:
		f.typeAssert(instr)

	case *ssa.Call:
		f.call(instr)
	case *ssa.MakeClosure:
		f.makeClosure(instr)
	case *ssa.Go:
		f.later(instr.Common(), func(site *rt.CallSite) rt.Op { return f.withChoices(f.Machine.Go(site)) })
	case *ssa.Defer:
		f.deferCall(instr)
	case *ssa.RunDefers:
		// See returnFrom.
	case *ssa.Panic:
		f.panic(instr)

	case *ssa.MakeChan:
		f.host(instr, f.Machine.MakeChan(f.TypeOf(instr)), instr.Size)
	case *ssa.Send:
		f.host(instr, f.withChoices(f.Machine.Send), instr.Chan, instr.X)
	case *ssa.Select:
		f.selectCases(instr)
	default:
		symbols.Unsupported("the operation %v", instr)
	}
}

// expression returns a value of one of the kinds that can be folded.
func (f *Func) expression(v ssa.Value) tree.Expr {
	switch v := v.(type) {
	case *ssa.UnOp:
		return f.Place(v.X)
	case *ssa.Field:
		return &tree.Field{X: f.Value(v.X), Name: f.fieldName(v.X.Type(), v.Field)}
	case *ssa.Index:
		return &tree.Index{X: f.Value(v.X), Key: f.Value(v.Index)}
	case *ssa.Call:
		return &tree.Len{X: f.Open(v.Call.Args[0])}
	}
	binary := v.(*ssa.BinOp)
	if tree.IsComparison(binary.Op) {
		return f.comparison(binary)
	}
	return &tree.Binary{X: f.Value(binary.X), Op: binary.Op, Y: f.Value(binary.Y)}
}

func (f *Func) unary(instr *ssa.UnOp) {
	switch t := f.TypeOf(instr.X); {
	case instr.Op == token.MUL:
		f.load(instr)
	case instr.Op == token.ARROW:
		f.host(instr, f.withChoices(f.Machine.Receive(t, instr.CommaOk)), instr.X)
	case instr.Op == token.SUB && tree.IsInteger(t.Rep):
		f.assign(instr, &tree.Binary{X: f.Zero(t.Rep), Op: token.SUB, Y: f.Value(instr.X)})
	default:
		f.assign(instr, &tree.Unary{Op: instr.Op, X: f.Value(instr.X)})
	}
}

func (f *Func) binary(instr *ssa.BinOp) {
	if f.TypeOf(instr).Kind() == reflect.String {
		f.assign(instr, &tree.Call{Func: f.Support("Concat", f.Machine.Concat), Args: f.values(instr.X, instr.Y)})
	} else {
		f.assign(instr, f.expression(instr))
	}
}

func isNil(v ssa.Value) bool {
	k, ok := v.(*ssa.Const)
	return ok && (k.IsNil() || k.Type() == types.Typ[types.UntypedNil])
}

func (f *Func) comparison(instr *ssa.BinOp) tree.Expr {
	x, y, op := instr.X, instr.Y, instr.Op
	if isNil(x) && isNil(y) { // from which go/ssa may have dropped the types
		return &tree.Binary{X: f.Int(0), Op: op, Y: f.Int(0)}
	}
	if isNil(x) {
		x, y = y, x
	}
	switch kind := f.TypeOf(x).Kind(); {
	case isNil(y) && kind == reflect.Interface:
		return &tree.Binary{X: f.dynamicType(x), Op: op, Y: tree.Int(0)}
	case isNil(y) && kind == reflect.Pointer:
		return &tree.Binary{X: f.Value(x), Op: op, Y: tree.Nil{}}
	case isNil(y):
		return &tree.Binary{X: f.Open(x), Op: op, Y: tree.Nil{}}
	}
	return &tree.Binary{X: f.Value(x), Op: op, Y: f.Value(y)}
}

func (f *Func) convert(instr *ssa.Convert) {
	switch from, to := f.TypeOf(instr.X), f.TypeOf(instr); {
	case from.Rep == to.Rep:
		f.assign(instr, f.Value(instr.X))
	case from.Kind() == reflect.String || to.Kind() == reflect.String:
		f.host(instr, f.Machine.ConvertText(to), instr.X)
	default:
		f.assign(instr, &tree.Convert{To: to.Rep, X: f.Value(instr.X)})
	}
}

func (f *Func) changeType(instr *ssa.ChangeType) {
	if from, to := f.TypeOf(instr.X), f.TypeOf(instr); from.Rep == to.Rep && from.Open == to.Open {
		f.assign(instr, f.Value(instr.X))
	} else {
		f.host(instr, f.Machine.Recast(from, to), instr.X)
	}
}

func (f *Func) selectCases(instr *ssa.Select) {
	var cases []rt.SelectCase
	var operands []ssa.Value
	for _, state := range instr.States {
		cases = append(cases, rt.SelectCase{Chan: f.TypeOf(state.Chan), Send: state.Send != nil})
		if operands = append(operands, state.Chan); state.Send != nil {
			operands = append(operands, state.Send)
		}
	}
	f.host(instr, f.withChoices(f.Machine.Select(cases, instr.Blocking)), operands...)
}
