// Package fs offers Go's own io/fs.
package fs

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{Proxies: proxies} }
