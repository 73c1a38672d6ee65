package http

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"net/url"
	"path"
	"strings"
)

// A HandlerFunc is a function that serves as a Handler.
type HandlerFunc func(ResponseWriter, *Request)

func (f HandlerFunc) ServeHTTP(w ResponseWriter, r *Request) { f(w, r) }

// Error answers with a line of plain text.
func Error(w ResponseWriter, text string, code int) {
	header := w.Header()
	header.Del("Content-Length")
	header.Set("Content-Type", plainText)
	header.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(code)
	fmt.Fprintln(w, text)
}

// NotFound answers with status 404.
func NotFound(w ResponseWriter, _ *Request) { Error(w, "404 page not found", StatusNotFound) }

// NotFoundHandler is NotFound as a Handler.
func NotFoundHandler() Handler { return HandlerFunc(NotFound) }

// Redirect sends the client to target, which may be relative to the request's path.
func Redirect(w ResponseWriter, r *Request, target string, code int) {
	if u, err := url.Parse(target); err == nil && u.Scheme == "" && u.Host == "" {
		target = resolve(target, cmp.Or(r.URL.EscapedPath(), "/"))
	}
	header := w.Header()
	header.Set("Location", escapeForeign(target))
	explains := !header.has("Content-Type") && (r.Method == MethodGet || r.Method == MethodHead)
	if explains {
		header.Set("Content-Type", htmlText)
	}
	w.WriteHeader(code)
	if explains && r.Method == MethodGet {
		fmt.Fprintf(w, "<a href=\"%s\">%s</a>.\n\n", html.EscapeString(target), StatusText(code))
	}
}

// resolve makes the path in target absolute and clean.
func resolve(target, from string) string {
	if !strings.HasPrefix(target, "/") {
		target = from[:strings.LastIndex(from, "/")+1] + target
	}
	name, _, _ := strings.Cut(target, "?")
	return cleanKeepingSlash(name) + target[len(name):]
}

func cleanKeepingSlash(name string) string {
	clean := path.Clean(name)
	if strings.HasSuffix(name, "/") && clean != "/" {
		return clean + "/"
	}
	return clean
}

func escapeForeign(s string) string {
	var escaped []byte
	for _, b := range []byte(s) {
		if isForeign(rune(b)) {
			escaped = fmt.Appendf(escaped, "%%%x", b)
		} else {
			escaped = append(escaped, b)
		}
	}
	return string(escaped)
}

type redirectHandler struct {
	url  string
	code int
}

func (h *redirectHandler) ServeHTTP(w ResponseWriter, r *Request) { Redirect(w, r, h.url, h.code) }

// RedirectHandler is Redirect as a Handler.
func RedirectHandler(target string, code int) Handler { return &redirectHandler{target, code} }

// StripPrefix gives h the rest of each path that starts with prefix. Other paths are not found.
func StripPrefix(prefix string, h Handler) Handler {
	if prefix == "" {
		return h
	}
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		rest, found := strings.CutPrefix(r.URL.Path, prefix)
		rawRest, foundRaw := strings.CutPrefix(r.URL.RawPath, prefix)
		if !found || !foundRaw && rawRest != "" {
			NotFound(w, r)
			return
		}
		r = r.withOwnURL()
		r.URL.Path, r.URL.RawPath = rest, rawRest
		h.ServeHTTP(w, r)
	})
}

// AllowQuerySemicolons gives h queries in which each semicolon has become an ampersand.
func AllowQuerySemicolons(h Handler) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		if query := strings.ReplaceAll(r.URL.RawQuery, ";", "&"); query != r.URL.RawQuery {
			r = r.withOwnURL()
			r.URL.RawQuery = query
		}
		h.ServeHTTP(w, r)
	})
}

func (r *Request) withOwnURL() *Request {
	changed := *r
	changed.URL = copyOf(r.URL)
	return &changed
}

// MaxBytesHandler gives h requests whose bodies are behind a MaxBytesReader.
func MaxBytesHandler(h Handler, limit int64) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		bounded := *r
		bounded.Body = MaxBytesReader(w, r.Body, limit)
		h.ServeHTTP(w, &bounded)
	})
}

// A MaxBytesError says that a body has passed its limit.
type MaxBytesError struct{ Limit int64 }

func (*MaxBytesError) Error() string { return "http: request body too large" }

// MaxBytesReader returns a body that fails with a MaxBytesError if it is longer than limit.
func MaxBytesReader(_ ResponseWriter, body io.ReadCloser, limit int64) io.ReadCloser {
	return &maxBytesReader{body: body, limit: max(limit, 0)}
}

type maxBytesReader struct {
	body        io.ReadCloser
	limit, read int64
	err         error
}

func (r *maxBytesReader) Close() error { return r.body.Close() }

func (r *maxBytesReader) Read(p []byte) (n int, _ error) {
	if r.err != nil || len(p) == 0 {
		return 0, r.err
	}
	// One byte more than is allowed shows whether the body is too long.
	allowed := r.limit - r.read
	if n, r.err = r.body.Read(p[:min(int64(len(p)-1), allowed)+1]); int64(n) > allowed {
		n, r.err = int(allowed), &MaxBytesError{r.limit}
	}
	r.read += int64(n)
	return n, r.err
}
