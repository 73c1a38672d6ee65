// Package atomic offers Go's own sync/atomic, but for Pointer, which is generic.
package atomic

import (
	"sync/atomic"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

// To a native Value all of a program's values have one type, so their own types are checked here.
func table(r bind.Runtime) bind.Table {
	check := func(operation string, v *atomic.Value, x any) {
		if x == nil {
			panic("sync/atomic: " + operation + " of nil value into Value")
		}
		if held := v.Load(); held != nil && r.TypeOf(held) != r.TypeOf(x) {
			panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
		}
	}
	return bind.Table{Funcs: map[string]any{
		"Value.Store": func(v *atomic.Value, x any) {
			check("store", v, x)
			v.Store(x)
		},
		"Value.Swap": func(v *atomic.Value, x any) any {
			check("swap", v, x)
			return v.Swap(x)
		},
		"Value.CompareAndSwap": func(v *atomic.Value, old, x any) bool {
			if old != nil && x != nil && r.TypeOf(old) != r.TypeOf(x) {
				panic("sync/atomic: compare and swap of inconsistently typed values")
			}
			check("compare and swap", v, x)
			same := r.Equal(v.Load(), old)
			if same {
				v.Store(x)
			}
			return same
		},
	}}
}
