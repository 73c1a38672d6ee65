package http

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

type handlerProxy struct{ bind.Proxy }

func (p handlerProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) { p.Call("ServeHTTP", w, r) }

type writerProxy struct{ bind.Proxy }

func (p writerProxy) Header() http.Header  { return bind.Result[http.Header](p, p.Call("Header")[0]) }
func (p writerProxy) WriteHeader(code int) { p.Call("WriteHeader", code) }

func (p writerProxy) Write(b []byte) (int, error) {
	out := p.Call("Write", b)
	return int(out[0].Int()), p.AsError(out[1])
}
