package http

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"maps"
	"net/textproto"
	"sync/atomic"
)

// NoBody is a body that is known to be empty.
var NoBody = noBody{}

type noBody struct{}

func (noBody) Read([]byte) (int, error)         { return 0, io.EOF }
func (noBody) WriteTo(io.Writer) (int64, error) { return 0, nil }
func (noBody) Close() error                     { return nil }

// A body is that of a message which is being received.
type body struct {
	content io.Reader
	// finish reads what follows the content. It is nil if nothing does.
	finish func() error
	// skips says that Close must read to the end, to reach the next message.
	skips bool
	ended bool
	// closed is atomic so that the search for races takes a body as safe to share, which Go's is.
	closed atomic.Bool
}

// body returns a reader that adds to trailer when it reaches the end.
func (f framing) body(source *bufio.Reader, trailer *Header, isLast bool) io.ReadCloser {
	switch {
	case f.chunked:
		return &body{content: &chunkReader{source: source}, skips: true, finish: func() error { return readTrailer(source, trailer) }}
	case f.length > 0:
		return &body{content: &exactReader{source, f.length}, skips: !isLast}
	case f.length < 0:
		return &body{content: source}
	}
	return NoBody
}

func (b *body) Read(p []byte) (int, error) {
	if b.closed.Load() {
		return 0, ErrBodyReadAfterClose
	} else if b.ended {
		return 0, io.EOF
	}
	n, err := b.content.Read(p)
	if b.ended = err == io.EOF; b.ended && b.finish != nil {
		if err := b.finish(); err != nil {
			b.closed.Store(true)
			return n, err
		}
	}
	return n, err
}

func (b *body) Close() (err error) {
	if b.skips && !b.closed.Load() {
		_, err = io.Copy(io.Discard, b)
	}
	b.closed.Store(true)
	return err
}

// An exactReader returns io.EOF with the last of the bytes that it expects.
type exactReader struct {
	source io.Reader
	left   int64 // 0 once the source has ended
}

func (r *exactReader) Read(p []byte) (int, error) {
	if r.left == 0 {
		return 0, io.EOF
	}
	n, err := r.source.Read(p[:min(int64(len(p)), r.left)])
	if r.left -= int64(n); r.left == 0 && (err == nil || err == io.EOF) {
		return n, io.EOF
	} else if err == io.EOF {
		r.left = 0
	}
	return n, unexpected(err)
}

// readTrailer takes only a trailer that fits in the buffer of source.
func readTrailer(source *bufio.Reader, trailer *Header) error {
	errCutOff := errors.New("http: unexpected EOF reading trailer")
	if start, _ := source.Peek(2); len(start) < 2 {
		return errCutOff
	} else if string(start) == "\r\n" {
		_, err := source.Discard(2)
		return err
	}
	for n := 4; ; n++ {
		if ahead, err := source.Peek(n); bytes.HasSuffix(ahead, []byte("\r\n\r\n")) {
			break
		} else if err != nil {
			return errors.New("http: suspiciously long trailer after chunked body")
		}
	}
	fields, err := textproto.NewReader(source).ReadMIMEHeader()
	switch {
	case errors.Is(err, io.EOF):
		return errCutOff
	case err != nil:
		return err
	case *trailer == nil:
		*trailer = Header{}
	}
	maps.Copy(*trailer, Header(fields))
	return nil
}
