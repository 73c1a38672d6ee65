// Package http offers net/http on the network in memory.
//
// Messages, headers, cookies and the ServeMux are native, and come from the stand-in
// for Go's package. The client, the server and the file server are interpreted, since
// they wait, start goroutines, and use the program's network, files and clock.
package http

import (
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

//bind:only Method* Status* SameSite* TimeFormat TrailerPrefix DefaultMax* Err* MaxBytesError ProtocolError
//bind:only Cookie CookieJar Header Request Response ResponseWriter RoundTripper Flusher Hijacker File FileSystem
//bind:only CanonicalHeaderKey DetectContentType Parse* ProxyURL NewRequest ReadRequest ReadResponse SetCookie
//bind:only Handler HandlerFunc ServeMux NewServeMux NotFound* Redirect* MaxBytes* StripPrefix AllowQuerySemicolons
//bind:only ServeContent CrossOriginProtection NewCrossOriginProtection
//bind:omit Request.Cancel Request.TLS Response.TLS ResponseController.EnableFullDuplex
//bind:omit Server.ListenAndServeTLS Server.ServeTLS Server.TLSConfig Server.ConnState
//bind:omit Transport.CancelRequest Transport.NewClientConn Transport.RegisterProtocol Transport.TLSClientConfig

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"contextOf":   contextOf,
			"withContext": func(req *http.Request, ctx any) *http.Request { return req.WithContext(carry(r, ctx)) },
			"clone":       func(req *http.Request, ctx any) *http.Request { return req.Clone(carry(r, ctx)) },

			"newResponse": responder{r}.newResponse,
			"finish":      func(w http.ResponseWriter) bool { return w.(*response).finish() },

			"addressOf":  addressOf,
			"send":       send,
			"prepared":   prepared,
			"redirected": redirected,
			"urlError":   urlError,
			"timedOut":   func(text string) error { return &timeoutError{text} },
		},
		Vars:    map[string]func() any{"NoBody": func() any { return http.NoBody }},
		Proxies: func(p bind.Proxy) []any { return []any{handlerProxy{p}, writerProxy{p}} },
	}
}
