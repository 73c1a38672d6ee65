// Package iotest offers Go's own testing/iotest, but for the loggers, which use the offered log.
package iotest

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
