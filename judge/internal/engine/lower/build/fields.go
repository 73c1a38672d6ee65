package build

import (
	"fmt"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/ssa"
)

// isBridged reports whether a field belongs to a struct of the host's, and has
// a type there that is not its Rep, so that it has no address of the right type.
func (f *Func) isBridged(address *ssa.FieldAddr) bool {
	return f.isBridgedField(address.X.Type(), address.Field)
}

func (f *Func) isBridgedField(t types.Type, index int) bool {
	return f.StructField(t, index).Type != f.Machine.Types.Of(structOf(t).Field(index).Type()).Rep
}

// StructField describes a field in the Rep of a struct type, or of what a pointer type points at.
func (f *Func) StructField(t types.Type, index int) reflect.StructField {
	field, _ := f.Machine.Types.Of(structOf(t)).Rep.FieldByName(f.fieldName(t, index))
	return field
}

// fieldName takes a struct type, or a pointer to one.
func (f *Func) fieldName(t types.Type, index int) string {
	structure := structOf(t)
	if f.Machine.Types.Of(structure).Rep.Name() != "" {
		return structure.Field(index).Name()
	}
	return fmt.Sprint("F", index)
}

func structOf(t types.Type) *types.Struct {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return t.Underlying().(*types.Struct)
}
