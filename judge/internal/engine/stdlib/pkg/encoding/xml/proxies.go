package xml

import (
	"encoding/xml"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

type tokenProxy struct {
	bind.Proxy
	r bind.Runtime
}

func (p tokenProxy) Token() (xml.Token, error) {
	results := p.Call("Token")
	return nativeToken(p.r, bind.Result[any](p, results[0])), p.AsError(results[1])
}
