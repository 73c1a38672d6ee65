// Package subtle offers Go's own crypto/subtle.
package subtle

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table {
	// Go's own would change the mode of the worker's thread.
	return bind.Table{Funcs: map[string]any{"WithDataIndependentTiming": func(f func()) { f() }}}
}
