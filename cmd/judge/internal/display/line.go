package display

import (
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/safetext"
)

// A Line is one line of Go that is being typed.
type Line struct {
	text    []rune
	cursor  int
	left    int    // the first character in view
	earlier string // what ↑ and ↓ put in place of the text
}

// NewLine returns a line that holds text, with the cursor at its end. The arrows ↑ and ↓ swap that for earlier.
func NewLine(text, earlier string) *Line {
	l := &Line{earlier: earlier}
	l.set(text)
	return l
}

func (l *Line) set(text string) {
	l.text = []rune(safetext.Line(text))
	l.cursor = len(l.text)
}

func (l *Line) String() string { return strings.TrimSpace(string(l.text)) }

// An Ending is what a key does to the typing of a Line.
type Ending int

// The endings.
const (
	Typing Ending = iota
	Entered
	Cancelled
)

// Press edits the line as a shell would. Enter after a comma only adds a space,
// so that a call which was shown on several lines can be pasted.
func (l *Line) Press(key rune) Ending {
	const backspace = 0x7f
	switch key {
	case '\r', '\n':
		if !strings.HasSuffix(l.String(), ",") {
			return Entered
		}
		l.insert(' ')
	case escape, ctrl & 'c':
		return Cancelled
	case ctrl & 'd':
		if len(l.text) == 0 {
			return Cancelled
		}
		l.cut(l.cursor, l.cursor+1)
	case Delete:
		l.cut(l.cursor, l.cursor+1)
	case backspace, ctrl & 'h':
		l.cut(l.cursor-1, l.cursor)
	case ctrl & 'u':
		l.cut(0, l.cursor)
	case ctrl & 'k':
		l.cut(l.cursor, len(l.text))
	case ctrl & 'w':
		before := strings.TrimRight(string(l.text[:l.cursor]), " ")
		l.cut(len([]rune(before[:strings.LastIndex(before, " ")+1])), l.cursor)
	default:
		l.move(key)
	}
	return Typing
}

func (l *Line) move(key rune) {
	switch key {
	case Left, ctrl & 'b':
		l.cursor = max(l.cursor-1, 0)
	case Right, ctrl & 'f':
		l.cursor = min(l.cursor+1, len(l.text))
	case Home, ctrl & 'a':
		l.cursor = 0
	case End, ctrl & 'e':
		l.cursor = len(l.text)
	case Up, Down:
		if present := l.String(); l.earlier != "" {
			l.set(l.earlier)
			l.earlier = present
		}
	default:
		if unicode.IsPrint(key) {
			l.insert(key)
		}
	}
}

func (l *Line) insert(c rune) {
	l.text = slices.Insert(l.text, l.cursor, c)
	l.cursor++
}

//go:noinline // for size
func (l *Line) cut(from, to int) {
	l.cursor = max(from, 0)
	l.text = slices.Delete(l.text, l.cursor, min(to, len(l.text)))
}

// View returns the part of the line around the cursor that fits in width columns, and the cursor's column in that.
func (l *Line) View(width int) (text string, cursor int) {
	const margin = 2 // for the … at each end
	l.left = max(min(l.left, l.cursor-margin), l.cursor-width, 0)
	for safetext.Width(string(l.text[l.left:l.cursor])) >= width-margin {
		l.left++
	}
	before := string(l.text[l.left:l.cursor])
	if l.left > 0 {
		before = "…" + before
	}
	return safetext.Truncate(before+string(l.text[l.cursor:min(len(l.text), l.cursor+2*width)]), width), safetext.Width(before)
}

// Edit draws a line that is being typed in place of the last one, on a terminal that can do that.
func (s *Stream) Edit(prompt string, line *Line) {
	text, cursor := line.View(s.Look().Width - len(prompt) - 1)
	s.Status(prompt + text + strings.Repeat("\b", safetext.Width(text)-cursor))
}
