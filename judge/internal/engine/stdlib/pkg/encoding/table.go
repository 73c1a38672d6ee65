// Package encoding offers the interfaces of Go's own encoding.
package encoding

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
