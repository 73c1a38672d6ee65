// Package rand offers Go's own math/rand, with a global generator that follows the run's seed.
package rand

import (
	"math/rand"
	randv2 "math/rand/v2"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

// seedSteps is about what filling the state of Go's own source costs.
const seedSteps = 100

func table(r bind.Runtime) bind.Table {
	global := new(rand.Rand)
	causes := map[string]protocol.Cause{}
	for _, name := range []string{"Intn", "Int31n", "Int63n"} {
		causes[name], causes["Rand."+name] = protocol.EmptyRange, protocol.EmptyRange
	}
	return bind.Table{
		Reset: func() { *global = *rand.New(pcgSource{randv2.NewPCG(r.Seed(), 2)}) },
		Funcs: map[string]any{
			"ExpFloat64":  global.ExpFloat64,
			"Float32":     global.Float32,
			"Float64":     global.Float64,
			"Int":         global.Int,
			"Int31":       global.Int31,
			"Int31n":      global.Int31n,
			"Int63":       global.Int63,
			"Int63n":      global.Int63n,
			"Intn":        global.Intn,
			"NormFloat64": global.NormFloat64,
			"Perm":        global.Perm,
			"Read":        global.Read,
			"Shuffle":     global.Shuffle,
			"Uint32":      global.Uint32,
			"Uint64":      global.Uint64,
			"Seed": func(seed int64) {
				if r.Predates("go1.24") {
					r.Charge(seedSteps, seedSteps)
					*global = *rand.New(rand.NewSource(seed))
				}
			},
		},
		Causes:  causes,
		Proxies: proxies,
	}
}

// pcgSource is far quicker to seed than the package's own source.
type pcgSource struct{ *randv2.PCG }

func (s pcgSource) Int63() int64 { return int64(s.Uint64() >> 1) }
func (pcgSource) Seed(int64)     {}
