// Package base64 offers Go's own encoding/base64.
package base64

import (
	"encoding/base64"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		// Each run has copies, since it can write through the pointers.
		Vars: map[string]func() any{
			"StdEncoding":    func() any { return new(*base64.StdEncoding) },
			"URLEncoding":    func() any { return new(*base64.URLEncoding) },
			"RawStdEncoding": func() any { return new(*base64.RawStdEncoding) },
			"RawURLEncoding": func() any { return new(*base64.RawURLEncoding) },
		},
		Costs: map[string]bind.Cost{"Encoding.AppendEncode": bind.Appended(), "Encoding.AppendDecode": bind.Appended()},
	}
}
