package http

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"
	"time"
)

func prepared(req *Request, cookies []*Cookie) *Request
func redirected(req *Request, resp *Response) (*Request, error)
func urlError(method, address string, err error) error
func timedOut(text string) error

type Client struct {
	Transport     RoundTripper
	CheckRedirect func(req *Request, via []*Request) error
	Jar           CookieJar
	Timeout       time.Duration
}

var DefaultClient = &Client{}

func Get(url string) (*Response, error)  { return DefaultClient.Get(url) }
func Head(url string) (*Response, error) { return DefaultClient.Head(url) }

func Post(url, contentType string, body io.Reader) (*Response, error) {
	return DefaultClient.Post(url, contentType, body)
}

func PostForm(url string, data url.Values) (*Response, error) {
	return DefaultClient.PostForm(url, data)
}

func (c *Client) Get(url string) (*Response, error)  { return c.ask(MethodGet, url, nil, nil) }
func (c *Client) Head(url string) (*Response, error) { return c.ask(MethodHead, url, nil, nil) }

func (c *Client) Post(url, contentType string, body io.Reader) (*Response, error) {
	return c.ask(MethodPost, url, []string{contentType}, body)
}

func (c *Client) PostForm(url string, data url.Values) (*Response, error) {
	return c.Post(url, "application/x-www-form-urlencoded", strings.NewReader(data.Encode()))
}

func (c *Client) ask(method, url string, contentType []string, body io.Reader) (*Response, error) {
	req, err := NewRequest(method, url, body)
	if err != nil {
		return nil, err
	}
	if contentType != nil {
		req.Header["Content-Type"] = contentType
	}
	return c.Do(req)
}

// CloseIdleConnections has nothing to do, since each request has its own connection.
func (c *Client) CloseIdleConnections() {}

func (c *Client) Do(req *Request) (*Response, error) {
	if req.URL == nil {
		return nil, urlError(req.Method, "", errors.New("http: nil Request.URL"))
	}
	if c.Timeout <= 0 {
		return c.follow(req, nil)
	}
	limit := &timeLimit{at: time.Now().Add(c.Timeout)}
	ctx, cancel := context.WithDeadline(req.Context(), limit.at)
	resp, err := c.follow(req.WithContext(ctx), limit)
	if err != nil {
		cancel()
	} else {
		resp.Body = &limitedBody{resp.Body, limit, cancel}
	}
	return resp, err
}

// follow sends req, and then the requests to which it is redirected.
func (c *Client) follow(req *Request, limit *timeLimit) (*Response, error) {
	method := req.Method
	for via := []*Request{req}; ; via = append(via, req) {
		resp, err := c.exchange(req)
		if err != nil {
			return nil, urlError(method, req.URL.String(), limit.explain(err, "exceeded while awaiting headers"))
		}
		next, err := redirected(req, resp)
		if err != nil {
			resp.Body.Close()
			return nil, urlError(method, req.URL.String(), err)
		}
		if next != nil && c.CheckRedirect != nil {
			err = c.CheckRedirect(next, via)
		} else if next != nil && len(via) >= 10 {
			err = errors.New("stopped after 10 redirects")
		}
		if next == nil || err == ErrUseLastResponse {
			return resp, nil
		}
		if resp.Body.Close(); err != nil {
			return resp, urlError(method, resp.Header.Get("Location"), err)
		}
		req = next
	}
}

func (c *Client) exchange(req *Request) (*Response, error) {
	if req.RequestURI != "" {
		return nil, errors.New("http: Request.RequestURI can't be set in client requests")
	}
	transport := c.Transport
	if transport == nil {
		transport = DefaultTransport
	}
	var cookies []*Cookie
	if c.Jar != nil {
		cookies = c.Jar.Cookies(req.URL)
	}
	resp, err := transport.RoundTrip(prepared(req, cookies))
	switch {
	case err != nil:
		return nil, err
	case resp == nil:
		return nil, fmt.Errorf("http: RoundTripper implementation (%T) returned a nil *Response with a nil error", transport)
	case resp.Body == nil:
		resp.Body = NoBody
	}
	if c.Jar != nil && len(resp.Cookies()) > 0 {
		c.Jar.SetCookies(req.URL, resp.Cookies())
	}
	return resp, nil
}

// A timeLimit is when a Client's Timeout is over. It is nil for none.
type timeLimit struct{ at time.Time }

func (l *timeLimit) explain(err error, how string) error {
	if l == nil || err == nil || err == io.EOF || time.Now().Before(l.at) {
		return err
	}
	return timedOut(err.Error() + " (Client.Timeout " + how + ")")
}

type limitedBody struct {
	body   io.ReadCloser
	limit  *timeLimit
	cancel func()
}

func (b *limitedBody) Read(p []byte) (int, error) {
	n, err := b.body.Read(p)
	return n, b.limit.explain(err, "or context cancellation while reading body")
}

func (b *limitedBody) Close() error {
	defer b.cancel()
	return b.body.Close()
}
