package build

import (
	"go/token"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func (f *Func) alloc(instr *ssa.Alloc) {
	switch t := f.TypeOf(instr); {
	case f.hasPlace(instr):
		if instr.Block().Index != 0 { // otherwise it is as new as the frame
			f.emit(tree.Set(f.Place(instr), f.Zero(t.Open.Elem())))
		}
	case f.fixed[instr] != nil: // a result cell, made by openDefers
	case f.isLarge(instr):
		f.host(instr, f.Machine.New(t))
	default:
		f.assign(instr, f.newVariable(t))
	}
}

func (f *Func) newVariable(pointer *layout.Type) tree.Expr {
	return f.shut(pointer, &tree.New{Elem: pointer.Open.Elem()})
}

func (f *Func) load(instr *ssa.UnOp) {
	if field, ok := instr.X.(*ssa.FieldAddr); ok && f.isBridged(field) {
		f.host(instr, f.Machine.LoadField(f.TypeOf(field.X), f.TypeOf(instr), f.fieldName(field.X.Type(), field.Field)), field.X)
		return
	}
	f.assign(instr, f.expression(instr))
}

func (f *Func) field(instr *ssa.Field) {
	if f.isBridgedField(instr.X.Type(), instr.Field) {
		f.host(instr, f.Machine.LoadField(f.TypeOf(instr.X), f.TypeOf(instr), f.fieldName(instr.X.Type(), instr.Field)), instr.X)
		return
	}
	f.assign(instr, f.expression(instr))
}

func (f *Func) store(instr *ssa.Store) {
	field, isField := instr.Addr.(*ssa.FieldAddr)
	k, isConst := instr.Val.(*ssa.Const)
	switch {
	case isBlank(instr.Addr):
		// A blank field stays zero, so that == can compare every field.
	case isField && f.isBridged(field):
		f.host(instr, f.Machine.StoreField(f.TypeOf(field.X), f.fieldName(field.X.Type(), field.Field)), field.X, instr.Val)
	case isConst && k.Value == nil && f.isLarge(instr.Addr):
		f.host(instr, f.Machine.Zero(f.TypeOf(instr.Addr)), instr.Addr)
	default:
		f.emit(tree.Set(f.Place(instr.Addr), f.Value(instr.Val)))
	}
}

// isBlank reports whether an address lies in a field named _.
func isBlank(address ssa.Value) bool {
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return structOf(address.X.Type()).Field(address.Field).Name() == "_" || isBlank(address.X)
	case *ssa.IndexAddr:
		return isBlank(address.X)
	}
	return false
}

// address makes a pointer to a field or an element.
func (f *Func) address(v ssa.Value) {
	t := f.TypeOf(v)
	switch v := v.(type) {
	case *ssa.FieldAddr:
		if f.isLarge(v) {
			f.host(v, f.Machine.FieldAddress(f.TypeOf(v.X), t, f.fieldName(v.X.Type(), v.Field)), v.X)
			return
		}
	case *ssa.IndexAddr:
		// yaegi does not take the address of an element through a pointer or a call.
		if whole := f.TypeOf(v.X); f.isLarge(v) || whole.IsCut() || whole.Kind() == reflect.Pointer && !f.hasPlace(v.X) {
			f.host(v, f.Machine.ElementAddress(whole, t), v.X, v.Index)
			return
		}
	}
	f.assign(v.(ssa.Instruction), f.shut(t, &tree.Unary{Op: token.AND, X: f.part(v)}))
}

func (f *Func) slice(instr *ssa.Slice) {
	if t := f.TypeOf(instr.X); t.IsCut() || t.Kind() == reflect.Pointer || instr.Max != nil {
		f.emit(f.SliceByHost(instr))
		return
	}
	slice := &tree.Slice{X: f.Value(instr.X), Low: f.Int(0)}
	if instr.Low != nil {
		slice.Low = f.Value(instr.Low)
	}
	if instr.High != nil {
		slice.High = f.Value(instr.High)
	}
	f.assign(instr, slice)
}

// SliceByHost returns a statement that leaves a slice expression to the machine, which checks its bounds.
func (f *Func) SliceByHost(instr *ssa.Slice) tree.Stmt {
	has := rt.Bounds{Low: instr.Low != nil, High: instr.High != nil, Max: instr.Max != nil}
	return f.ByHost(instr, f.Machine.Slice(f.TypeOf(instr.X), f.TypeOf(instr), has), f.operands(instr)...)
}

func (f *Func) lookup(instr *ssa.Lookup) {
	if instr.CommaOk { // for a missing key, yaegi leaves the value as it was
		f.emit(tree.Set(f.results(instr)[0], f.Zero(f.resultReps(instr)[0])))
	}
	f.assign(instr, &tree.Index{X: f.Open(instr.X), Key: f.Value(instr.Index)})
}

func (f *Func) mapUpdate(instr *ssa.MapUpdate) {
	if layout.Holds(instr.Key.Type(), isReference) {
		f.host(instr, f.Machine.NoteKey, instr.Key)
	}
	f.emit(tree.Set(&tree.Index{X: f.Open(instr.Map), Key: f.Value(instr.Key)}, f.Value(instr.Value)))
}

func isReference(t types.Type) bool {
	switch t.(type) {
	case *types.Pointer, *types.Chan, *types.Interface:
		return true
	}
	return false
}

func (f *Func) next(instr *ssa.Next) {
	if instr.IsString {
		f.assign(instr, &tree.Call{Func: f.Support("NextRune", rt.NextRune), Args: f.values(instr.Iter)})
		return
	}
	f.host(instr, f.Machine.NextEntry(f.TypeOf(instr.Iter.(*ssa.Range).X)), instr.Iter)
}
