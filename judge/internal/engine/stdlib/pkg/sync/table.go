// Package sync offers sync, which is interpreted so that it waits on the engine's scheduler.
package sync

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"fatal": func(message string) { r.Fatal(protocol.NotLocked, message) }}}
}
