package lower

import (
	exact "go/constant"
	"go/token"
	"reflect"
	"strconv"

	"golang.org/x/tools/go/ssa"
)

// check emits the tests that must come before an instruction, folded or not.
//
// A program that is not checked leaves out every test that yaegi fails by
// panicking anyway, since the checked one then repeats the run.
func (f *function) check(instr ssa.Instruction) {
	if op, ok := instr.(*ssa.BinOp); ok {
		f.checkArithmetic(op)
	}
	if !f.m.Checked {
		return
	}
	switch instr := instr.(type) {
	case *ssa.UnOp:
		if instr.Op == token.MUL {
			f.checkPointer(instr.X)
		}
	case *ssa.Store:
		f.checkPointer(instr.Addr)
	case *ssa.FieldAddr:
		f.checkPointer(instr.X)
	case *ssa.IndexAddr:
		f.checkIndex(instr.X, instr.Index)
	case *ssa.Index:
		f.checkIndex(instr.X, instr.Index)
	case *ssa.Lookup:
		f.checkKey(instr.Index)
	case *ssa.MapUpdate:
		f.panicIf(f.open(instr.Map)+" == nil", f.support("NilMapPanic", f.m.NilMapPanic))
		f.checkKey(instr.Key)
	}
}

func (f *function) panicIf(condition, fault string) {
	f.emit("if %s {", condition)
	if f.m.Checked && !f.inLibrary(f.fn) {
		f.emit("line = %d", f.at)
	}
	f.emit("%s()", fault)
	f.emit("}")
}

func (f *function) checkArithmetic(instr *ssa.BinOp) {
	shift := instr.Op == token.SHL || instr.Op == token.SHR
	divides := instr.Op == token.QUO || instr.Op == token.REM
	t := f.typeOf(instr.Y).Rep
	if k, ok := instr.Y.(*ssa.Const); !shift && !divides || !isInteger(t) || ok && exact.Sign(k.Value) > 0 {
		return
	}
	switch {
	case shift && t.Kind() <= reflect.Int64: // yaegi would take a negative count for a large one
		f.panicIf(f.value(instr.Y)+" < "+f.zero(t), f.support("ShiftPanic", f.m.ShiftPanic))
	case divides && f.m.Checked:
		f.panicIf(f.value(instr.Y)+" == "+f.zero(t), f.support("DividePanic", f.m.DividePanic))
	}
}

func (f *function) checkPointer(pointer ssa.Value) {
	switch pointer.(type) {
	case *ssa.Global, *ssa.Alloc, *ssa.FieldAddr, *ssa.IndexAddr:
	default:
		f.panicIf(f.value(pointer)+" == nil", f.support("NilPanic", f.m.NilPanic))
	}
}

func (f *function) checkIndex(x, index ssa.Value) {
	var length string
	switch t := f.typeOf(x); t.Kind() {
	case reflect.Pointer:
		f.checkPointer(x)
		length = strconv.Itoa(t.Open.Elem().Len())
	case reflect.Array:
		length = strconv.Itoa(t.Open.Len())
	default:
		length = "len(" + f.open(x) + ")"
	}
	if k, ok := index.(*ssa.Const); ok {
		if n, err := strconv.Atoi(length); err == nil && k.Int64() >= 0 && k.Int64() < int64(n) {
			return
		}
	}
	f.track()
	switch kind := f.typeOf(index).Kind(); {
	case kind == reflect.Int:
		f.emit("%s(%s, %s)", f.support("CheckIndex", f.m.CheckIndex), f.value(index), length)
	case kind <= reflect.Int64:
		f.emit("%s(int(%s), %s)", f.support("CheckIndex", f.m.CheckIndex), f.value(index), length)
	default:
		f.emit("%s(uint(%s), %s)", f.support("CheckUnsignedIndex", f.m.CheckUnsignedIndex), f.value(index), length)
	}
}

func (f *function) checkKey(key ssa.Value) {
	if holdsInterface(key.Type()) {
		f.host(nil, f.m.CheckKey(f.typeOf(key)), key)
	}
}
