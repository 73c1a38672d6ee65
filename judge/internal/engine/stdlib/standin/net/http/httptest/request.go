// Package httptest stands in for the recorder and the requests of Go's net/http/httptest.
package httptest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

// NewRequest returns a request as a server would give it to a handler. It panics if that cannot be.
func NewRequest(method, target string, body io.Reader) *http.Request {
	head := cmp.Or(method, http.MethodGet) + " " + target + " HTTP/1.0\r\n\r\n"
	r, err := http.ReadRequest(bufio.NewReader(strings.NewReader(head)))
	if err != nil {
		panic("invalid NewRequest arguments; " + err.Error())
	}
	r.Proto, r.ProtoMinor, r.Close = "HTTP/1.1", 1, false
	r.Host, r.RemoteAddr = cmp.Or(r.Host, "example.com"), "192.0.2.1:1234"
	if strings.HasPrefix(target, "https://") {
		r.TLS = &struct{}{}
	}
	if closer, closes := body.(io.ReadCloser); closes {
		r.Body, r.ContentLength = closer, lengthOf(body)
	} else if body != nil {
		r.Body, r.ContentLength = io.NopCloser(body), lengthOf(body)
	}
	return r.WithContext(context.Background())
}

func lengthOf(body io.Reader) int64 {
	switch body.(type) {
	case *bytes.Buffer, *bytes.Reader, *strings.Reader:
		return int64(body.(interface{ Len() int }).Len())
	}
	if body == http.NoBody {
		return 0
	}
	return -1
}
