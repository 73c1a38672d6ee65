// Package http stands in for the messages, cookies, handlers and ServeMux of Go's
// net/http, which would link all of TLS into the judge.
//
// Each exported name behaves as Go documents it, and the tests hold it to Go's own.
// Types and fields that a program can print have the names that Go prints. Nothing
// here starts a goroutine, reads the clock or a file, or holds a lock while it calls
// a program's code.
package http

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/url"
)

// The methods that are treated specially.
const (
	MethodConnect = "CONNECT"
	MethodDelete  = "DELETE"
	MethodGet     = "GET"
	MethodHead    = "HEAD"
	MethodOptions = "OPTIONS"
	MethodPatch   = "PATCH"
	MethodPost    = "POST"
	MethodPut     = "PUT"
)

// A Handler answers requests.
type Handler interface {
	ServeHTTP(ResponseWriter, *Request)
}

// A ResponseWriter takes a handler's answer.
type ResponseWriter interface {
	Header() Header
	Write([]byte) (int, error)
	WriteHeader(statusCode int)
}

// A Flusher can send an answer before it is complete.
type Flusher interface{ Flush() }

// A Hijacker can hand its connection to a handler.
type Hijacker interface {
	Hijack() (net.Conn, *bufio.ReadWriter, error)
}

// A RoundTripper gets the response to one request.
type RoundTripper interface {
	RoundTrip(*Request) (*Response, error)
}

// A CookieJar keeps a client's cookies.
type CookieJar interface {
	Cookies(u *url.URL) []*Cookie
	SetCookies(u *url.URL, cookies []*Cookie)
}

// A FileSystem is what a file server serves.
type FileSystem interface {
	Open(name string) (File, error)
}

// A File is a file or a folder of a FileSystem.
type File interface {
	io.ReadSeekCloser
	Readdir(count int) ([]fs.FileInfo, error)
	Stat() (fs.FileInfo, error)
}

// ProxyURL returns a Transport's Proxy that always chooses the same one.
func ProxyURL(proxy *url.URL) func(*Request) (*url.URL, error) {
	return func(*Request) (*url.URL, error) { return proxy, nil }
}

// A ProtocolError is a breach of HTTP.
type ProtocolError struct{ ErrorString string }

func (e *ProtocolError) Error() string { return e.ErrorString }

// Is makes ErrNotSupported count as errors.ErrUnsupported.
func (e *ProtocolError) Is(target error) bool {
	return e == ErrNotSupported && target == errors.ErrUnsupported //nolint:errorlint // errors.Is does the unwrapping
}

// The errors that a program can name.
var (
	ErrAbortHandler       = errors.New("net/http: abort Handler")
	ErrBodyNotAllowed     = errors.New("http: request method or response status code does not allow body")
	ErrBodyReadAfterClose = errors.New("http: invalid Read on closed Body")
	ErrContentLength      = errors.New("http: wrote more than the declared Content-Length")
	ErrHandlerTimeout     = errors.New("http: Handler timeout")
	ErrHijacked           = errors.New("http: connection has been hijacked")
	ErrLineTooLong        = errors.New("header line too long")
	ErrMissingFile        = errors.New("http: no such file")
	ErrNoCookie           = errors.New("http: named cookie not present")
	ErrNoLocation         = errors.New("http: no Location header in response")
	ErrSchemeMismatch     = errors.New("http: server gave HTTP response to HTTPS client")
	ErrServerClosed       = errors.New("http: Server closed")
	ErrSkipAltProtocol    = errors.New("net/http: skip alternate protocol")
	ErrUseLastResponse    = errors.New("net/http: use last response")
	ErrWriteAfterFlush    = errors.New("unused")

	ErrHeaderTooLong        = &ProtocolError{"header too long"}
	ErrMissingBoundary      = &ProtocolError{"no multipart boundary param in Content-Type"}
	ErrMissingContentLength = &ProtocolError{"missing ContentLength in HEAD response"}
	ErrNotMultipart         = &ProtocolError{"request Content-Type isn't multipart/form-data"}
	ErrNotSupported         = &ProtocolError{"feature not supported"}
	ErrShortBody            = &ProtocolError{"entity body too short"}
	ErrUnexpectedTrailer    = &ProtocolError{"trailer header without chunked transfer encoding"}
)
