package http

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Write sends a request in HTTP/1.1, and closes its body. It sends all of it at once, or nothing.
func (r *Request) Write(w io.Writer) error { return r.write(w, false) }

// WriteProxy is Write with a whole URL in the first line.
func (r *Request) WriteProxy(w io.Writer) error { return r.write(w, true) }

func (r *Request) write(w io.Writer, toProxy bool) error {
	var whole bytes.Buffer
	m, err := r.message(toProxy)
	if err == nil {
		err = m.send(&whole)
	}
	if err = closeAfter(err, r.Body); err == nil {
		_, err = whole.WriteTo(w)
	}
	return err
}

func closeAfter(err error, body io.Closer) error {
	if body == nil {
		return err
	}
	return cmp.Or(err, body.Close())
}

func (r *Request) message(toProxy bool) (*message, error) {
	host, target, err := r.destination(toProxy)
	if err != nil {
		return nil, err
	} else if r.Body == nil && r.ContentLength != 0 {
		return nil, fmt.Errorf("http: Request.ContentLength=%d with nil Body", r.ContentLength)
	}
	method := cmp.Or(r.Method, MethodGet)
	m := &message{start: method + " " + target + " HTTP/1.1\r\nHost: " + host + "\r\n", closes: r.Close && !saysClose(r.Header), body: r.Body}
	if agent := oneLine(r.UserAgent()); r.UserAgent() != "" {
		m.start += "User-Agent: " + agent + "\r\n"
	} else if !r.Header.has("User-Agent") {
		m.start += "User-Agent: Go-http-client/1.1\r\n"
	}
	m.fields = r.Header.lines(func(key string) bool { return isFramingField(key) || key == "Host" || key == "User-Agent" })
	m.chunked, m.trailer = r.Body != nil && isChunked(r.TransferEncoding), r.Trailer
	if r.Body != nil && r.Body != NoBody {
		m.length = cmp.Or(r.ContentLength, -1)
	}
	if m.length < 0 && len(r.TransferEncoding) == 0 && method != MethodConnect {
		if rarelyHasBody(method) { // so a server may not expect chunks
			if err := m.probe(); err != nil {
				return nil, err
			}
		}
		m.chunked = m.length < 0
	}
	m.statesZero = statesZero(method, r.Body != nil, r.TransferEncoding)
	return m, nil
}

func rarelyHasBody(method string) bool {
	return slices.Contains([]string{MethodGet, MethodHead, MethodDelete, MethodOptions, "PROPFIND", "SEARCH"}, method)
}

// statesZero reports whether a method and a coding call for a Content-Length even if it is 0.
func statesZero(method string, codingsApply bool, codings []string) bool {
	return usuallyHasBody(method) || codingsApply && slices.Equal(codings, []string{"identity"}) && method != MethodGet && method != MethodHead
}

func saysClose(header Header) bool {
	options := strings.FieldsFunc(header.Get("Connection"), func(c rune) bool { return c == ',' || c == ' ' || c == '\t' })
	return slices.ContainsFunc(options, func(option string) bool { return lower(option) == "close" })
}

// destination returns the Host field, and the target in the first line.
func (r *Request) destination(toProxy bool) (host, target string, err error) {
	if r.Host == "" && r.URL == nil {
		return "", "", errors.New("http: Request.Write on Request with no Host or URL set")
	}
	if host = r.Host; host == "" {
		host = r.URL.Host
	}
	host, valid := hostField(host)
	if toProxy && !valid {
		return "", "", errors.New("http: invalid Host header")
	}
	switch target = r.URL.RequestURI(); {
	case toProxy && r.URL.Scheme != "" && r.URL.Opaque == "":
		target = r.URL.Scheme + "://" + host + target
	case r.Method == MethodConnect && r.URL.Path == "":
		target = cmp.Or(r.URL.Opaque, host)
	}
	if strings.ContainsFunc(target, isControl) {
		return "", "", errors.New("net/http: can't write control character in Request.URL")
	}
	return host, target, nil
}

// Write sends a response, and closes its body.
func (r *Response) Write(w io.Writer) error {
	m, err := r.message()
	if err != nil {
		return err
	} else if m.body == NoBody { // Go leaves open a body that turns out to be empty
		return m.send(w)
	}
	return closeAfter(m.send(w), r.Body)
}

func (r *Response) message() (*message, error) {
	code := strconv.Itoa(r.StatusCode)
	text := strings.TrimPrefix(r.Status, code+" ")
	if r.Status == "" {
		text = cmp.Or(StatusText(r.StatusCode), "status code "+code)
	}
	m := &message{
		start:   fmt.Sprintf("HTTP/%d.%d %03d %s\r\n", r.ProtoMajor, r.ProtoMinor, r.StatusCode, text),
		fields:  r.Header.lines(isFramingField),
		framing: framing{length: r.ContentLength, trailer: r.Trailer},
		body:    r.Body, headOnly: r.method() == MethodHead,
	}
	if m.length == 0 && m.body != nil {
		if err := m.probe(); err != nil {
			return nil, err
		}
	}
	isEmpty, asksChunks, canChunk := m.length == 0, isChunked(r.TransferEncoding), r.ProtoAtLeast(1, 1)
	m.closes = (r.Close || m.length == -1 && canChunk && !asksChunks && !r.Uncompressed) && !saysClose(r.Header)
	codingsApply := m.headOnly || canChunk && m.body != nil
	m.chunked, m.statesZero = codingsApply && asksChunks, statesZero(r.method(), codingsApply, r.TransferEncoding)
	if m.body == nil && !m.headOnly {
		m.length = 0
	}
	if isEmpty && !asksChunks && !m.statesZero && AllowsBody(r.StatusCode) {
		m.fields += "Content-Length: 0\r\n"
	}
	return m, nil
}
