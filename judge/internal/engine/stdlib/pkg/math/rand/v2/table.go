// Package rand offers Go's own math/rand/v2, with a global generator that follows the run's seed.
package rand

import (
	"math/rand/v2"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	source := new(rand.PCG)
	global := rand.New(source)
	causes := map[string]protocol.Cause{}
	for _, name := range []string{"IntN", "Int32N", "Int64N", "UintN", "Uint32N", "Uint64N"} {
		causes[name], causes["Rand."+name] = protocol.EmptyRange, protocol.EmptyRange
	}
	return bind.Table{
		Reset: func() { source.Seed(r.Seed(), 3) },
		Funcs: map[string]any{
			"ExpFloat64":  global.ExpFloat64,
			"Float32":     global.Float32,
			"Float64":     global.Float64,
			"Int":         global.Int,
			"Int32":       global.Int32,
			"Int32N":      global.Int32N,
			"Int64":       global.Int64,
			"Int64N":      global.Int64N,
			"IntN":        global.IntN,
			"NormFloat64": global.NormFloat64,
			"Perm":        global.Perm,
			"Shuffle":     global.Shuffle,
			"Uint":        global.Uint,
			"Uint32":      global.Uint32,
			"Uint32N":     global.Uint32N,
			"Uint64":      global.Uint64,
			"Uint64N":     global.Uint64N,
			"UintN":       global.UintN,
		},
		Causes:  causes,
		Proxies: proxies,
	}
}
