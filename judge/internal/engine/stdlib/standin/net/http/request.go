package http

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"io"
	"maps"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
)

// A Request is one that a client will send, or that a server has received.
type Request struct {
	Method           string
	URL              *url.URL
	Proto            string
	ProtoMajor       int
	ProtoMinor       int
	Header           Header
	Body             io.ReadCloser
	GetBody          func() (io.ReadCloser, error)
	ContentLength    int64
	TransferEncoding []string
	Close            bool
	Host             string
	Form             url.Values
	PostForm         url.Values
	MultipartForm    *multipart.Form
	Trailer          Header
	RemoteAddr       string
	RequestURI       string
	TLS              *struct{}       // only to be printed
	Cancel           <-chan struct{} // likewise
	Response         *Response
	Pattern          string

	ctx         context.Context
	pat         *pattern          // that a ServeMux has matched
	matches     []string          // the values of its wildcards
	otherValues map[string]string // those of SetPathValue for other names
}

// NewRequest returns a request for a client. A body in memory has a length, and can be sent again.
func NewRequest(method, address string, body io.Reader) (*Request, error) {
	if method = cmp.Or(method, MethodGet); !isToken(method) {
		return nil, complaint("net/http: invalid method", method)
	}
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	u.Host = strings.TrimSuffix(u.Host, ":")
	r := &Request{Method: method, URL: u, Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1, Header: Header{}, Host: u.Host, ctx: context.Background()}
	if closer, closes := body.(io.ReadCloser); closes || body == nil {
		r.Body = closer
		return r, nil
	}
	r.Body = io.NopCloser(body)
	switch body := body.(type) {
	case *bytes.Buffer:
		repeatBody(r, *bytes.NewReader(body.Bytes()))
	case *bytes.Reader:
		repeatBody(r, *body)
	case *strings.Reader:
		repeatBody(r, *body)
	}
	return r, nil
}

// A sizedReader is a pointer to a reader that can be copied to keep its place.
type sizedReader[R any] interface {
	*R
	io.Reader
	Len() int
}

func repeatBody[R any, P sizedReader[R]](r *Request, start R) {
	if r.ContentLength = int64(P(&start).Len()); r.ContentLength == 0 {
		r.Body, r.GetBody = NoBody, func() (io.ReadCloser, error) { return NoBody, nil }
		return
	}
	r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(P(new(start))), nil }
}

// Context is never nil.
func (r *Request) Context() context.Context {
	if r.ctx == nil {
		return context.Background()
	}
	return r.ctx
}

// WithContext returns a shallow copy with another context.
func (r *Request) WithContext(ctx context.Context) *Request {
	if ctx == nil {
		panic("nil context")
	}
	changed := *r
	changed.ctx = ctx
	return &changed
}

// Clone is WithContext, but the copy shares only the body.
func (r *Request) Clone(ctx context.Context) *Request {
	c := r.WithContext(ctx)
	if c.URL = copyOf(r.URL); c.URL != nil {
		c.URL.User = copyOf(r.URL.User)
	}
	c.Header, c.Trailer, c.TransferEncoding = r.Header.Clone(), r.Trailer.Clone(), slices.Clone(r.TransferEncoding)
	c.Form, c.PostForm = url.Values(Header(r.Form).Clone()), url.Values(Header(r.PostForm).Clone())
	c.matches, c.otherValues = slices.Clone(r.matches), maps.Clone(r.otherValues)
	if form := r.MultipartForm; form != nil {
		c.MultipartForm = &multipart.Form{Value: Header(form.Value).Clone(), File: maps.Clone(form.File)}
		for key, files := range form.File {
			c.MultipartForm.File[key] = cloneFiles(files)
		}
	}
	return c
}

func cloneFiles(files []*multipart.FileHeader) []*multipart.FileHeader {
	clones := make([]*multipart.FileHeader, len(files))
	for i, file := range files {
		if clones[i] = copyOf(file); file != nil {
			clones[i].Header = textproto.MIMEHeader(Header(file.Header).Clone())
		}
	}
	return clones
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// ProtoAtLeast compares the request's version of HTTP.
func (r *Request) ProtoAtLeast(major, minor int) bool {
	return version{r.ProtoMajor, r.ProtoMinor}.atLeast(major, minor)
}

// UserAgent returns that field.
func (r *Request) UserAgent() string { return r.Header.Get("User-Agent") }

// Referer returns that field.
func (r *Request) Referer() string { return r.Header.Get("Referer") }

// BasicAuth returns the credentials of RFC 7617.
func (r *Request) BasicAuth() (username, password string, ok bool) {
	scheme, encoded, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	if username, password, ok = strings.Cut(string(decoded), ":"); !ok || err != nil || lower(scheme) != "basic" {
		return "", "", false
	}
	return username, password, true
}

// SetBasicAuth sets them.
func (r *Request) SetBasicAuth(username, password string) {
	r.Header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(username+":"+password)))
}

// PathValue returns what a wildcard has matched, or "".
func (r *Request) PathValue(name string) string {
	if i := r.wildcard(name); i >= 0 {
		return r.matches[i]
	}
	return r.otherValues[name]
}

// SetPathValue sets what PathValue returns.
func (r *Request) SetPathValue(name, value string) {
	switch i := r.wildcard(name); {
	case i >= 0:
		r.matches[i] = value
	case r.otherValues == nil:
		r.otherValues = map[string]string{name: value}
	default:
		r.otherValues[name] = value
	}
}

// wildcard returns an index in r.matches, or -1.
func (r *Request) wildcard(name string) int {
	if r.pat == nil {
		return -1
	}
	return slices.Index(r.pat.names, name)
}
