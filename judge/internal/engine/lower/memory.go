package lower

import (
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func (f *function) alloc(instr *ssa.Alloc) {
	switch t := f.typeOf(instr); {
	case f.hasPlace(instr):
		if instr.Block().Index != 0 { // otherwise it is as new as the frame
			f.emit("%s = %s", f.place(instr), f.zero(t.Open.Elem()))
		}
	case f.fixed[instr] != "": // a result cell, made by deferringBody
	case f.isLarge(instr):
		f.host(instr, f.m.New(t))
	default:
		f.assign(instr, f.newVariable(t))
	}
}

func (f *function) newVariable(pointer *layout.Type) string {
	return f.shut(pointer, "new("+f.spell(pointer.Open.Elem())+")")
}

func (f *function) load(instr *ssa.UnOp) {
	if field, ok := instr.X.(*ssa.FieldAddr); ok && f.isBridged(field) {
		f.host(instr, f.m.LoadField(f.typeOf(field.X), f.typeOf(instr), f.fieldName(field.X.Type(), field.Field)), field.X)
		return
	}
	f.assign(instr, f.expression(instr))
}

func (f *function) field(instr *ssa.Field) {
	if f.isBridgedField(instr.X.Type(), instr.Field) {
		f.host(instr, f.m.LoadField(f.typeOf(instr.X), f.typeOf(instr), f.fieldName(instr.X.Type(), instr.Field)), instr.X)
		return
	}
	f.assign(instr, f.expression(instr))
}

func (f *function) store(instr *ssa.Store) {
	field, isField := instr.Addr.(*ssa.FieldAddr)
	k, isConst := instr.Val.(*ssa.Const)
	switch {
	case isBlank(instr.Addr):
		// A blank field stays zero, so that == can compare every field.
	case isField && f.isBridged(field):
		f.host(instr, f.m.StoreField(f.typeOf(field.X), f.fieldName(field.X.Type(), field.Field)), field.X, instr.Val)
	case isConst && k.Value == nil && f.isLarge(instr.Addr):
		f.host(instr, f.m.Zero(f.typeOf(instr.Addr)), instr.Addr)
	default:
		f.emit("%s = %s", f.place(instr.Addr), f.value(instr.Val))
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
func (f *function) address(v ssa.Value) {
	t := f.typeOf(v)
	switch v := v.(type) {
	case *ssa.FieldAddr:
		if f.isLarge(v) {
			f.host(v, f.m.FieldAddress(f.typeOf(v.X), t, f.fieldName(v.X.Type(), v.Field)), v.X)
			return
		}
	case *ssa.IndexAddr:
		// yaegi does not take the address of an element through a pointer or a call.
		if whole := f.typeOf(v.X); f.isLarge(v) || whole.IsCut() || whole.Kind() == reflect.Pointer && !f.hasPlace(v.X) {
			f.host(v, f.m.ElementAddress(whole, t), v.X, v.Index)
			return
		}
	}
	f.assign(v.(ssa.Instruction), f.shut(t, "&"+f.part(v)))
}

func (f *function) slice(instr *ssa.Slice) {
	t := f.typeOf(instr.X)
	if array, ok := instr.X.(*ssa.Alloc); ok && f.m.Checked && array.Comment == "makeslice" && instr.High != nil {
		// This is what go/ssa turns make into when the capacity is a constant.
		f.host(nil, f.m.CheckMake(t.Open.Elem().Len()), instr.High)
	}
	if f.m.Checked || t.IsCut() || t.Kind() == reflect.Pointer || instr.Max != nil {
		has := rt.Bounds{Low: instr.Low != nil, High: instr.High != nil, Max: instr.Max != nil}
		f.host(instr, f.m.Slice(t, f.typeOf(instr), has), f.operands(instr)...)
		return
	}
	low, high := f.integer(0), ""
	if instr.Low != nil {
		low = f.value(instr.Low)
	}
	if instr.High != nil {
		high = f.value(instr.High)
	}
	f.assign(instr, f.value(instr.X)+"["+low+":"+high+"]")
}

func (f *function) lookup(instr *ssa.Lookup) {
	if instr.CommaOk { // for a missing key, yaegi leaves the value as it was
		f.emit("%s = %s", f.results(instr)[0], f.zero(f.resultReps(instr)[0]))
	}
	f.assign(instr, f.expression(instr))
}

func (f *function) mapUpdate(instr *ssa.MapUpdate) {
	if layout.Holds(instr.Key.Type(), isReference) {
		f.host(instr, f.m.NoteKey, instr.Key)
	}
	f.emit("%s[%s] = %s", f.open(instr.Map), f.value(instr.Key), f.value(instr.Value))
}

func isReference(t types.Type) bool {
	switch t.(type) {
	case *types.Pointer, *types.Chan, *types.Interface:
		return true
	}
	return false
}

func (f *function) next(instr *ssa.Next) {
	if instr.IsString {
		f.assign(instr, f.support("NextRune", rt.NextRune)+"("+f.value(instr.Iter)+")")
		return
	}
	f.host(instr, f.m.NextEntry(f.typeOf(instr.Iter.(*ssa.Range).X)), instr.Iter)
}
