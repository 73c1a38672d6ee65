package rand

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func proxies(p bind.Proxy) []any { return []any{sourceProxy{p}} }

type sourceProxy struct{ bind.Proxy }

func (p sourceProxy) Uint64() uint64 { return p.Call("Uint64")[0].Uint() }
