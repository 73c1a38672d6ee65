package http

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

// held is how much of a body can wait for the handler to return, and so be sent with its length.
const held = 2048

type responder struct{ clock bind.Clock }

func (r responder) newResponse(conn io.Writer, setDeadline func(time.Time) error, req *http.Request) http.ResponseWriter {
	return &response{
		conn: conn, setDeadline: setDeadline, now: r.clock.Now, header: http.Header{},
		isHead: req.Method == http.MethodHead, canChunk: req.ProtoAtLeast(1, 1), closes: req.Close,
	}
}

// A response is the ResponseWriter of the interpreted server.
type response struct {
	conn                     io.Writer
	setDeadline              func(time.Time) error
	now                      func() time.Time
	isHead, canChunk, closes bool

	header, promised http.Header // the handler's, and what that held at WriteHeader
	status           int
	length, written  int64 // length is -1 if the handler gave none
	pending          []byte
	begun, chunked   bool
	err              error // of the connection
}

func (w *response) Header() http.Header { return w.header }

func (w *response) WriteHeader(code int) {
	switch {
	case w.status != 0:
	case code < 100 || code > 999:
		panic(fmt.Sprintf("invalid WriteHeader code %v", code))
	case code >= 200 || code == http.StatusSwitchingProtocols:
		w.status, w.promised, w.length = code, w.header.Clone(), -1
		if length, err := strconv.ParseUint(w.header.Get("Content-Length"), 10, 63); err == nil {
			w.length = int64(length)
		} else {
			w.promised.Del("Content-Length")
		}
	}
}

func (w *response) Write(b []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	w.written += int64(len(b))
	switch {
	case len(b) == 0:
		return 0, nil
	case !http.AllowsBody(w.status):
		return 0, http.ErrBodyNotAllowed
	case w.length >= 0 && w.written > w.length:
		return 0, http.ErrContentLength
	}
	if w.pending = append(w.pending, b...); len(w.pending) > held {
		w.Flush()
	}
	if w.err != nil {
		return 0, w.err
	}
	return len(b), nil
}

func (w *response) WriteString(s string) (int, error) { return w.Write([]byte(s)) }

func (w *response) Flush() { w.send(false) }

func (w *response) FlushError() error {
	w.Flush()
	return w.err
}

// SetReadDeadline has nothing to do, since the request has been read.
func (*response) SetReadDeadline(time.Time) error { return nil }

func (w *response) SetWriteDeadline(t time.Time) error { return w.setDeadline(t) }

// finish reports whether the connection can serve another request.
func (w *response) finish() bool {
	w.send(true)
	return w.err == nil && !w.closes && (w.isHead || w.length < 0 || w.written == w.length)
}

// send writes what is pending. last says that the handler has returned.
func (w *response) send(last bool) {
	w.WriteHeader(http.StatusOK)
	var out bytes.Buffer
	if !w.begun {
		w.begun = true
		w.complete(last)
		text := cmp.Or(http.StatusText(w.status), fmt.Sprint("status code ", w.status))
		fmt.Fprintf(&out, "%s %d %s\r\n", map[bool]string{true: "HTTP/1.1", false: "HTTP/1.0"}[w.canChunk], w.status, text)
		writeHeader(&out, w.promised)
	}
	if w.chunked && len(w.pending) > 0 {
		fmt.Fprintf(&out, "%x\r\n%s\r\n", len(w.pending), w.pending)
	} else if !w.isHead {
		out.Write(w.pending)
	}
	if w.pending = nil; w.chunked && last {
		out.WriteString("0\r\n")
		writeHeader(&out, w.trailer())
	}
	if w.err == nil && out.Len() > 0 {
		_, w.err = w.conn.Write(out.Bytes())
	}
}

func writeHeader(out *bytes.Buffer, header http.Header) {
	_ = header.Write(out) // a Buffer takes everything
	out.WriteString("\r\n")
}

// complete adds what a server puts in the header, and decides how the body's end is shown.
func (w *response) complete(last bool) {
	header := w.promised
	supply := func(key, value string) {
		if _, given := header[key]; !given {
			header.Set(key, value)
		}
	}
	supply("Date", w.now().UTC().Format(http.TimeFormat))
	if len(w.pending) > 0 && header.Get("Content-Encoding") == "" {
		supply("Content-Type", http.DetectContentType(w.pending))
	}
	wantsChunks := header.Get("Transfer-Encoding") == "chunked" || header.Get("Trailer") != "" || len(w.trailer()) > 0
	header.Del("Transfer-Encoding")
	switch {
	case w.status == http.StatusNotModified:
		header.Del("Content-Type")
		fallthrough
	case !http.AllowsBody(w.status):
		header.Del("Content-Length")
		w.length = -1
	case w.length >= 0, w.isHead && (!last || len(w.pending) == 0):
	case last && !wantsChunks || w.isHead:
		header.Set("Content-Length", strconv.Itoa(len(w.pending)))
	case w.canChunk:
		header.Set("Transfer-Encoding", "chunked")
		w.chunked = true
	default:
		w.closes = true
	}
	if w.closes = w.closes || header.Get("Connection") == "close"; w.closes && w.canChunk {
		header.Set("Connection", "close")
	}
}

// trailer returns the fields that the handler has announced, or marked as trailers.
func (w *response) trailer() http.Header {
	trailer := http.Header{}
	for key := range strings.SplitSeq(strings.Join(w.promised["Trailer"], ","), ",") {
		if key = http.CanonicalHeaderKey(strings.TrimSpace(key)); w.header[key] != nil {
			trailer[key] = w.header[key]
		}
	}
	for key, values := range w.header {
		if name, marked := strings.CutPrefix(key, http.TrailerPrefix); marked {
			trailer[name] = values
		}
	}
	return trailer
}
