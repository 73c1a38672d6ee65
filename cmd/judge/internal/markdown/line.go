package markdown

import "strings"

const (
	blanks     = " \t"
	tabWidth   = 4
	codeIndent = 4
)

// A line is what is left of a line after the markers that have been read.
type line struct {
	text   string
	column int
}

// content returns the text after the indentation.
func (l *line) content() string { return strings.TrimLeft(l.text, blanks) }

// indent returns the width of the indentation.
func (l *line) indent() int {
	column := l.column
	for _, c := range l.text[:len(l.text)-len(l.content())] {
		column = after(column, c)
	}
	return column - l.column
}

// outdent drops at most n columns of indentation. What is left of a tab becomes spaces.
func (l *line) outdent(n int) {
	for end := l.column + n; l.column < end && l.content() != l.text; {
		next := after(l.column, rune(l.text[0]))
		l.text, l.column = strings.Repeat(" ", max(0, next-end))+l.text[1:], min(next, end)
	}
}

// cut drops the indentation and a marker of n bytes.
func (l *line) cut(n int) { l.text, l.column = l.content()[n:], l.column+l.indent()+n }

// cutQuote drops the marker of a quote, if the line starts with one.
func (l *line) cutQuote() bool {
	if l.indent() >= codeIndent || !strings.HasPrefix(l.content(), ">") {
		return false
	}
	l.cut(1)
	l.outdent(1)
	return true
}

// after returns the column that follows c.
func after(column int, c rune) int {
	if c == '\t' {
		return column + tabWidth - column%tabWidth
	}
	return column + 1
}
