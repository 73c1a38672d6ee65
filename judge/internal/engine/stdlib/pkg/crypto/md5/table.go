// Package md5 offers Go's own crypto/md5.
package md5

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

//bind:all

func table(bind.Runtime) bind.Table { return bind.Table{} }
