// Package iter offers iter, all of which is interpreted.
package iter

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"engineStart": r.StartHidden}}
}
