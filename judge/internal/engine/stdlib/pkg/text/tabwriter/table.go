// Package tabwriter offers Go's own text/tabwriter.
package tabwriter

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
