// Package safetext makes untrusted text safe to show, and fits text to a width.
package safetext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean returns text with everything that could control a terminal, reorder a
// line or break a document written as a Go escape, such as \x1b or \u202e.
// It keeps newlines and tabs. The result is valid UTF-8, and valid in XML.
func Clean(text string) string {
	var clean strings.Builder
	clean.Grow(len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\r':
			clean.WriteString(`\r`)
		case size == 1 && (r == utf8.RuneError || unseen(r)):
			fmt.Fprintf(&clean, `\x%02x`, text[0])
		case unseen(r):
			fmt.Fprintf(&clean, `\u%04x`, r)
		default:
			clean.WriteString(text[:size])
		}
		text = text[size:]
	}
	return clean.String()
}

// Line is Clean for text that must stay on one line, such as a file's name.
func Line(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Clean(text), "\n", `\n`), "\t", `\t`)
}

func unseen(r rune) bool {
	switch r {
	case '\n', '\t':
		return false
	case '\u200b', '\u2028', '\u2029', '\ufeff', '\ufffe', '\uffff':
		return true
	}
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}
