package http_test

import (
	"bufio"
	"bytes"
	"io"
	"net/url"
	"strings"
	"testing"
)

// rest returns what follows the first line of a message, and maybe the start of another.
func (t *trial) rest() string {
	fields := t.some(3, "",
		"Host: a.org\r\n", "Content-Length: 5\r\n", "Content-Length: 5\r\n", "Content-Length: 0\r\n", "Content-Length: "+pick(t, "", "+5", "-1", "05", "500", "5, 5")+"\r\n",
		"Transfer-Encoding: "+pick(t, "chunked", "Chunked", "gzip", "identity", "gzip, chunked", "")+"\r\n",
		"Trailer: "+pick(t, "x-sum", "A, b", "", "content-length", " , ")+"\r\n",
		"Connection: "+pick(t, "close", "keep-alive", "x, Close", "upgrade", "a close")+"\r\n",
		"Pragma: no-cache\r\n", "Cache-Control: private\r\n", "x-long: a\r\n b\r\n", "Bare: 1\n",
	)
	if t.IntN(2) == 0 {
		return fields + "\r\n" + pick(t, "", "hello", "hello, world")
	}
	chunks := t.some(3, "", "5\r\nhello\r\n", "A\r\n0123456789\r\n", "1;x=y\r\na\r\n", "01 \r\nb\r\n", pick(t,
		"1 ;x\r\na\r\n", "1\na\r\n", "\r\n", "00000000000000001\r\na\r\n", "0000000000000000g\r\n", "ffffffffffffffff\r\na", "1\r\nab\r\n",
		"1;"+strings.Repeat("x", 4092+t.IntN(4))+"\r\na\r\n", strings.Repeat("1;"+strings.Repeat("x", 4000)+"\r\na\r\n", 4+t.IntN(2)),
	))
	return fields + "Transfer-Encoding: chunked\r\n\r\n" + chunks + "0\r\n" + t.some(2, "", "X-Sum: 1\r\n", "Other: 2\r\n") + pick(t, "\r\n", "\r\n", "\r\nnext", "\n")
}

func (t *trial) receive(text string, read func(*bufio.Reader) any) {
	text = t.damage(text)
	t.note(text)
	source := bufio.NewReaderSize(pick(t, t.reader(text), t.reader(text), failing(text)), pick(t, 16, 4096, 4096, 8192))
	if message := read(source); message != nil {
		t.ask(message, "ProtoAtLeast", t.IntN(3), t.IntN(3))
		t.drain(message)
		t.note(io.ReadAll(source))
	}
}

func (t *trial) proto() string {
	return pick(t, "HTTP/1.1", "HTTP/1.1", "HTTP/1.1", "HTTP/1.1", "HTTP/1.0", pick(t, "HTTP/2.0", "HTTP/0.9", "HTTP/0.0", "HTTP/1"))
}

func TestReadingRequests(t *testing.T) {
	compare(t, func(t *trial) {
		line := pick(t, "GET /", "POST /a%2Fb?x=1", "HEAD /", "PUT http://b.org/c", "CONNECT b.org:443", "CONNECT /rpc", "OPTIONS *", "PRI *", "GET a") + " " + t.proto()
		t.receive(t.damage(line)+"\r\n"+t.rest(), func(source *bufio.Reader) any { return t.call("ReadRequest", source) })
	})
}

func TestReadingResponses(t *testing.T) {
	compare(t, func(t *trial) {
		line := t.proto() + " " + pick(t, "200 OK", "200 OK", "200", " 404 Not Found", "204 No Content", "304 x", "100 Continue", pick(t, "099 x", "+12", "-12", "2000"))
		request := pick(t, nil, t.build("Request", map[string]any{"Method": pick(t, "GET", "HEAD", "CONNECT")}))
		t.receive(t.damage(line)+"\r\n"+t.rest(), func(source *bufio.Reader) any { return t.call("ReadResponse", source, request) })
	})
}

type closeCounter struct {
	io.Reader
	closes int
}

func (c *closeCounter) Close() error {
	c.closes++
	return nil
}

// send gives a message a random body and framing, and notes what one of its methods writes.
func (t *trial) send(message any, method string) {
	text := pick(t, "", "h", "hello")
	body, trailer := &closeCounter{Reader: t.reader(text)}, pick(t, nil, t.header("X-Sum", "a", "B", "trailer"))
	if t.IntN(3) == 0 { // one fault at a time, since either could be named first
		body.Reader, trailer = failing(text), nil
	}
	set(message, "Body", pick[any](t, nil, t.twin("NoBody"), body, body, body))
	set(message, "ContentLength", pick(t, 0, 0, len(text), len(text), -1, -2, 3))
	set(message, "TransferEncoding", pick(t, nil, nil, []string{"chunked"}, []string{"identity"}, []string{"gzip", "chunked"}))
	set(message, "Header", t.header("A", "b", "Host", "User-Agent", "Connection", "Content-Length", "Transfer-Encoding", "Trailer"))
	set(message, "Trailer", trailer)
	set(message, "Close", t.IntN(4) == 0)
	t.note(message, text)
	var out bytes.Buffer
	if t.ask(message, method, &out) == nil && !t.panicked() { // Go's may have sent a part of a request that fails
		t.note(out.String(), body.closes)
	}
}

func TestWritingRequests(t *testing.T) {
	compare(t, func(t *trial) {
		u, _ := url.Parse(pick(t, "http://a.org/x?y=1", "http://a.org:80", "/only/path", "http://[fe80::1%25en0]:80/", "mailto:me", "https://u:p@a.org/a%2Fb#f"))
		if t.IntN(30) == 0 {
			u.RawQuery = "\n"
		}
		t.send(t.build("Request", map[string]any{
			"Method": pick(t, "", "GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "CONNECT", "SEARCH", "OTHER"),
			"URL":    pick(t, u, u, u, u, u, u, u, u, nil),
			"Host":   pick(t, "", "", "b.org", "a b", "a/b", t.some(8, "", "a", "B", "ü", "é", "世", "界", "😀", "-", ".")+pick(t, "", ":80", ":")),
		}), pick(t, "Write", "WriteProxy"))
	})
}

func TestWritingResponses(t *testing.T) {
	compare(t, func(t *trial) {
		t.send(t.build("Response", map[string]any{
			"StatusCode": pick(t, 200, 200, 204, 304, 100, 7, 599), "Status": pick(t, "", "200 OK", "Fine", "200 "),
			"ProtoMajor": pick(t, 1, 1, 1, 0, 2), "ProtoMinor": pick(t, 1, 1, 0), "Uncompressed": t.IntN(5) == 0,
			"Request": pick(t, nil, t.build("Request", map[string]any{"Method": pick(t, "", "GET", "HEAD", "POST", "DELETE")})),
		}), "Write")
	})
}

func TestLocations(t *testing.T) {
	compare(t, func(t *trial) {
		t.ask(t.build("Response", map[string]any{
			"Header":  map[string][]string{"Location": {t.damage(pick(t, "", "b", "/b?c", "http://b.org"))}},
			"Request": pick(t, nil, t.build("Request", nil), t.call("NewRequest", "GET", "http://a.org/x/y", nil)),
		}), "Location")
	})
}
