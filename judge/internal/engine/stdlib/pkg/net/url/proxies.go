package url

import "github.com/judge/judge/judge/internal/engine/stdlib/bind"

type timeoutProxy struct{ bind.Proxy }

func (p timeoutProxy) Timeout() bool {
	return p.HasMethod("Timeout", "func() bool") && p.Call("Timeout")[0].Bool()
}
