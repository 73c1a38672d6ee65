// Package url offers Go's own net/url.
package url

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
