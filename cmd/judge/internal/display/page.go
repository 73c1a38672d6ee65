package display

import (
	"fmt"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/report/text"
)

// minPageRows keeps a page usable in a very short terminal.
const minPageRows = 5

// A Page is text that may be taller than the terminal, and how far it is scrolled.
type Page struct {
	lines     []string
	top, room int
	focus     int // a line that the first view should hold
}

// NewPage returns a page that shows the start of text.
func NewPage(text string) *Page {
	return &Page{lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n")}
}

// Reveal has the page open at the last line that holds text, if the start would not show it.
func (p *Page) Reveal(text string) *Page {
	for i, line := range p.lines {
		if strings.Contains(line, text) {
			p.focus = i
		}
	}
	return p
}

// Scroll moves the page for a key, and reports whether the key was one that does.
func (p *Page) Scroll(key rune) bool {
	switch key {
	case Up:
		p.top--
	case Down:
		p.top++
	case PageUp:
		p.top -= p.room
	case PageDown:
		p.top += p.room
	case ' ':
		if p.top += p.room; p.top >= len(p.lines) {
			p.top = 0
		}
	default:
		return false
	}
	return true
}

// View returns what fits in rows lines, of which the last says if there is more.
// With no limit, rows is math.MaxInt.
func (p *Page) View(look text.Look, rows int) string {
	p.room = min(max(rows-1, minPageRows), len(p.lines))
	p.top, p.focus = p.top+max(0, p.focus-p.room/2), 0
	p.top = max(0, min(p.top, len(p.lines)-p.room))
	more := ""
	if below := len(p.lines) - p.top - p.room; below > 0 {
		more = fmt.Sprintf("-- %s: press Space or ↓ --", english.Count(below, "more line"))
	} else if p.top > 0 {
		more = fmt.Sprintf("-- %s above: press Space or ↑ --", english.Count(p.top, "line"))
	}
	return strings.Join(p.lines[p.top:p.top+p.room], "\n") + "\n" + look.Advice(more) + "\n"
}
