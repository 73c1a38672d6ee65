// Package bytes offers Go's own bytes.
package bytes

import (
	"bytes"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/strings"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	costs := strings.SharedCosts()
	costs["Equal"], costs["Buffer.Read"] = costs["Compare"], bind.Counted()
	for _, name := range []string{"NewBuffer", "Buffer.AvailableBuffer", "Buffer.Bytes", "Buffer.Next", "Buffer.Peek"} {
		costs[name] = bind.Constant()
	}
	return bind.Table{
		Funcs: map[string]any{"HasPrefix": strings.Compared(r, bytes.HasPrefix), "HasSuffix": strings.Compared(r, bytes.HasSuffix)},
		Costs: costs,
	}
}
