package http

import (
	"fmt"
	"iter"
	"net/textproto"
	"strings"
	"time"
	"unicode/utf8"
)

// TimeFormat is the layout of a date in a header, which must be in UTC.
const TimeFormat = "Mon, 02 Jan 2006 15:04:05 GMT"

// ParseTime accepts the three forms of a date in RFC 9110, section 5.6.7.
func ParseTime(text string) (time.Time, error) {
	return parseTimeAs(text, TimeFormat, time.RFC850, time.ANSIC)
}

func parseTimeAs(text string, layouts ...string) (t time.Time, err error) {
	for _, layout := range layouts {
		if t, err = time.Parse(layout, text); err == nil {
			break
		}
	}
	return t, err
}

// ParseHTTPVersion reads a text such as "HTTP/1.1".
func ParseHTTPVersion(text string) (major, minor int, ok bool) {
	n, named := strings.CutPrefix(text, "HTTP/")
	if !named || len(n) != 3 || !isDigit(rune(n[0])) || n[1] != '.' || !isDigit(rune(n[2])) {
		return 0, 0, false
	}
	return int(n[0] - '0'), int(n[2] - '0'), true
}

type version struct{ major, minor int }

func (v version) atLeast(major, minor int) bool {
	return v.major > major || v.major == major && v.minor >= minor
}

func isDigit(c rune) bool   { return '0' <= c && c <= '9' }
func isLetter(c rune) bool  { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isControl(c rune) bool { return c < ' ' || c == 0x7f }
func isForeign(c rune) bool { return c >= utf8.RuneSelf }

// isMadeOf reports whether s has only ASCII letters, digits and the given marks.
//
//go:noinline // for size
func isMadeOf(s, marks string) bool {
	return !strings.ContainsFunc(s, func(c rune) bool { return !isLetter(c) && !isDigit(c) && !strings.ContainsRune(marks, c) })
}

// isToken reports whether s can name a method, a field or a cookie.
//
//go:noinline // for size
func isToken(s string) bool { return s != "" && isMadeOf(s, "!#$%&'*+-.^_`|~") }

// lower changes only ASCII letters, so that no other letter can spell a keyword.
func lower(s string) string {
	if strings.ContainsFunc(s, isForeign) {
		return s
	}
	return strings.ToLower(s)
}

//go:noinline // for size
func trim(s string) string { return textproto.TrimString(s) }

// items yields the trimmed parts of some lists, but for those that are empty.
func items(separator string, lists ...string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for item := range strings.SplitSeq(strings.Join(lists, separator), separator) {
			if item = trim(item); item != "" && !yield(item) {
				return
			}
		}
	}
}

// complaint returns an error that quotes the text at fault.
func complaint(what, text string) error { return fmt.Errorf("%s %q", what, text) }
