package http

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// A pattern is a ServeMux's "[METHOD ][HOST]/[PATH]".
type pattern struct {
	text         string
	method, host string // "" for any
	segments     []segment
	names        []string // of its wildcards, in order
}

// A segment is the part of a pattern's path that follows one slash.
type segment struct {
	reach reach
	text  string // unescaped, or the name of a wildcard
}

// A reach is how much a segment matches. A lesser one takes precedence.
type reach int

const (
	literal    reach = iota
	anyOne           // {name}
	everything       // {name...}, or nothing after the last slash
)

// finalSlash is the segment after the slash that ends a request's path, and the literal that {$} stands for.
const finalSlash = "/"

// parsePattern gives errors that say where in text they are.
func parsePattern(text string) (*pattern, error) {
	p := &pattern{text: text}
	if offset, err := p.parse(); err != nil {
		return nil, fmt.Errorf("parsing %q: at offset %d: %w", text, offset, err)
	}
	return p, nil
}

func (p *pattern) parse() (offset int, _ error) {
	rest := p.text
	if space := strings.IndexAny(rest, " \t"); space >= 0 {
		p.method, rest, offset = rest[:space], strings.TrimLeft(rest[space:], " \t"), space+1
	}
	host, path, hasPath := strings.Cut(rest, "/")
	switch p.host = host; {
	case p.method != "" && !isToken(p.method):
		return 0, complaint("invalid method", p.method)
	case !hasPath:
		return offset, errors.New("host/path missing /")
	case strings.Contains(host, "{"):
		return offset + strings.Index(host, "{"), errors.New("host contains '{' (missing initial '/'?)")
	case p.method != "" && p.method != MethodConnect && cleanPath("/"+path) != "/"+path:
		return offset + len(host), errors.New("non-CONNECT pattern with unclean path can never match")
	}
	offset = len(p.text) - len(path)
	parts := strings.Split(path, "/")
	for i, part := range parts {
		s, err := p.parseSegment(part, i == len(parts)-1)
		if err != nil {
			return offset, err
		}
		if p.segments = append(p.segments, s); s.isNamed() {
			p.names = append(p.names, s.text)
		}
		offset += len(part) + 1
	}
	return 0, nil
}

func (p *pattern) parseSegment(text string, isLast bool) (s segment, _ error) {
	switch {
	case text == "" && isLast:
		return segment{reach: everything}, nil
	case !strings.Contains(text, "{"):
		return segment{literal, unescape(text)}, nil
	case text[0] != '{':
		return s, errors.New("bad wildcard segment (must start with '{')")
	case !strings.HasSuffix(text, "}"):
		return s, errors.New("bad wildcard segment (must end with '}')")
	case text == "{$}" && !isLast:
		return s, errors.New("{$} not at end")
	case text == "{$}":
		return segment{literal, finalSlash}, nil
	}
	name, dotted := strings.CutSuffix(text[1:len(text)-1], "...")
	switch {
	case dotted && !isLast:
		return s, errors.New("{...} wildcard not at end")
	case name == "":
		return s, errors.New("empty wildcard")
	case !isIdentifier(name):
		return s, complaint("bad wildcard name", name)
	case slices.Contains(p.names, name):
		return s, complaint("duplicate wildcard name", name)
	case dotted:
		return segment{everything, name}, nil
	}
	return segment{anyOne, name}, nil
}

func (s segment) isNamed() bool { return s.reach != literal && s.text != "" }

func isIdentifier(name string) bool {
	return strings.IndexFunc(name, unicode.IsDigit) != 0 &&
		!strings.ContainsFunc(name, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// unescape leaves a text as it is if its escapes are invalid.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// isSubtree reports whether p matches paths of any length.
func (p *pattern) isSubtree() bool { return p.segments[len(p.segments)-1].reach == everything }

// matchingReach is the reach with which a segment meets a request. As in Go, the empty one of "/a//b" takes any text.
func (s segment) matchingReach() reach {
	if s == (segment{}) {
		return anyOne
	}
	return s.reach
}

// match returns the values of the wildcards, if p matches an escaped path.
func (p *pattern) match(path string) (values []string, ok bool) {
	for _, s := range p.segments {
		if path == "" {
			return nil, false
		}
		if s.reach == everything {
			if s.isNamed() {
				values = append(values, unescape(path[1:]))
			}
			return values, true
		}
		var text string
		switch text, path = nextSegment(path); {
		case s.matchingReach() == anyOne && text != finalSlash:
			values = append(values, text)
		case s != segment{literal, text}:
			return nil, false
		}
	}
	return values, path == ""
}

func nextSegment(path string) (text, rest string) {
	if path == "/" {
		return finalSlash, ""
	}
	escaped, _, _ := strings.Cut(path[1:], "/")
	return unescape(escaped), path[1+len(escaped):]
}
