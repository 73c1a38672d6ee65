package markdown

import (
	"strings"

	"github.com/judge/judge/internal/lazy"
)

const (
	label = `\[((?:[^][\\]|\\.)*)\]`
	title = `(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\((?:[^()\\]|\\.)*\))`
)

var (
	reference     = lazy.Regexp(`(?s)^` + label)
	definition    = lazy.Regexp(`(?s)^` + label + `:\s*`)
	definitionEnd = lazy.Regexp(`(?s)^(?:\s+` + title + `)?[ \t]*(?:\n|$)`)
	linkEnd       = lazy.Regexp(`(?s)^(?:\s+` + title + `)?\s*\)`)
	angled        = lazy.Regexp(`^<((?:[^<>\\\n]|\\.)*)>`)
)

// define notes the definitions of labels with which a paragraph starts, and returns the lines after them.
func (d *Document) define(lines []string) []string {
	for text := strings.Join(lines, "\n"); text != ""; {
		m := definition().FindStringSubmatch(text)
		if m == nil || key(m[1]) == "" {
			return strings.Split(text, "\n")
		}
		to, size := destination(text[len(m[0]):])
		rest := text[len(m[0])+size:]
		end := definitionEnd().FindStringIndex(rest)
		if size == 0 || end == nil {
			return strings.Split(text, "\n")
		}
		if _, defined := d.links[key(m[1])]; !defined {
			d.links[key(m[1])] = to
		}
		text = rest[end[1]:]
	}
	return nil
}

// key is the same for labels that differ only in case and spacing.
func key(label string) string { return strings.ToLower(strings.Join(strings.Fields(label), " ")) }

// target reads what follows [words], and returns where that leads and the text after the link.
func (d *Document) target(words, text string) (to, rest string, ok bool) {
	if inside, isInline := strings.CutPrefix(text, "("); isInline {
		inside = strings.TrimLeft(inside, blanks+"\n")
		to, size := destination(inside)
		if end := linkEnd().FindString(inside[size:]); end != "" {
			return to, inside[size+len(end):], true
		}
	}
	if m := reference().FindStringSubmatch(text); m != nil {
		if text = text[len(m[0]):]; m[1] != "" {
			words = m[1]
		}
	}
	to, ok = d.links[key(words)]
	return to, text, ok
}

// destination reads the address with which text starts. Its size is 0 if there is none.
func destination(text string) (to string, size int) {
	if m := angled().FindStringSubmatch(text); m != nil {
		return m[1], len(m[0])
	}
	depth := 0 // of parentheses
	for ; size < len(text) && text[size] > ' ' && (text[size] != ')' || depth > 0); size++ {
		switch {
		case isEscape(text[size:]):
			size++
		case text[size] == '(':
			depth++
		case text[size] == ')':
			depth--
		}
	}
	if depth > 0 || strings.HasPrefix(text, "<") {
		return "", 0
	}
	return text[:size], size
}
