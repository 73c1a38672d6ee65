// Package errors offers errors. What looks at the types of a program's errors is interpreted.
package errors

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{
		"matchable":   func(target any) bool { return r.TypeOf(target).Comparable() },
		"assign":      func(err, target any) bool { return r.Assign(target, err) },
		"checkTarget": func(target any) { checkTarget(r, target) },
	}}
}

func checkTarget(r bind.Runtime, target any) {
	switch t := r.TypeOf(target); {
	case t == nil:
		panic("errors: target cannot be nil")
	case t.Kind() != reflect.Pointer || r.ValueOf(target).IsNil():
		panic("errors: target must be a non-nil pointer")
	case t.Elem().Kind() != reflect.Interface && !t.Elem().HasMethod("Error", "func() string"):
		panic("errors: *target must be interface or implement error")
	}
}
