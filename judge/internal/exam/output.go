package exam

import (
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/value"
)

// tidyOutput drops what cannot be seen: carriage returns and spaces at the ends
// of lines, and empty lines at the end.
func tidyOutput(text string) string {
	var tidy strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		tidy.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return tidy.String()
}

// sameOutput compares printed text. Where that is the whole answer, unordered
// frees the order of its lines. With a tolerance, its numbers need only be near.
func (e *Exam) sameOutput(c value.Comparer, want, got string) bool {
	c.Unordered = c.Unordered && len(e.parts) == 1
	return want == got || (c.Unordered || c.Tolerance > 0) && c.Equal(words(want, c.Tolerance > 0), words(got, c.Tolerance > 0))
}

// words returns text as a list of lines, each a list of words.
func words(text string, numbers bool) value.Value {
	lines := value.Value{Kind: value.List}
	for line := range strings.SplitSeq(text, "\n") {
		items := value.Value{Kind: value.List}
		for word := range strings.SplitSeq(line, " ") {
			item := value.Text(word)
			if f, err := strconv.ParseFloat(word, 64); numbers && err == nil {
				item = value.Value{Kind: value.Float, Float: f}
			}
			items.Items = append(items.Items, item)
		}
		lines.Items = append(lines.Items, items)
	}
	return lines
}
