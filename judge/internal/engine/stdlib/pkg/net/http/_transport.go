package http

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"sync"
	"time"
)

func addressOf(u *url.URL) (string, error)
func send(req *Request, conn io.Writer, toProxy, compress, keepAlive bool) error

// A Transport makes a connection for each request, so the fields on keeping them have no effect.
type Transport struct {
	Proxy                 func(*Request) (*url.URL, error)
	DialContext           func(ctx context.Context, network, addr string) (net.Conn, error)
	TLSHandshakeTimeout   time.Duration
	DisableKeepAlives     bool
	DisableCompression    bool
	MaxIdleConns          int
	MaxIdleConnsPerHost   int
	MaxConnsPerHost       int
	IdleConnTimeout       time.Duration
	ResponseHeaderTimeout time.Duration
	ExpectContinueTimeout time.Duration
	ForceAttemptHTTP2     bool
}

var DefaultTransport RoundTripper = &Transport{}

// ProxyFromEnvironment finds none, as in Go for every address that a program can reach here.
func ProxyFromEnvironment(req *Request) (*url.URL, error) { return nil, nil }

func (t *Transport) Clone() *Transport     { return new(*t) }
func (t *Transport) CloseIdleConnections() {}

func (t *Transport) RoundTrip(req *Request) (*Response, error) {
	conn, toProxy, err := t.connect(req)
	if err != nil {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, err
	}
	b := &clientBody{ctx: req.Context(), conn: conn}
	b.stop = context.AfterFunc(b.ctx, func() { conn.Close() })
	resp, err := t.converse(req, conn, toProxy)
	if err != nil {
		b.hangUp()
		return nil, b.explain(err)
	}
	if resp.Body == NoBody {
		b.hangUp()
	} else {
		b.body, resp.Body = resp.Body, b
	}
	return resp, nil
}

func (t *Transport) connect(req *Request) (conn net.Conn, toProxy bool, err error) {
	address, err := addressOf(req.URL)
	if err == nil {
		err = context.Cause(req.Context())
	}
	var proxy *url.URL
	if err == nil && t.Proxy != nil {
		proxy, err = t.Proxy(req)
	}
	if err == nil && proxy != nil {
		address, err = addressOf(proxy)
	}
	switch {
	case err != nil:
	case t.DialContext != nil:
		conn, err = t.DialContext(req.Context(), "tcp", address)
	default:
		conn, err = net.Dial("tcp", address)
	}
	if err == nil && req.URL.Scheme == "https" {
		conn.Close()
		err = ErrSchemeMismatch // no server here speaks TLS
	}
	return conn, proxy != nil, err
}

func (t *Transport) converse(req *Request, conn net.Conn, toProxy bool) (*Response, error) {
	if err := send(req, conn, toProxy, !t.DisableCompression, !t.DisableKeepAlives); err != nil {
		return nil, err
	}
	if t.ResponseHeaderTimeout > 0 {
		conn.SetReadDeadline(time.Now().Add(t.ResponseHeaderTimeout))
		defer conn.SetReadDeadline(time.Time{})
	}
	reader := bufio.NewReader(conn)
	if _, err := reader.Peek(1); isTimeout(err) {
		return nil, timedOut("net/http: timeout awaiting response headers")
	} else if err != nil {
		return nil, err
	}
	return ReadResponse(reader, req)
}

func isTimeout(err error) bool {
	failure, ok := err.(net.Error)
	return ok && failure.Timeout()
}

// A clientBody ends its connection when it has been read or closed, or when its context is done.
type clientBody struct {
	ctx  context.Context
	conn net.Conn
	stop func() bool

	// The native body takes one reader at a time. It is never closed, which would wait for its end.
	reading sync.Mutex
	body    io.Reader
	end     error // what reading it ended with
	closed  bool
}

func (b *clientBody) hangUp() {
	b.stop()
	b.conn.Close()
}

func (b *clientBody) explain(err error) error {
	if cause := context.Cause(b.ctx); cause != nil && err != io.EOF {
		return cause
	}
	return err
}

func (b *clientBody) Read(p []byte) (n int, err error) {
	b.reading.Lock()
	defer b.reading.Unlock()
	if b.closed {
		return 0, errors.New("http: read on closed response body")
	}
	if b.end == nil {
		if n, err = b.body.Read(p); err != nil {
			b.end = b.explain(err)
			b.hangUp()
		}
	}
	return n, b.end
}

func (b *clientBody) Close() error {
	b.closed = true
	b.hangUp()
	return nil
}
