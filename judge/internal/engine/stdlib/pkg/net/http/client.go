package http

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

// addressOf returns the host and the port that a URL stands for.
func addressOf(u *url.URL) (string, error) {
	switch {
	case u == nil:
		return "", errors.New("http: nil Request.URL")
	case u.Scheme != "http" && u.Scheme != "https":
		return "", fmt.Errorf("unsupported protocol scheme %q", u.Scheme)
	case u.Host == "":
		return "", errors.New("http: no Host in request URL")
	}
	return net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), u.Scheme)), nil
}

// send writes a request with the header that Go's Transport gives it.
func send(req *http.Request, conn io.Writer, toProxy, compress, keepAlive bool) error {
	if req.Header == nil {
		return errors.New("http: nil Request.Header")
	}
	out := *req
	out.Header, out.Close = req.Header.Clone(), req.Close || !keepAlive
	if compress && req.Method != http.MethodHead && req.Header.Get("Accept-Encoding")+req.Header.Get("Range") == "" {
		out.Header.Set("Accept-Encoding", "gzip")
	}
	if toProxy {
		return out.WriteProxy(conn)
	}
	return out.Write(conn)
}

// prepared returns a request as a Client gives it to its RoundTripper: req itself, if nothing is to be added.
func prepared(req *http.Request, cookies []*http.Cookie) *http.Request {
	signsIn := req.URL.User != nil && req.Header.Get("Authorization") == ""
	if req.Header != nil && !signsIn && len(cookies) == 0 {
		return req
	}
	out := *req
	if out.Header = req.Header.Clone(); out.Header == nil {
		out.Header = http.Header{}
	}
	if signsIn {
		password, _ := req.URL.User.Password()
		out.SetBasicAuth(req.URL.User.Username(), password)
	}
	for _, cookie := range cookies {
		out.AddCookie(cookie)
	}
	return &out
}

// redirected returns the request that follows req, or nil if resp is the answer.
func redirected(req *http.Request, resp *http.Response) (*http.Request, error) {
	location := resp.Header.Get("Location")
	repeats := resp.StatusCode == http.StatusTemporaryRedirect || resp.StatusCode == http.StatusPermanentRedirect
	fetches := resp.StatusCode >= http.StatusMovedPermanently && resp.StatusCode <= http.StatusSeeOther
	hasBody := req.Body != nil && req.Body != http.NoBody
	if location == "" || !repeats && !fetches || repeats && hasBody && req.GetBody == nil {
		return nil, nil
	}
	target, err := req.URL.Parse(location)
	if err != nil {
		return nil, fmt.Errorf("failed to parse Location header %q: %w", location, err)
	}
	next := (&http.Request{Method: req.Method, URL: target, Header: req.Header.Clone(), Response: resp}).WithContext(req.Context())
	if next.Header == nil {
		next.Header = http.Header{}
	}
	if target.Host == req.URL.Host {
		next.Host = req.Host
	}
	drop := func(keys ...string) {
		for _, key := range keys {
			next.Header.Del(key)
		}
	}
	if !strings.HasSuffix("."+target.Hostname(), "."+req.URL.Hostname()) {
		drop("Authorization", "Www-Authenticate", "Cookie", "Cookie2", "Proxy-Authorization", "Proxy-Authenticate")
	}
	// A Referer that the caller chose is kept.
	if req.Referer() == "" || req.Response != nil && req.Response.Request != nil && req.Referer() == anonymous(req.Response.Request.URL) {
		next.Header.Set("Referer", anonymous(req.URL))
	}
	if fetches {
		if next.Method != http.MethodHead {
			next.Method = http.MethodGet
		}
		drop("Content-Type", "Content-Encoding", "Content-Language", "Content-Location")
	} else if hasBody {
		next.GetBody, next.ContentLength = req.GetBody, req.ContentLength
		next.Body, err = req.GetBody()
	}
	return next, err
}

func anonymous(u *url.URL) string {
	bare := *u
	bare.User = nil
	return bare.String()
}

// urlError is how a Client reports what went wrong at an address.
func urlError(method, address string, err error) error {
	method = cmp.Or(method, http.MethodGet)
	if u, invalid := url.Parse(address); invalid == nil {
		if _, secret := u.User.Password(); secret {
			address = strings.Replace(address, u.User.String(), u.User.Username()+":***", 1)
		}
	}
	return &url.Error{Op: method[:1] + strings.ToLower(method[1:]), URL: address, Err: err}
}

// A timeoutError is a net.Error that counts as context.DeadlineExceeded.
type timeoutError struct{ text string }

func (e *timeoutError) Error() string { return e.text }
func (*timeoutError) Timeout() bool   { return true }
func (*timeoutError) Temporary() bool { return true }

func (*timeoutError) Is(target error) bool {
	return target == context.DeadlineExceeded //nolint:errorlint // errors.Is does the unwrapping
}
