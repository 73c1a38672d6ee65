package httptest

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/textproto"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

// A ResponseRecorder is a ResponseWriter that keeps what it is given.
type ResponseRecorder struct {
	Code      int
	HeaderMap http.Header
	Body      *bytes.Buffer // nil to keep no body
	Flushed   bool

	result      *http.Response
	snapHeader  http.Header // as it was sent
	wroteHeader bool
}

// NewRecorder returns one that keeps the body.
func NewRecorder() *ResponseRecorder {
	return &ResponseRecorder{Code: http.StatusOK, HeaderMap: http.Header{}, Body: &bytes.Buffer{}}
}

// Header returns the header for a handler to change.
func (r *ResponseRecorder) Header() http.Header {
	if r.HeaderMap == nil {
		r.HeaderMap = http.Header{}
	}
	return r.HeaderMap
}

// WriteHeader records the status and the header, the first time that it is called.
func (r *ResponseRecorder) WriteHeader(code int) {
	if r.wroteHeader {
		return
	} else if code < 100 || code > 999 {
		panic(fmt.Sprint("invalid WriteHeader code ", code))
	}
	r.Code, r.snapHeader, r.wroteHeader = code, r.Header().Clone(), true
}

func (r *ResponseRecorder) Write(p []byte) (int, error) {
	if !r.wroteHeader {
		if _, typed := r.Header()["Content-Type"]; !typed && r.HeaderMap.Get("Transfer-Encoding") == "" {
			r.HeaderMap.Set("Content-Type", http.DetectContentType(p))
		}
		r.WriteHeader(http.StatusOK)
	}
	if r.Body != nil {
		r.Body.Write(p)
	}
	if !http.AllowsBody(r.Code) {
		return 0, http.ErrBodyNotAllowed
	}
	return len(p), nil
}

// WriteString is Write for a string.
func (r *ResponseRecorder) WriteString(s string) (int, error) { return r.Write([]byte(s)) }

// Flush sends the header, and sets Flushed.
func (r *ResponseRecorder) Flush() {
	r.WriteHeader(http.StatusOK)
	r.Flushed = true
}

// Result returns the response, which is the same one at every call.
func (r *ResponseRecorder) Result() *http.Response {
	if r.result != nil {
		return r.result
	}
	if r.snapHeader == nil {
		r.snapHeader = r.HeaderMap.Clone()
	}
	code := cmp.Or(r.Code, http.StatusOK)
	r.result = &http.Response{
		Status: fmt.Sprintf("%03d %s", code, http.StatusText(code)), StatusCode: code,
		Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		Header: r.snapHeader, Body: http.NoBody, ContentLength: -1, Trailer: r.trailer(),
	}
	if r.Body != nil {
		r.result.Body = io.NopCloser(bytes.NewReader(r.Body.Bytes()))
	}
	if length, err := strconv.ParseUint(textproto.TrimString(r.snapHeader.Get("Content-Length")), 10, 63); err == nil {
		r.result.ContentLength = int64(length)
	}
	return r.result
}

// trailer returns the fields that the handler has announced, or marked as trailers. It is nil if it did neither.
func (r *ResponseRecorder) trailer() http.Header {
	trailer := http.Header{}
	announced, hasTrailer := r.snapHeader["Trailer"]
	for name := range strings.SplitSeq(strings.Join(announced, ","), ",") {
		name = http.CanonicalHeaderKey(textproto.TrimString(name))
		if values, set := r.HeaderMap[name]; set && mayTrail(name) {
			trailer[name] = append([]string{}, values...)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(r.HeaderMap)) {
		if name, marked := strings.CutPrefix(key, http.TrailerPrefix); marked {
			hasTrailer = true
			for _, value := range r.HeaderMap[key] {
				trailer.Add(name, value)
			}
		}
	}
	if !hasTrailer {
		return nil
	}
	return trailer
}

// mayTrail is false of the fields that are needed before the body, by RFC 7230, section 4.1.2.
func mayTrail(name string) bool {
	const needed = `Authorization Cache-Control Connection Content-Encoding Content-Length Content-Range Content-Type
		Expect Host Keep-Alive Max-Forwards Pragma Proxy-Authenticate Proxy-Authorization Proxy-Connection
		Range Realm Te Trailer Transfer-Encoding Www-Authenticate`
	return !strings.HasPrefix(name, "If-") && !slices.Contains(strings.Fields(needed), name)
}
