// Package maps offers maps, which is interpreted but for Clone.
package maps

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"clone": func(x any) any { return clone(r, x) }}}
}

func clone(r bind.Runtime, x any) any {
	original := r.ValueOf(x)
	if original.IsNil() {
		return x
	}
	r.Charge(original.Len(), 2*bind.ItemSteps*original.Len())
	copied := reflect.MakeMapWithSize(original.Type(), original.Len())
	for key, value := range original.Seq2() {
		copied.SetMapIndex(key, value)
	}
	return r.Like(x, copied)
}
