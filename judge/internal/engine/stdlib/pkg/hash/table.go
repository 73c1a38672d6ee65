// Package hash offers the interfaces of Go's own hash.
package hash

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{Proxies: func(p bind.Proxy) []any { return []any{hashProxy{p}} }}
}
