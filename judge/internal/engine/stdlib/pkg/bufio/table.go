// Package bufio offers Go's own bufio.
package bufio

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Costs: map[string]bind.Cost{
			"Reader.Peek":            bind.Constant(),
			"Scanner.Buffer":         bind.Constant(),
			"Writer.AvailableBuffer": bind.Constant(),
			"Reader.Read":            bind.Counted(),
			"ScanBytes":              bind.Counted(),
			"ScanLines":              bind.Counted(),
			"ScanRunes":              bind.Counted(),
			"ScanWords":              bind.Counted(),
		},
	}
}
