// Package maphash offers hash/maphash with hashes that follow from the run's
// seed. Go's own differ from one process to the next.
package maphash

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	var source rand.PCG
	h := &hasher{Runtime: r}
	return bind.Table{
		Reset: func() {
			source.Seed(r.Seed(), 5)
			h.addresses = map[unsafe.Pointer]int{}
		},
		Funcs: map[string]any{
			"random":      func() uint64 { return source.Uint64() | 1 },
			"absorb":      absorb,
			"absorbValue": h.absorbValue,
			"finish":      func(state uint64) uint64 { return rand.NewPCG(state, state).Uint64() },
		},
	}
}

func absorb(state uint64, bytes string) uint64 {
	const odd = 0x9e3779b97f4a7c15
	for i := range len(bytes) {
		state = (state ^ uint64(bytes[i]) + 1) * odd
		state ^= state >> 29
	}
	return state
}

type hasher struct {
	bind.Runtime
	addresses map[unsafe.Pointer]int // numbered in order of appearance
}

func (h *hasher) absorbValue(state uint64, x any) uint64 {
	if x == nil {
		return absorb(state, "nil")
	}
	h.Equal(x, x) // panics if x cannot be compared
	return h.absorbParts(state, h.ValueOf(x))
}

// absorbParts gives equal values equal states.
func (h *hasher) absorbParts(state uint64, v reflect.Value) uint64 {
	h.Charge(1, bind.ItemSteps)
	var text string
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			state = h.absorbParts(state, field)
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			state = h.absorbParts(state, v.Index(i))
		}
	case kind == reflect.Interface:
		state = h.absorbParts(state, v.Elem())
	case kind == reflect.Pointer || kind == reflect.UnsafePointer:
		if h.addresses[v.UnsafePointer()] == 0 {
			h.addresses[v.UnsafePointer()] = len(h.addresses) + 1
		}
		text = strconv.Itoa(h.addresses[v.UnsafePointer()])
	case kind == reflect.String:
		text = v.String()
		h.Charge(len(text)/bind.BytesPerStep, bind.ItemSteps*len(text))
	case kind == reflect.Bool:
		text = strconv.FormatBool(v.Bool())
	case v.CanInt():
		text = strconv.FormatInt(v.Int(), 16)
	case v.CanUint():
		text = strconv.FormatUint(v.Uint(), 16)
	case v.CanFloat():
		text = strconv.FormatFloat(v.Float()+0, 'x', -1, 64) // -0 + 0 is 0
	case v.CanComplex():
		text = strconv.FormatComplex(v.Complex()+0, 'x', -1, 128)
	}
	return absorb(absorb(state, text), ";")
}
