package rand

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func proxies(p bind.Proxy) []any {
	if p.HasMethod("Uint64", "func() uint64") {
		return []any{source64Proxy{sourceProxy{p}}}
	}
	return []any{sourceProxy{p}}
}

type (
	sourceProxy   struct{ bind.Proxy }
	source64Proxy struct{ sourceProxy }
)

func (p sourceProxy) Int63() int64     { return p.Call("Int63")[0].Int() }
func (p sourceProxy) Seed(seed int64)  { p.Call("Seed", seed) }
func (p source64Proxy) Uint64() uint64 { return p.Call("Uint64")[0].Uint() }
