// Package token offers Go's own go/token.
package token

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

// Read and Write would hand the program a value of a type that it cannot name.
//
//bind:all
//bind:omit FileSet.Read FileSet.Write

func table(bind.Runtime) bind.Table { return bind.Table{} }
