package http

import (
	"bufio"
	"errors"
	"io"
	"net/textproto"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// ReadRequest reads a request up to its body. It returns io.EOF if there is none.
func ReadRequest(source *bufio.Reader) (*Request, error) {
	line, err := textproto.NewReader(source).ReadLine()
	if err != nil {
		return nil, err
	}
	r, err := parseRequestLine(line)
	if err != nil {
		return nil, err
	}
	if r.Header, err = readHeader(source); err != nil {
		return nil, err
	} else if len(r.Header["Host"]) > 1 {
		return nil, errors.New("too many Host headers")
	}
	if r.Host = r.URL.Host; r.Host == "" {
		r.Host = r.Header.Get("Host")
	}
	v := version{r.ProtoMajor, r.ProtoMinor}
	f, err := readFraming(r.Header, v, true)
	if err != nil {
		return nil, err
	}
	if !f.chunked {
		f.length = max(f.length, 0)
	}
	r.ContentLength, r.TransferEncoding, r.Trailer, r.Close = f.length, f.codings(), f.trailer, closesAfter(r.Header, v)
	r.Body = f.body(source, &r.Trailer, r.Close)
	if line == "PRI * HTTP/2.0" && len(r.Header) == 0 { // how HTTP/2 starts
		r.ContentLength, r.Close = -1, true
	}
	delete(r.Header, "Host")
	return r, nil
}

func parseRequestLine(line string) (r *Request, err error) {
	words := strings.SplitN(line, " ", 3)
	if len(words) < 3 {
		return nil, complaint("malformed HTTP request", line)
	}
	r = &Request{Method: words[0], RequestURI: words[1], Proto: words[2]}
	if !isToken(r.Method) {
		return nil, complaint("invalid method", r.Method)
	}
	if r.ProtoMajor, r.ProtoMinor, err = parseVersion(r.Proto); err != nil {
		return nil, err
	}
	if r.Method != MethodConnect || strings.HasPrefix(r.RequestURI, "/") {
		r.URL, err = url.ParseRequestURI(r.RequestURI)
	} else if r.URL, err = url.ParseRequestURI("http://" + r.RequestURI); err == nil {
		r.URL.Scheme = "" // the target is only a host and a port
	}
	return r, err
}

func parseVersion(text string) (major, minor int, err error) {
	major, minor, ok := ParseHTTPVersion(text)
	if !ok {
		err = complaint("malformed HTTP version", text)
	}
	return major, minor, err
}

// ReadResponse reads the answer to req up to its body. A nil req stands for a GET.
func ReadResponse(source *bufio.Reader, req *Request) (*Response, error) {
	line, err := textproto.NewReader(source).ReadLine()
	if err != nil {
		return nil, unexpected(err)
	}
	r, err := parseStatusLine(line)
	if err != nil {
		return nil, err
	}
	r.Request = req
	if r.Header, err = readHeader(source); err != nil {
		return nil, err
	}
	v, isHead := version{r.ProtoMajor, r.ProtoMinor}, r.method() == MethodHead
	if r.Close = closesAfter(r.Header, v); r.Close && v.major > 0 && v != (version{1, 0}) {
		delete(r.Header, "Connection")
	}
	hasBody := !isHead && AllowsBody(r.StatusCode)
	f, err := readFraming(r.Header, v, hasBody)
	if err != nil {
		return nil, err
	}
	r.TransferEncoding, r.Trailer, r.Body = f.codings(), f.trailer, NoBody
	if hasBody || isHead {
		r.ContentLength = f.length
	}
	if hasBody {
		r.Close = r.Close || f.length < 0 && !f.chunked
		r.Body = f.body(source, &r.Trailer, r.Close)
	}
	return r, nil
}

func parseStatusLine(line string) (*Response, error) {
	proto, status, spaced := strings.Cut(line, " ")
	if !spaced {
		return nil, complaint("malformed HTTP response", line)
	}
	r := &Response{Proto: proto, Status: strings.TrimLeft(status, " ")}
	digits, _, _ := strings.Cut(r.Status, " ")
	code, err := strconv.Atoi(digits)
	if len(digits) != 3 || err != nil || code < 0 {
		return nil, complaint("malformed HTTP status code", digits)
	}
	r.StatusCode = code
	r.ProtoMajor, r.ProtoMinor, err = parseVersion(proto)
	return r, err
}

func readHeader(source *bufio.Reader) (Header, error) {
	fields, err := textproto.NewReader(source).ReadMIMEHeader()
	header := Header(fields)
	if header.Get("Pragma") == "no-cache" && !header.has("Cache-Control") { // RFC 7234, section 5.4
		header.Set("Cache-Control", "no-cache")
	}
	return header, unexpected(err)
}

// unexpected is for an error in the middle of a message.
func unexpected(err error) error {
	if err == io.EOF { //nolint:errorlint // a reader never wraps it
		return io.ErrUnexpectedEOF
	}
	return err
}

// closesAfter reports whether a message is the last on its connection.
func closesAfter(header Header, v version) bool {
	options := slices.Collect(items(",", header["Connection"]...))
	asks := func(option string) bool {
		return slices.ContainsFunc(options, func(given string) bool { return lower(given) == option })
	}
	return v.major < 1 || asks("close") || v == version{1, 0} && !asks("keep-alive")
}
