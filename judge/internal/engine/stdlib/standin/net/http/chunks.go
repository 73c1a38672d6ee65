package http

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	// longestChunkLine bounds the line that gives a chunk's size.
	longestChunkLine = 4096
	// mostPadding bounds the bytes of such lines that the sizes of their chunks do not justify.
	mostPadding = 16 << 10
)

// A chunkWriter makes a chunk of each write.
type chunkWriter struct{ out io.Writer }

func (w chunkWriter) Write(p []byte) (int, error) {
	if len(p) > 0 { // an empty chunk would be the last
		if _, err := fmt.Fprintf(w.out, "%x\r\n%s\r\n", len(p), p); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

// A chunkReader decodes the chunks of RFC 9112, section 7.1, and stops before the trailer.
type chunkReader struct {
	source  *bufio.Reader
	inChunk bool   // between a size and the line end that follows the data
	left    uint64 // of that data
	padding int64
	err     error
}

// Read waits for the rest of a chunk, but for another chunk only if it has nothing to return.
func (r *chunkReader) Read(p []byte) (n int, _ error) {
	for r.err == nil {
		switch {
		case r.left > 0 && n < len(p):
			got, err := r.source.Read(p[n:][:min(uint64(len(p)-n), r.left)])
			n, r.left, r.err = n+got, r.left-uint64(got), unexpected(err)
		case r.left > 0, n > 0 && !r.canGoOn():
			return n, nil
		case r.inChunk:
			r.inChunk, r.err = false, r.endChunk()
		default:
			r.inChunk, r.err = true, r.startChunk()
		}
	}
	return n, r.err
}

// canGoOn reports whether the end of this chunk, or the size of the next, has arrived.
func (r *chunkReader) canGoOn() bool {
	arrived, _ := r.source.Peek(r.source.Buffered())
	if r.inChunk {
		return len(arrived) >= 2
	}
	return bytes.IndexByte(arrived, '\n') >= 0
}

func (r *chunkReader) endChunk() error {
	var end [2]byte
	if _, err := io.ReadFull(r.source, end[:]); err != nil {
		return unexpected(err)
	} else if string(end[:]) != "\r\n" {
		return errors.New("malformed chunked encoding")
	}
	return nil
}

// startChunk returns io.EOF for the last one.
func (r *chunkReader) startChunk() error {
	line, err := r.sizeLine()
	if err != nil {
		return err
	}
	digits, _, _ := strings.Cut(strings.TrimRight(line, " \t"), ";")
	if r.left, err = parseChunkSize(digits); err != nil {
		return err
	} else if r.left == 0 {
		return io.EOF
	}
	justified := 16 + 2*int64(min(r.left, mostPadding))
	if r.padding = max(0, r.padding+int64(len(line)+2)-justified); r.padding > mostPadding {
		return errors.New("chunked encoding contains too much non-data")
	}
	return nil
}

func (r *chunkReader) sizeLine() (string, error) {
	line, err := r.source.ReadSlice('\n')
	switch end := bytes.IndexByte(line, '\r'); {
	case errors.Is(err, bufio.ErrBufferFull):
		return "", ErrLineTooLong
	case err != nil:
		return "", unexpected(err)
	case end < 0:
		return "", errors.New("chunked line ends with bare LF")
	case end != len(line)-2:
		return "", errors.New("invalid CR in chunked line")
	case end >= longestChunkLine:
		return "", ErrLineTooLong
	default:
		return string(line[:end]), nil
	}
}

func parseChunkSize(digits string) (uint64, error) {
	const most = 16
	switch {
	case digits == "":
		return 0, errors.New("empty hex number for chunk length")
	case strings.Trim(digits[:min(len(digits), most+1)], "0123456789abcdefABCDEF") != "":
		return 0, errors.New("invalid byte in chunk length")
	case len(digits) > most:
		return 0, errors.New("http chunk length too large")
	}
	return strconv.ParseUint(digits, 16, 64)
}
