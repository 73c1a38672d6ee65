package safetext

import (
	"strings"
	"unicode/utf8"
)

// WrapGo breaks long lines of Go after commas, so that they can still be pasted.
// It breaks between the outermost elements that it can.
func WrapGo(code string, width int, indent string) string {
	var wrapped []string
	for line := range strings.SplitSeq(code, "\n") {
		prefix, start := "", 0
		for breaks := commas(line); ; prefix = indent {
			end, rest := nextBreak(line, start, breaks, width-len(prefix))
			wrapped = append(wrapped, prefix+line[start:end])
			if end == len(line) {
				break
			}
			start, breaks = end+1, rest
		}
	}
	return strings.Join(wrapped, "\n")
}

// A comma is a place where a line of Go may end.
type comma struct{ end, depth int }

// nextBreak returns where the row that begins at start should end, and the commas after that.
func nextBreak(line string, start int, breaks []comma, width int) (int, []comma) {
	if rest := line[start:]; len(breaks) == 0 || len(rest) <= width*utf8.UTFMax && Width(rest) <= width {
		return len(line), nil
	}
	best := 0
	for i, candidate := range breaks {
		if Width(line[start:candidate.end]) > width {
			break
		}
		if candidate.depth <= breaks[best].depth || breaks[best].end-start < width/3 {
			best = i
		}
	}
	return breaks[best].end, breaks[best+1:]
}

// commas finds each ", " that is outside quotes.
func commas(line string) []comma {
	var found []comma
	depth, quote := 0, byte(0)
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '{' || c == '(':
			depth++
		case c == '}' || c == ')':
			depth--
		case strings.HasPrefix(line[i:], ", "):
			found = append(found, comma{end: i + 1, depth: depth})
		}
	}
	return found
}
