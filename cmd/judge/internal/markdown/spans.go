package markdown

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/internal/lazy"
)

// A Style is a kind of Span.
type Style int

// The styles of spans.
const (
	Plain    Style = iota // text, or a tag of HTML
	Break                 // of a line
	Code                  // between backticks
	Emphasis              // of what is inside
	Link                  // or an image, whose Text is its destination
)

// A Span is a part of a paragraph or a heading.
type Span struct {
	Style  Style
	Text   string
	Inside []Span

	run           int  // the length at first, if the text is a run of * or _
	opens, closes bool // what that run can do to emphasis
}

var (
	entity   = lazy.Regexp(`(?i)^&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z\d]+);`)
	autolink = lazy.Regexp("(?i)^<([a-z][a-z\\d+.-]{1,31}:[^\\s<>]*|[\\w.!#$%&'*+/=?^`{|}~-]+@[a-z\\d][a-z\\d.-]*)>")
)

// longestTag keeps the search for the ends of unclosed comments from taking quadratic time.
const longestTag = 1000

// Spans reads the lines of a paragraph or a heading.
func (d *Document) Spans(lines ...string) []Span {
	r := spanReader{Document: d, text: strings.Trim(strings.Join(lines, "\n"), blanks)}
	for r.at < len(r.text) {
		span, size := r.next(r.text[r.at:])
		r.spans, r.at = append(r.spans, span), r.at+size
	}
	return emphasise(r.spans)
}

type spanReader struct {
	*Document
	text     string
	at       int
	spans    []Span
	brackets []bracket // those that are open
	lastLink int       // where the latest link began, for no link holds another
}

// A bracket may begin a link or an image.
type bracket struct {
	span, at int // its index in spans, and where the text after it is
	isImage  bool
}

// next returns the span with which rest starts, and its size.
func (r *spanReader) next(rest string) (Span, int) {
	size := 1
	switch rest[0] {
	case '\\':
		if isEscape(rest) {
			return Span{Text: rest[1:2]}, 2
		} else if strings.HasPrefix(rest, "\\\n") {
			return Span{Style: Break}, 2
		}
	case ' ', '\t', '\n':
		size = len(rest) - len(strings.TrimLeft(rest, blanks))
		if strings.HasPrefix(rest[size:], "\n") {
			if strings.HasSuffix(rest[:size], "  ") {
				return Span{Style: Break}, size + 1
			}
			return Span{Text: " "}, size + 1
		}
	case '`':
		return codeSpan(rest)
	case '*', '_':
		return delimiters(r.text[:r.at], rest), runOf(rest)
	case '&':
		// UnescapeString also takes the start of a name for a name, and leaves the rest.
		name := entity().FindString(rest)
		if text := html.UnescapeString(name); name != "" && utf8.RuneCountInString(text) <= 2 {
			return Span{Text: text}, len(name)
		}
	case '<':
		if m := autolink().FindStringSubmatch(rest); m != nil {
			return Span{Text: m[1]}, len(m[0])
		} else if text := inlineHTML().FindString(rest[:min(len(rest), longestTag)]); text != "" {
			return Span{Text: text}, len(text)
		}
	case '!', '[':
		if strings.HasPrefix(rest, "![") {
			size++
		}
		if rest[size-1] == '[' {
			r.brackets = append(r.brackets, bracket{span: len(r.spans), at: r.at + size, isImage: size > 1})
		}
	case ']':
		return r.closeBracket(rest)
	default:
		if size = strings.IndexAny(rest, "\\ \t\n`*_&<![]"); size < 0 {
			size = len(rest)
		}
	}
	return Span{Text: rest[:size]}, size
}

// closeBracket makes a link of the spans since the last open bracket, if they are one.
func (r *spanReader) closeBracket(rest string) (Span, int) {
	if last := len(r.brackets) - 1; last >= 0 {
		open := r.brackets[last]
		r.brackets = r.brackets[:last]
		if to, after, ok := r.target(r.text[open.at:r.at], rest[1:]); ok && (open.isImage || open.at > r.lastLink) {
			if !open.isImage {
				r.lastLink = open.at
			}
			link := Span{Style: Link, Text: to, Inside: emphasise(r.spans[open.span+1:])}
			r.spans = r.spans[:open.span]
			return link, len(rest) - len(after)
		}
	}
	return Span{Text: "]"}, 1
}

// codeSpan reads the code with which text starts, or its backticks if nothing closes them.
func codeSpan(text string) (Span, int) {
	ticks := runOf(text)
	for at := ticks; at < len(text); at += runOf(text[at:]) {
		if text[at] == '`' && runOf(text[at:]) == ticks {
			code := strings.ReplaceAll(text[ticks:at], "\n", " ")
			if code[0] == ' ' && code[len(code)-1] == ' ' && strings.Trim(code, " ") != "" {
				code = code[1 : len(code)-1]
			}
			return Span{Style: Code, Text: code}, at + ticks
		}
	}
	return Span{Text: text[:ticks]}, ticks
}

// delimiters reads the run of * or _ with which rest starts. Its neighbours decide what it can do.
func delimiters(before, rest string) Span {
	run := runOf(rest)
	left, right := ' ', ' '
	if before != "" {
		left, _ = utf8.DecodeLastRuneInString(before)
	}
	if run < len(rest) {
		right, _ = utf8.DecodeRuneInString(rest[run:])
	}
	opens, closes := faces(right, left), faces(left, right)
	if rest[0] == '_' && opens && closes { // which is plain inside a word
		opens, closes = isPunctuation(left), isPunctuation(right)
	}
	return Span{Text: rest[:run], run: run, opens: opens, closes: closes}
}

// faces reports whether a run between two characters can have emphasised text on the side of the first.
func faces(inner, outer rune) bool {
	return !unicode.IsSpace(inner) && (!isPunctuation(inner) || unicode.IsSpace(outer) || isPunctuation(outer))
}

// emphasise pairs the runs among spans, and returns a new slice.
func emphasise(spans []Span) (done []Span) {
	var openers []int // indexes of done
	for _, s := range spans {
		for i := len(openers) - 1; i >= 0 && s.closes && s.Text != ""; i-- {
			at := openers[i]
			opener := &done[at]
			isAmbiguous := (opener.closes || s.opens) && (opener.run+s.run)%3 == 0 && s.run%3 != 0
			if opener.Text[0] != s.Text[0] || isAmbiguous {
				continue
			}
			n := min(2, len(opener.Text), len(s.Text))
			if opener.Text, s.Text = opener.Text[n:], s.Text[n:]; opener.Text != "" {
				i++ // to try what is left of it
			}
			openers = openers[:i]
			done = append(done[:at+1], Span{Style: Emphasis, Inside: slices.Clone(done[at+1:])})
		}
		if s.opens && s.Text != "" {
			openers = append(openers, len(done))
		}
		done = append(done, s)
	}
	return done
}

// runOf counts how often text repeats its first byte.
func runOf(text string) (n int) {
	for n < len(text) && text[n] == text[0] {
		n++
	}
	return n
}

func isPunctuation(c rune) bool { return unicode.IsPunct(c) || unicode.IsSymbol(c) }

// isEscape reports whether text starts with a backslash that makes the next character plain.
func isEscape(text string) bool {
	return len(text) > 1 && text[0] == '\\' && text[1] < utf8.RuneSelf && isPunctuation(rune(text[1]))
}
