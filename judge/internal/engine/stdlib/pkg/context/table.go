// Package context offers context, which is interpreted so that it runs on the
// engine's channels and clock.
package context

import (
	"context"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"engineChoice": r.Choice,
			"startHidden":  r.StartHidden,
			"setAlarm":     r.AfterFunc,
			"cancelAlarm":  r.CancelAlarm,
			"typeName":     func(x any) string { return r.TypeOf(x).String() },
			"isComparable": func(x any) bool { return r.TypeOf(x).Comparable() },
		},
		Vars: map[string]func() any{
			"Canceled":         func() any { return context.Canceled },
			"DeadlineExceeded": func() any { return context.DeadlineExceeded },
		},
	}
}
