package host

import (
	"go/types"
	"reflect"
)

// A variableName is an import path and a name.
type variableName [2]string

// Share lets native code read a library's variable, which the program keeps in cell.
func (b *Bridge) Share(v *types.Var, cell reflect.Value) {
	if b.variables == nil {
		b.variables = map[variableName]reflect.Value{}
	}
	b.variables[variableName{v.Pkg().Path(), v.Name()}] = cell
}

func (r runtime) Variable(path, name string, into any) bool {
	cell, used := r.b.variables[variableName{path, name}]
	if used {
		r.b.store(cell, into)
	}
	return used
}

func (p proxy) Store(result reflect.Value, into any) { p.b.store(result, into) }

// store converts a value in its Rep to the native type that into points at.
func (b *Bridge) store(v reflect.Value, into any) {
	to := reflect.ValueOf(into).Elem()
	to.Set(b.Converter(v.Type(), to.Type())(v))
}
