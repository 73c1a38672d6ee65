// Package http offers net/http on the network in memory.
//
// Messages, headers, cookies and the ServeMux are Go's own. Go's client, server and
// file server are not even linked, since they reach sockets, files and the real
// clock, and start goroutines. Smaller ones are interpreted in their place.
package http

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only Method* Status* SameSite* TimeFormat TrailerPrefix DefaultMax* Err* MaxBytesError ProtocolError
//bind:only Cookie CookieJar Header Request Response ResponseWriter RoundTripper Flusher Hijacker File FileSystem
//bind:only CanonicalHeaderKey DetectContentType Parse* ProxyURL NewRequest ReadRequest ReadResponse SetCookie
//bind:only Handler HandlerFunc ServeMux NewServeMux NotFound* Redirect* MaxBytes* StripPrefix AllowQuerySemicolons
//bind:only CrossOriginProtection NewCrossOriginProtection
//bind:omit Request.Cancel Request.TLS Response.TLS ResponseController.EnableFullDuplex
//bind:omit Server.ListenAndServeTLS Server.ServeTLS Server.TLSConfig Server.ConnState
//bind:omit Transport.CancelRequest Transport.NewClientConn Transport.RegisterProtocol Transport.TLSClientConfig

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"contextOf":                  contextOf,
			"withContext":                func(req *http.Request, ctx any) *http.Request { return req.WithContext(carry(r, ctx)) },
			"clone":                      func(req *http.Request, ctx any) *http.Request { return req.Clone(carry(r, ctx)) },
			"Request.ParseMultipartForm": func(req *http.Request, _ int64) error { return parseMultipart(req) },
			"Request.FormValue":          formValue,
			"Request.PostFormValue":      postFormValue,
			"Request.FormFile":           formFile,
			"Request.Write":              func(req *http.Request, w io.Writer) error { return write(req, w, false) },
			"Request.WriteProxy":         func(req *http.Request, w io.Writer) error { return write(req, w, true) },

			"ServeMux.Handle": func(mux *http.ServeMux, pattern string, h http.Handler) {
				defer hidePlaces()
				mux.Handle(pattern, h)
			},
			"ServeMux.HandleFunc": func(mux *http.ServeMux, pattern string, f func(http.ResponseWriter, *http.Request)) {
				defer hidePlaces()
				mux.HandleFunc(pattern, f)
			},

			"ServeContent": serveContent,
			"newResponse":  responder{r}.newResponse,
			"finish":       func(w http.ResponseWriter) bool { return w.(*response).finish() },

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

// hidePlaces takes the judge's own lines out of a panic over two patterns.
func hidePlaces() {
	if failure := recover(); failure != nil {
		panic(errors.New(regexp.MustCompile(` \(registered at .*?\)`).ReplaceAllString(fmt.Sprint(failure), "")))
	}
}
