// Package base32 offers Go's own encoding/base32.
package base32

import (
	"encoding/base32"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		// Each run has copies, since it can write through the pointers.
		Vars: map[string]func() any{
			"StdEncoding": func() any { return new(*base32.StdEncoding) },
			"HexEncoding": func() any { return new(*base32.HexEncoding) },
		},
		Costs: map[string]bind.Cost{"Encoding.AppendEncode": bind.Appended(), "Encoding.AppendDecode": bind.Appended()},
	}
}
