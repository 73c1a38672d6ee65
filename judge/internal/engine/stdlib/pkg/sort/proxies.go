package sort

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func proxies(p bind.Proxy) []any { return []any{Proxy{p}} }

// A Proxy is a sort.Interface.
type Proxy struct{ bind.Proxy }

// Len calls the program's method.
func (p Proxy) Len() int { return int(p.Call("Len")[0].Int()) }

// Less calls the program's method.
func (p Proxy) Less(i, j int) bool { return p.Call("Less", i, j)[0].Bool() }

// Swap calls the program's method.
func (p Proxy) Swap(i, j int) { p.Call("Swap", i, j) }
