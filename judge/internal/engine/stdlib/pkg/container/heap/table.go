// Package heap offers Go's own container/heap.
package heap

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Proxies: proxies,
	}
}
