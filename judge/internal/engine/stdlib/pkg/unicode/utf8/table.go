// Package utf8 offers Go's own unicode/utf8.
package utf8

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Costs: map[string]bind.Cost{
			"DecodeRune":             {Unmetered: true},
			"DecodeRuneInString":     {Unmetered: true},
			"DecodeLastRune":         {Unmetered: true},
			"DecodeLastRuneInString": {Unmetered: true},
			"AppendRune":             bind.Constant(),
			"EncodeRune":             bind.Constant(),
			"FullRune":               bind.Constant(),
			"FullRuneInString":       bind.Constant(),
		},
	}
}
