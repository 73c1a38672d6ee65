// Package ring offers Go's own container/ring, and charges for the elements that a call visits.
package ring

import (
	"container/ring"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	visit := func(n int) int {
		const most = 1 << 40 // beyond any budget
		count := min(max(n, -n, 0), most)
		r.Charge(count/8, bind.ItemSteps*count)
		return n
	}
	return bind.Table{Funcs: map[string]any{
		"New":         func(n int) *ring.Ring { return ring.New(visit(max(n, 0))) },
		"Ring.Len":    func(at *ring.Ring) int { return visit(at.Len()) },
		"Ring.Move":   func(at *ring.Ring, n int) *ring.Ring { return at.Move(visit(n)) },
		"Ring.Unlink": func(at *ring.Ring, n int) *ring.Ring { return at.Unlink(visit(max(n, 0))) },
	}}
}
