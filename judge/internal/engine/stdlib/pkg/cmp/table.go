// Package cmp offers cmp, all of which is interpreted.
package cmp

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(bind.Runtime) bind.Table { return bind.Table{} }
