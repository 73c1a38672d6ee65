package http

import (
	"strings"
	"time"
)

// validators tell one version of some content from another, for the conditions of RFC 9110, section 13.
type validators struct {
	tag      string
	modified time.Time
}

func (v validators) isDated() bool {
	return !v.modified.IsZero() && !v.modified.Equal(time.Unix(0, 0))
}

// judge returns the status that a request's conditions call for, which is 200 if they hold.
func (v validators) judge(r *Request) int {
	if tags := r.Header.Get("If-Match"); tags != "" {
		if !listsTag(tags, v.isStrongly) {
			return StatusPreconditionFailed
		}
	} else if changed, known := v.changedSince(r.Header.Get("If-Unmodified-Since")); known && changed {
		return StatusPreconditionFailed
	}
	tags := r.Header.Get("If-None-Match")
	cached := listsTag(tags, v.isWeakly)
	changed, known := v.changedSince(r.Header.Get("If-Modified-Since"))
	switch {
	case onlyReads(r) && (cached || tags == "" && known && !changed):
		return StatusNotModified
	case cached:
		return StatusPreconditionFailed
	}
	return StatusOK
}

func onlyReads(r *Request) bool { return r.Method == MethodGet || r.Method == MethodHead }

// allowsRanges reports whether the part that the client has is still of this version.
func (v validators) allowsRanges(r *Request) bool {
	condition := r.Header.Get("If-Range")
	if condition == "" || !onlyReads(r) {
		return true
	} else if tag, _ := cutTag(trim(condition)); tag != "" {
		return v.isStrongly(tag)
	}
	date, err := ParseTime(condition)
	return err == nil && !v.modified.IsZero() && date.Unix() == v.modified.Unix()
}

func (v validators) changedSince(text string) (changed, known bool) {
	date, err := ParseTime(text)
	return v.modified.Truncate(time.Second).After(date), err == nil && v.isDated()
}

func (v validators) isStrongly(tag string) bool { return tag == v.tag && tag[0] == '"' }

func (v validators) isWeakly(tag string) bool {
	return strings.TrimPrefix(tag, "W/") == strings.TrimPrefix(v.tag, "W/")
}

// listsTag reports whether a list has a star or a tag that matches, before anything invalid.
func listsTag(list string, matches func(tag string) bool) bool {
	for {
		list = strings.TrimLeft(list, ", \t\r\n")
		tag, rest := cutTag(list)
		if tag == "" {
			return strings.HasPrefix(list, "*")
		} else if matches(tag) {
			return true
		}
		list = rest
	}
}

// cutTag returns the entity tag with which a text starts, or "".
func cutTag(text string) (tag, rest string) {
	inside, opened := strings.CutPrefix(strings.TrimPrefix(text, "W/"), `"`)
	inside, rest, closed := strings.Cut(inside, `"`)
	if !opened || !closed || strings.ContainsFunc(inside, func(c rune) bool { return c == ' ' || isControl(c) }) {
		return "", ""
	}
	return text[:len(text)-len(rest)], rest
}
