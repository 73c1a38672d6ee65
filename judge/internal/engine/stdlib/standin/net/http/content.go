package http

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/mime"
)

var errCannotSeek = errors.New("seeker can't seek")

// ServeContent answers with content, or with the ranges of it that are asked for, if the request's conditions hold.
func ServeContent(w ResponseWriter, r *Request, name string, modified time.Time, content io.ReadSeeker) {
	d := delivery{w: w, header: w.Header(), content: content, headOnly: r.Method == MethodHead}
	v := validators{d.header.Get("Etag"), modified}
	if v.isDated() {
		d.header.Set("Last-Modified", modified.UTC().Format(TimeFormat))
	}
	if status := v.judge(r); status != StatusOK {
		d.withhold(status)
		return
	}
	size, err := d.examine(name)
	if err != nil {
		d.fail(err, StatusInternalServerError)
		return
	}
	var spans []span
	if v.allowsRanges(r) {
		spans, err = parseRanges(r.Header.Get("Range"), size)
	}
	if errors.Is(err, errPastEnd) {
		d.header.Set("Content-Range", fmt.Sprint("bytes */", size))
	} else if len(spans) == 1 {
		_, err = content.Seek(spans[0].start, io.SeekStart)
	}
	switch {
	case err != nil:
		d.fail(err, StatusRequestedRangeNotSatisfiable)
	case len(spans) == 0:
		d.send(StatusOK, size)
	case len(spans) == 1:
		d.header.Set("Content-Range", spans[0].String())
		d.send(StatusPartialContent, spans[0].length)
	default:
		d.sendParts(spans)
	}
}

// A delivery is the answer of one call of ServeContent.
type delivery struct {
	w        ResponseWriter
	header   Header
	content  io.ReadSeeker
	headOnly bool
}

func (d delivery) drop(keys ...string) {
	for _, key := range keys {
		delete(d.header, key)
	}
}

func (d delivery) withhold(status int) {
	if status == StatusNotModified {
		d.drop("Content-Type", "Content-Length", "Content-Encoding")
		if d.header.Get("Etag") != "" {
			d.drop("Last-Modified")
		}
	}
	d.w.WriteHeader(status)
}

func (d delivery) fail(err error, status int) {
	d.drop("Cache-Control", "Content-Encoding", "Etag", "Last-Modified")
	Error(d.w, err.Error(), status)
}

// examine returns the content's size, and sets its type unless the handler has.
func (d delivery) examine(name string) (int64, error) {
	if !d.header.has("Content-Type") {
		contentType := mime.TypeByExtension(path.Ext(name))
		if contentType == "" {
			start := make([]byte, sniffed)
			n, _ := io.ReadFull(d.content, start) // an error comes again when it is sent
			if _, err := d.content.Seek(0, io.SeekStart); err != nil {
				return 0, errCannotSeek
			}
			contentType = DetectContentType(start[:n])
		}
		d.header.Set("Content-Type", contentType)
	}
	size, err := d.content.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = d.content.Seek(0, io.SeekStart)
	}
	if err != nil {
		return 0, errCannotSeek
	} else if size < 0 {
		return 0, errors.New("negative content size computed")
	}
	return size, nil
}

// begin sends the header, and reports whether a body should follow.
func (d delivery) begin(status int, length int64) bool {
	d.header.Set("Accept-Ranges", "bytes")
	if status == StatusPartialContent || d.header.Get("Content-Encoding") == "" { // or w may be compressing it
		d.header.Set("Content-Length", strconv.FormatInt(length, 10))
	}
	d.w.WriteHeader(status)
	return !d.headOnly
}

func (d delivery) send(status int, length int64) {
	if d.begin(status, length) {
		_, _ = io.CopyN(d.w, d.content, length) // it is too late to tell the client
	}
}

// sendParts sends multipart/byteranges, with a boundary that is the same in every run.
func (d delivery) sendParts(spans []span) {
	boundary := fmt.Sprintf("%.30x", sha256.Sum256(fmt.Append(nil, spans)))
	heads, end := make([]string, len(spans)), "\r\n--"+boundary+"--\r\n"
	length := int64(len(end))
	for i, s := range spans {
		heads[i] = fmt.Sprintf("--%s\r\nContent-Range: %v\r\nContent-Type: %s\r\n\r\n", boundary, s, d.header.Get("Content-Type"))
		if i > 0 {
			heads[i] = "\r\n" + heads[i]
		}
		length += int64(len(heads[i])) + s.length
	}
	d.header.Set("Content-Type", "multipart/byteranges; boundary="+boundary)
	if !d.begin(StatusPartialContent, length) {
		return
	}
	for i, s := range spans {
		fmt.Fprint(d.w, heads[i])
		if _, err := d.content.Seek(s.start, io.SeekStart); err != nil {
			return
		} else if _, err := io.CopyN(d.w, d.content, s.length); err != nil {
			return
		}
	}
	fmt.Fprint(d.w, end)
}
