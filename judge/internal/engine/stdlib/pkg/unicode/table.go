// Package unicode offers Go's own unicode.
package unicode

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
