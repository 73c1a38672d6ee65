// Package url offers Go's own net/url.
package url

import (
	"net/url"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:all

func table(bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"Error.Timeout": func(e *url.Error) bool {
		if p, ok := e.Err.(bind.Proxy); ok { //nolint:errorlint // as Go's own, it does not unwrap
			return timeoutProxy{p}.Timeout()
		}
		return e.Timeout()
	}}}
}
