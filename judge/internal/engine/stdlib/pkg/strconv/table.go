// Package strconv offers Go's own strconv.
package strconv

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{
		Costs: map[string]bind.Cost{
			"AppendBool":               bind.Appended(),
			"AppendFloat":              bind.Appended(),
			"AppendInt":                bind.Appended(),
			"AppendUint":               bind.Appended(),
			"AppendQuote":              bind.Appended(),
			"AppendQuoteToASCII":       bind.Appended(),
			"AppendQuoteToGraphic":     bind.Appended(),
			"AppendQuoteRune":          bind.Appended(),
			"AppendQuoteRuneToASCII":   bind.Appended(),
			"AppendQuoteRuneToGraphic": bind.Appended(),
			"UnquoteChar":              bind.Constant(),
		},
	}
}
