package http

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A span is some bytes of a content of the given size.
type span struct{ start, length, size int64 }

// String returns the value of a Content-Range field.
func (s span) String() string {
	return fmt.Sprintf("bytes %d-%d/%d", s.start, s.start+s.length-1, s.size)
}

var (
	errBadRange = errors.New("invalid range")
	errPastEnd  = errors.New("invalid range: failed to overlap")
)

// parseRanges reads a Range field. It returns no spans if the whole content should be sent.
func parseRanges(field string, size int64) ([]span, error) {
	list, inBytes := strings.CutPrefix(field, "bytes=")
	if field != "" && !inBytes {
		return nil, errBadRange
	}
	var spans []span
	var total int64
	missed := false
	for text := range items(",", list) {
		switch s, err := parseSpan(text, size); {
		case errors.Is(err, errPastEnd):
			missed = true
		case err != nil:
			return nil, err
		default:
			spans, total = append(spans, s), total+s.length
		}
	}
	switch {
	case missed && spans == nil && size > 0:
		return nil, errPastEnd
	case total > size:
		return nil, nil
	}
	return spans, nil
}

// parseSpan reads "first-last", "first-" or "-length".
func parseSpan(text string, size int64) (span, error) {
	from, to, dashed := strings.Cut(text, "-")
	from, to = trim(from), trim(to)
	start, startErr := strconv.ParseInt(from, 10, 64)
	end, endErr := strconv.ParseInt(to, 10, 64)
	switch {
	case dashed && from == "" && endErr == nil && to[0] != '-':
		return span{max(size-end, 0), min(end, size), size}, nil
	case !dashed, startErr != nil:
		return span{}, errBadRange
	case start >= size:
		return span{}, errPastEnd
	case to == "":
		return span{start, size - start, size}, nil
	case endErr != nil, end < start:
		return span{}, errBadRange
	}
	return span{start, min(end, size-1) - start + 1, size}, nil
}
