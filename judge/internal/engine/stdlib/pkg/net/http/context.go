package http

import (
	"context"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

// A carrier holds the program's context in a Request. To native code it is never done.
type carrier struct {
	context.Context
	bind.Proxy
}

func carry(r bind.Runtime, ctx any) context.Context {
	if ctx == nil {
		return nil // for which a Request panics
	}
	return carrier{context.Background(), r.Proxy(ctx)}
}

// contextOf returns nil for a request that has been given no context.
func contextOf(req *http.Request) any {
	if c, ok := req.Context().(carrier); ok {
		return c.Original()
	}
	return nil
}
