// Package io offers Go's own io, but for Pipe, which is interpreted.
package io

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Costs: map[string]bind.Cost{
			"ReadAtLeast":          bind.Counted(),
			"ReadFull":             bind.Counted(),
			"LimitedReader.Read":   bind.Counted(),
			"SectionReader.Read":   bind.Counted(),
			"SectionReader.ReadAt": bind.Counted(),
			"Copy":                 bind.Counted(),
			"CopyBuffer":           bind.Counted(),
			"CopyN":                bind.Counted(),
		},
		Proxies: proxies,
	}
}
