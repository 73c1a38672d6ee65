// Package debug offers the part of runtime/debug that can be the same on every machine.
package debug

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

func table(bind.Runtime) bind.Table { return bind.Table{} }
