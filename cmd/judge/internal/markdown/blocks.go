package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/lazy"
)

var (
	heading   = lazy.Regexp(`^(#{1,6})(?:[ \t]+(.*?))??(?:[ \t]+#+)?[ \t]*$`)
	underline = lazy.Regexp(`^(?:=+|-+)[ \t]*$`)
	rule      = lazy.Regexp(`^(?:(?:\*[ \t]*){3,}|(?:-[ \t]*){3,}|(?:_[ \t]*){3,})$`)
	fence     = lazy.Regexp("^(?:(```+)[ \t]*([^` \t]*)[^`]*|(~~~+)[ \t]*([^ \t]*).*)$")
	bullet    = lazy.Regexp(`^(?:([-+*])|(\d{1,9})([.)]))(?:[ \t]|$)`)
)

// A parser reads blocks, a line at a time.
type parser struct {
	*Document
	open    []*Block // the root, its last block, and so on, while lines can be added to them
	matched int      // how many of those the current line belongs to
	// gap is the depth in open from which the previous line was blank, or 0 if it was not.
	gap int
}

func (p *parser) last() *Block { return p.open[len(p.open)-1] }

func (p *parser) read(l line) {
	depth := 1 // within all the quotes that the line belongs to
	for p.matched = 1; p.matched < len(p.open) && p.open[p.matched].continues(&l); p.matched++ {
		if p.open[p.matched].Kind == Quote {
			depth = p.matched + 1
		}
	}
	isBlank := l.content() == ""
	switch last := p.last(); {
	case p.matched == len(p.open) && (last.Kind == Fenced || last.Kind == Indented || last.Kind == HTML):
		isBlank = isBlank && last.Kind == Indented
		p.addVerbatim(l)
	case isBlank:
		p.close(p.matched)
	default:
		p.start(l)
	}
	if p.gap = 0; isBlank {
		p.gap = depth
	}
}

// continues reports whether l belongs to b, and if so drops b's part of it.
func (b *Block) continues(l *line) bool {
	isBlank := l.content() == ""
	switch b.Kind {
	case Quote:
		return l.cutQuote()
	case Paragraph:
		return !isBlank
	case HTML:
		return !isBlank || b.ends != nil
	case Item, Indented:
		if isBlank && b.Blocks == nil && b.Lines == nil || !isBlank && l.indent() < b.indent {
			return false
		}
		l.outdent(b.indent)
	}
	return b.Kind != Heading && b.Kind != Rule
}

// addVerbatim adds a line to the last block, which is code or HTML.
func (p *parser) addVerbatim(l line) {
	b := p.last()
	if b.Kind == Fenced {
		text := strings.Trim(l.text, blanks)
		if l.indent() < codeIndent && strings.HasPrefix(text, b.marker) && strings.Trim(text, b.marker) == "" {
			p.close(len(p.open) - 1)
			return
		}
		l.outdent(b.indent)
	}
	b.Lines = append(b.Lines, l.text)
	if slices.ContainsFunc(b.ends, func(end string) bool { return strings.Contains(strings.ToLower(l.text), end) }) {
		p.close(len(p.open) - 1)
	}
}

// start opens the blocks that begin on a line, or else adds the line to a paragraph.
func (p *parser) start(l line) {
	for l.content() != "" {
		if l.cutQuote() {
			p.add(&Block{Kind: Quote})
			continue
		}
		isIndented := l.indent() >= codeIndent
		if !isIndented && p.startLeaf(l) {
			return
		}
		if !isIndented && p.startItem(&l) {
			continue
		}
		switch last := p.last(); {
		case last.Kind == Paragraph: // even if the line lacks the markers of the blocks around it
			last.Lines = append(last.Lines, l.content())
		case isIndented:
			l.outdent(codeIndent)
			p.add(&Block{Kind: Indented, Lines: []string{l.text}, indent: codeIndent})
		default:
			p.add(&Block{Kind: Paragraph, Lines: []string{l.content()}})
		}
		return
	}
}

// startLeaf reports whether l begins a heading, a rule, fenced code or HTML.
func (p *parser) startLeaf(l line) bool {
	text := l.content()
	if above := p.open[p.matched-1]; above.Kind == Paragraph && underline().MatchString(text) {
		if above.Lines = p.define(above.Lines); above.Lines != nil {
			above.Kind, above.Level = Heading, 1+strings.IndexByte("=-", text[0])
			return true
		}
	}
	if m := heading().FindStringSubmatch(text); m != nil {
		p.add(&Block{Kind: Heading, Level: len(m[1]), Lines: m[2:]})
	} else if m := fence().FindStringSubmatch(text); m != nil {
		p.add(&Block{Kind: Fenced, Language: m[2] + m[4], marker: m[1] + m[3], indent: l.indent()})
	} else if ends, ok := startsHTML(text, p.last().Kind == Paragraph); ok {
		p.add(&Block{Kind: HTML, ends: ends})
		p.addVerbatim(l)
	} else if rule().MatchString(text) {
		p.add(&Block{Kind: Rule})
	} else {
		return false
	}
	return true
}

// startItem reports whether l begins an item of a list, and if so drops its marker.
func (p *parser) startItem(l *line) bool {
	m := bullet().FindStringSubmatch(l.content())
	if m == nil {
		return false
	}
	start, _ := strconv.Atoi(m[2])
	list, rest := &Block{Kind: List, Ordered: m[2] != "", Start: start, marker: m[1] + m[3]}, *l
	rest.cut(len(m[2] + list.marker))
	isEmpty, around := rest.content() == "", p.open[p.matched-1]
	if around.Kind == Paragraph && (isEmpty || list.Ordered && start != 1) {
		return false
	}
	if around.Kind != List || around.marker != list.marker {
		p.add(list)
	}
	spaces := rest.indent()
	if isEmpty || spaces > codeIndent {
		spaces = 1
	}
	p.add(&Block{Kind: Item, indent: rest.column + spaces - l.column})
	rest.outdent(spaces)
	*l = rest
	return true
}

// add opens b, in the innermost block that has the current line and can hold b.
func (p *parser) add(b *Block) {
	p.close(p.matched)
	for p.last().Kind == Paragraph || p.last().Kind == List && b.Kind != Item {
		p.close(len(p.open) - 1)
	}
	parent, depth := p.last(), len(p.open)-1
	if p.gap > 0 && depth >= p.gap && parent.Blocks != nil {
		if parent.Kind == Item {
			depth--
		}
		p.open[depth].Loose = true
	}
	parent.Blocks = append(parent.Blocks, b)
	p.open = append(p.open, b)
	p.matched = len(p.open)
}

// close finishes all but the first n open blocks.
func (p *parser) close(n int) {
	if n == len(p.open) {
		return
	}
	switch b := p.last(); b.Kind {
	case Paragraph:
		b.Lines = p.define(b.Lines)
	case Indented:
		for strings.Trim(b.Lines[len(b.Lines)-1], blanks) == "" {
			b.Lines = b.Lines[:len(b.Lines)-1]
		}
	}
	p.open, p.matched = p.open[:n], min(p.matched, n)
}
