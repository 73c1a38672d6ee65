package safetext

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Width returns the columns that one line takes in a terminal. The sequences
// that colour text take none.
func Width(line string) int {
	if isSimple(line) {
		return len(line)
	}
	width := 0
	for line != "" {
		text, rest, _ := strings.Cut(line, "\x1b[")
		width += uniseg.StringWidth(text)
		_, line, _ = strings.Cut(rest, "m")
	}
	return width
}

// isSimple reports whether each byte of line takes one column, as in most lines.
func isSimple(line string) bool {
	for i := range len(line) {
		if line[i] < ' ' || line[i] > '~' {
			return false
		}
	}
	return true
}

// Pad adds spaces to the end of line until it takes width columns.
func Pad(line string, width int) string {
	return line + strings.Repeat(" ", max(0, width-Width(line)))
}

// Truncate cuts an uncoloured line to width columns, and marks the cut with "…".
func Truncate(line string, width int) string {
	if len(line) <= width && isSimple(line) {
		return line
	}
	used, fits := 0, 0
	for rest, state := line, -1; rest != ""; {
		var columns int
		_, rest, columns, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if used += columns; used > width {
			return line[:fits] + "…"
		}
		if used < width {
			fits = len(line) - len(rest)
		}
	}
	return line
}

// Wrap breaks each line of text between words, so that it fits in width columns.
// A line's continuations are indented as it is, and a long word stays whole.
func Wrap(text string, width int) string {
	var wrapped []string
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimLeft(line, " ")
		margin := line[:len(line)-len(words)]
		current := margin
		for word := range strings.SplitSeq(words, " ") {
			switch {
			case current == margin:
				current += word
			case Width(current)+1+Width(word) > width:
				wrapped = append(wrapped, strings.TrimRight(current, " "))
				current = margin + word
			default:
				current += " " + word
			}
		}
		wrapped = append(wrapped, current)
	}
	return strings.Join(wrapped, "\n")
}

// Indent puts margin before each line of text that is not empty.
func Indent(text, margin string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			indented.WriteString(margin)
		}
		indented.WriteString(line)
	}
	return indented.String()
}

// Untab writes each tab as four spaces, so that text has a known width.
func Untab(text string) string { return strings.ReplaceAll(text, "\t", "    ") }
