package http

import (
	"io"
	"net/url"
)

// A Response is the answer to a Request.
type Response struct {
	Status           string
	StatusCode       int
	Proto            string
	ProtoMajor       int
	ProtoMinor       int
	Header           Header
	Body             io.ReadCloser
	ContentLength    int64
	TransferEncoding []string
	Close            bool
	Uncompressed     bool
	Trailer          Header
	Request          *Request
	TLS              *struct{} // only to be printed
}

// Location returns that field, resolved against the request's URL.
func (r *Response) Location() (*url.URL, error) {
	switch location := r.Header.Get("Location"); {
	case location == "":
		return nil, ErrNoLocation
	case r.Request == nil || r.Request.URL == nil:
		return url.Parse(location)
	default:
		return r.Request.URL.Parse(location)
	}
}

// ProtoAtLeast compares the response's version of HTTP.
func (r *Response) ProtoAtLeast(major, minor int) bool {
	return version{r.ProtoMajor, r.ProtoMinor}.atLeast(major, minor)
}

// method is that of the request, or "".
func (r *Response) method() string {
	if r.Request == nil {
		return ""
	}
	return r.Request.Method
}
