// Package strings offers Go's own strings.
package strings

import (
	"reflect"
	"strings"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	costs := SharedCosts()
	costs["Builder.String"] = bind.Constant()
	return bind.Table{
		Funcs: map[string]any{"HasPrefix": Compared(r, strings.HasPrefix), "HasSuffix": Compared(r, strings.HasSuffix)},
		Costs: costs,
	}
}

// Compared charges the full cost of HasPrefix or HasSuffix. Unlike a Cost it
// needs no reflection, which would double the time of such a small call.
func Compared[T string | []byte](r bind.Runtime, has func(s, part T) bool) func(s, part T) bool {
	return func(s, part T) bool {
		r.Charge(0, bind.ItemSteps*min(len(s), len(part)))
		return has(s, part)
	}
}

// SharedCosts returns the costs of the functions that strings and bytes both have.
func SharedCosts() map[string]bind.Cost {
	shorter := bind.Items(func(args, _ []reflect.Value) int { return min(args[0].Len(), args[1].Len()) })
	trimmed := bind.Items(func(args, results []reflect.Value) int { return args[0].Len() - results[0].Len() })
	forwards := searched(func(_, results []reflect.Value) int { return int(results[0].Int()) })
	backwards := searched(func(args, results []reflect.Value) int { return args[0].Len() - 1 - int(results[0].Int()) })
	return map[string]bind.Cost{
		"HasPrefix":     {Unmetered: true},
		"HasSuffix":     {Unmetered: true},
		"Compare":       shorter,
		"EqualFold":     shorter,
		"CutPrefix":     shorter,
		"CutSuffix":     shorter,
		"TrimPrefix":    shorter,
		"TrimSuffix":    shorter,
		"Trim":          trimmed,
		"TrimLeft":      trimmed,
		"TrimRight":     trimmed,
		"TrimSpace":     trimmed,
		"TrimFunc":      trimmed,
		"TrimLeftFunc":  trimmed,
		"TrimRightFunc": trimmed,
		"Index":         forwards,
		"IndexAny":      forwards,
		"IndexByte":     forwards,
		"IndexFunc":     forwards,
		"IndexRune":     forwards,
		"LastIndex":     backwards,
		"LastIndexAny":  backwards,
		"LastIndexByte": backwards,
		"LastIndexFunc": backwards,
		"NewReader":     bind.Constant(),
		"Reader.Reset":  bind.Constant(),
		"Lines":         bind.Constant(),
		"SplitSeq":      bind.Constant(),
		"SplitAfterSeq": bind.Constant(),
		"FieldsSeq":     bind.Constant(),
		"FieldsFuncSeq": bind.Constant(),
		"Reader.Read":   bind.Counted(),
		"Reader.ReadAt": bind.Counted(),
		"SplitN":        bind.Items(split),
		"SplitAfterN":   bind.Items(split),
		"Contains":      searched(func(args, _ []reflect.Value) int { return strings.Index(text(args[0]), text(args[1])) }),
		"ContainsAny":   searched(func(args, _ []reflect.Value) int { return strings.IndexAny(text(args[0]), text(args[1])) }),
		"ContainsRune":  searched(func(args, _ []reflect.Value) int { return strings.IndexRune(text(args[0]), rune(args[1].Int())) }),
		"ContainsFunc":  bind.Items(searchedByFunc),
		"Cut":           bind.Items(func(_, results []reflect.Value) int { return results[0].Len() }),
	}
}

// searched is the cost of a search that stops after skipping so many bytes, or
// that finds nothing if that is negative.
func searched(skipped func(args, results []reflect.Value) int) bind.Cost {
	return bind.Items(func(args, results []reflect.Value) int {
		if n := skipped(args, results); n >= 0 {
			return n
		}
		return args[0].Len()
	})
}

// searchedByFunc cannot tell where a search succeeded, and then leaves the cost to its function.
func searchedByFunc(args, results []reflect.Value) int {
	if results[0].Bool() {
		return 0
	}
	return args[0].Len()
}

// split leaves out the last part, which is not searched once there are enough.
func split(args, results []reflect.Value) int {
	if n := results[0].Len(); n > 0 && n == int(args[2].Int()) {
		return args[0].Len() - results[0].Index(n-1).Len()
	}
	return args[0].Len()
}

// text reads a string or a []byte without copying it.
func text(v reflect.Value) string {
	if v.Kind() == reflect.String {
		return v.String()
	}
	return unsafe.String(unsafe.SliceData(v.Bytes()), v.Len())
}
