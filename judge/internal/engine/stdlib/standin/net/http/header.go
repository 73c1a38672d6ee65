package http

import (
	"io"
	"maps"
	"net/textproto"
	"slices"
	"strings"
)

// TrailerPrefix marks a key in a handler's header as a field to send after the body.
const TrailerPrefix = "Trailer:"

// A Header holds the values of each field, by its canonical name.
type Header map[string][]string

// CanonicalHeaderKey spells a field's name as in "Content-Type".
func CanonicalHeaderKey(name string) string { return textproto.CanonicalMIMEHeaderKey(name) }

// Add gives a field one more value.
func (h Header) Add(key, value string) { textproto.MIMEHeader(h).Add(key, value) }

// Set replaces a field's values.
//
//go:noinline // for size
func (h Header) Set(key, value string) { textproto.MIMEHeader(h).Set(key, value) }

// Get returns a field's first value, or "".
func (h Header) Get(key string) string { return textproto.MIMEHeader(h).Get(key) }

// Values returns a field's values, and not a copy.
func (h Header) Values(key string) []string { return textproto.MIMEHeader(h).Values(key) }

// Del removes a field.
func (h Header) Del(key string) { textproto.MIMEHeader(h).Del(key) }

// has is true even of a field with no values, which is how a handler turns off a default.
func (h Header) has(key string) bool {
	_, found := h[key]
	return found
}

// Clone returns a copy that shares nothing. What is nil stays nil.
func (h Header) Clone() Header {
	clone := maps.Clone(h)
	for key, values := range clone {
		clone[key] = slices.Clip(slices.Clone(values))
	}
	return clone
}

// Write writes a line for each value, in the order of the keys.
func (h Header) Write(w io.Writer) error { return h.WriteSubset(w, nil) }

// WriteSubset is Write without some keys.
func (h Header) WriteSubset(w io.Writer, exclude map[string]bool) error {
	lines := h.lines(func(key string) bool { return exclude[key] })
	if lines == "" {
		return nil
	}
	_, err := io.WriteString(w, lines)
	return err
}

func (h Header) lines(exclude func(key string) bool) string {
	var lines strings.Builder
	for _, key := range slices.Sorted(maps.Keys(h)) {
		if isToken(key) && !exclude(key) {
			for _, value := range h[key] {
				lines.WriteString(key + ": " + oneLine(value) + "\r\n")
			}
		}
	}
	return lines.String()
}

// oneLine keeps a value from starting another field.
func oneLine(value string) string {
	return trim(strings.ReplaceAll(strings.ReplaceAll(value, "\r", " "), "\n", " "))
}
