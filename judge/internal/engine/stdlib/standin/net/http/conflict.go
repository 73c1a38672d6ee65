package http

import (
	"cmp"
	"fmt"
	"strings"
)

// A relation says how the requests that one pattern matches compare with those of another.
// The relations of the parts of two patterns combine by "or".
type relation uint8

const (
	same     relation = 0
	wider    relation = 1 // the first matches some that the second does not
	narrower relation = 2 // the reverse
	crossing          = wider | narrower
	apart             = 4 | crossing // no request matches both
)

func relateMethods(a, b string) relation {
	switch {
	case a == b:
		return same
	case a == "", a == MethodGet && b == MethodHead:
		return wider
	case b == "", b == MethodGet && a == MethodHead:
		return narrower
	}
	return apart
}

func relatePaths(a, b []segment) (r relation) {
	for i := range min(len(a), len(b)) {
		r |= relateSegments(a[i], b[i])
		if r == apart || a[i].reach == everything || b[i].reach == everything {
			return r
		}
	}
	if len(a) != len(b) {
		return apart
	}
	return r
}

func relateSegments(a, b segment) relation {
	end := segment{literal, finalSlash}
	switch {
	case a.reach == literal && b.reach == literal && a != b, a == end && b.reach == anyOne, b == end && a.reach == anyOne:
		return apart
	case a.reach > b.reach:
		return wider
	case a.reach < b.reach:
		return narrower
	}
	return same
}

// conflict explains why neither of two patterns takes precedence. It returns "" if one does, or if they never meet.
func conflict(a, b *pattern) string {
	if a.host != b.host {
		return ""
	}
	methods, paths := relateMethods(a.method, b.method), relatePaths(a.segments, b.segments)
	switch both := methods | paths; {
	case both == same:
		return a.text + " matches the same requests as " + b.text
	case both != crossing:
		return ""
	case paths == narrower:
		return a.text + " matches more methods than " + b.text + ", but has a more specific path pattern"
	case paths == wider:
		return a.text + " matches fewer methods than " + b.text + ", but has a more general path pattern"
	}
	const only = "\n%s matches %q, but %s doesn't."
	return fmt.Sprintf("%s and %s both match some paths, like %q.\nBut neither is more specific than the other."+only+only,
		a.text, b.text, pathOfBoth(a.segments, b.segments),
		a.text, pathOfFirst(a.segments, b.segments), b.text,
		b.text, pathOfFirst(b.segments, a.segments), a.text)
}

// pathOfBoth returns a path that two crossing patterns match.
func pathOfBoth(a, b []segment) string {
	switch {
	case len(a) == 0 || len(b) == 0:
		return example(a...) + example(b...)
	case a[0].reach == literal:
		return example(a[0]) + pathOfBoth(a[1:], b[1:])
	}
	return example(b[0]) + pathOfBoth(a[1:], b[1:])
}

// pathOfFirst returns one that only the first of them matches.
func pathOfFirst(a, b []segment) string {
	switch {
	case len(a) == 0 || len(b) == 0:
		return example(a...) + example(b...)
	case a[0].reach == everything && b[0].text == finalSlash:
		return "/" + cmp.Or(a[0].text, "x")
	case a[0].reach == everything:
		return "/"
	case a[0].reach == anyOne && b[0] == segment{literal, a[0].text}:
		return example(a[0]) + "x" + pathOfFirst(a[1:], b[1:])
	}
	return example(a[0]) + pathOfFirst(a[1:], b[1:])
}

// example returns a path that matches some segments, with each wildcard's name as its value.
func example(segments ...segment) string {
	var path strings.Builder
	for _, s := range segments {
		if path.WriteByte('/'); s.reach != everything && s.text != finalSlash {
			path.WriteString(s.text)
		}
	}
	return path.String()
}
