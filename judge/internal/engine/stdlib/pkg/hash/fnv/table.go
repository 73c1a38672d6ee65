// Package fnv offers Go's own hash/fnv.
package fnv

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
