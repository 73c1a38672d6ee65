// Package atomic offers Go's own sync/atomic, but for Pointer, which is generic.
package atomic

import (
	"reflect"
	"sync/atomic"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	funcs := valueMethods(r)
	for _, t := range []string{"Bool", "Int32", "Int64", "Uint32", "Uint64", "Uintptr", "Value"} {
		for method := range reflect.TypeOf(symbol(t)).Methods() {
			name := t + "." + method.Name
			code, replaced := funcs[name]
			if !replaced {
				code = method.Func.Interface()
			}
			funcs[name] = scheduled(r, method.Name, code)
			if f := symbol(method.Name + t); f != nil {
				funcs[method.Name+t] = scheduled(r, method.Name, f)
			}
		}
	}
	funcs["engineLoad"], funcs["engineStore"] = bind.Access(r, protocol.AtomicLoad), bind.Access(r, protocol.AtomicStore)
	return bind.Table{Funcs: funcs}
}

// scheduled returns f, whose first argument is an address, as an operation that the scheduler knows of.
func scheduled(r bind.Runtime, method string, f any) any {
	code := reflect.ValueOf(f)
	return reflect.MakeFunc(code.Type(), func(in []reflect.Value) []reflect.Value {
		r.Choice()
		out, did := code.Call(in), protocol.AtomicStore
		if method == "Load" || method == "CompareAndSwap" && !out[0].Bool() {
			did = protocol.AtomicLoad
		}
		r.Did(did, in[0].UnsafePointer())
		return out
	}).Interface()
}

// To a native Value all of a program's values have one type, so their own types are checked here.
func valueMethods(r bind.Runtime) map[string]any {
	check := func(operation string, v *atomic.Value, x any) {
		if x == nil {
			panic("sync/atomic: " + operation + " of nil value into Value")
		}
		if held := v.Load(); held != nil && r.TypeOf(held) != r.TypeOf(x) {
			panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
		}
	}
	return map[string]any{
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
	}
}
