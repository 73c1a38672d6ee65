package fmt

import (
	"fmt"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

type scannerProxy struct{ bind.Proxy }

func (p scannerProxy) Scan(state fmt.ScanState, verb rune) error {
	return p.AsError(p.Call("Scan", state, verb)[0])
}
