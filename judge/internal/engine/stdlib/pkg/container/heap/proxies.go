package heap

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/sort"
)

func proxies(p bind.Proxy) []any { return []any{heapProxy{sort.Proxy{Proxy: p}}} }

type heapProxy struct{ sort.Proxy }

func (p heapProxy) Push(x any) { p.Call("Push", x) }
func (p heapProxy) Pop() any   { return p.Call("Pop")[0].Interface() }
