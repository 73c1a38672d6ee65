package http

import (
	"fmt"
	"slices"
	"strconv"
)

// A framing says how the end of a body is shown, as in RFC 9112, section 6.
type framing struct {
	chunked bool
	length  int64  // -1 if it is unknown
	trailer Header // the fields that will follow the chunks
}

func isChunked(codings []string) bool { return len(codings) > 0 && codings[0] == "chunked" }

// isFramingField reports whether a field follows from a message's body, whatever its Header says.
func isFramingField(key string) bool {
	return key == "Content-Length" || key == "Transfer-Encoding" || key == "Trailer"
}

// codings returns a message's TransferEncoding.
func (f framing) codings() []string {
	if f.chunked {
		return []string{"chunked"}
	}
	return nil
}

// readFraming takes the fields about chunks out of a header that has been received.
func readFraming(header Header, v version, hasBody bool) (f framing, err error) {
	codings := header["Transfer-Encoding"]
	delete(header, "Transfer-Encoding")
	switch f.chunked = codings != nil && (v.atLeast(1, 1) || v == version{}); {
	case f.chunked && len(codings) > 1:
		return f, fmt.Errorf("too many transfer encodings: %q", codings)
	case f.chunked && lower(codings[0]) != "chunked":
		return f, complaint("unsupported transfer encoding:", codings[0])
	}
	if f.length, err = declaredLength(header); err != nil || !f.chunked {
		return f, err
	}
	if hasBody {
		delete(header, "Content-Length")
		f.length = -1
	}
	for name := range items(",", header["Trailer"]...) {
		if name = CanonicalHeaderKey(name); isFramingField(name) {
			return f, complaint("bad trailer key", name)
		} else if f.trailer == nil {
			f.trailer = Header{}
		}
		f.trailer[name] = nil
	}
	delete(header, "Trailer")
	return f, nil
}

// declaredLength returns -1 if there is no Content-Length. Of several equal ones it keeps one.
func declaredLength(header Header) (int64, error) {
	given := header["Content-Length"]
	if len(given) == 0 {
		return -1, nil
	}
	text := trim(given[0])
	if slices.ContainsFunc(given, func(other string) bool { return trim(other) != text }) {
		return 0, fmt.Errorf("http: message cannot contain multiple Content-Length headers; got %q", given)
	} else if len(given) > 1 {
		header.Set("Content-Length", text)
	}
	length, err := strconv.ParseUint(text, 10, 63)
	if text == "" {
		return 0, complaint("invalid empty Content-Length", text)
	} else if err != nil {
		return 0, complaint("bad Content-Length", text)
	}
	return int64(length), nil
}
