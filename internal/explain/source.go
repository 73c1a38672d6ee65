package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/internal/plaintext"
	"github.com/judge/judge/internal/style"
	"github.com/judge/judge/judge"
)

// sourceLine shows the student's line, with a caret under the column if there is one.
func sourceLine(failure judge.Failure, look style.Look) string {
	code := strings.TrimLeft(failure.Source, " \t")
	if code == "" {
		return ""
	}
	gutter := fmt.Sprintf("%4d | ", failure.Line)
	room := look.Width - len(gutter)
	if failure.Column == 0 {
		return look.Faint(gutter) + plaintext.Truncate(shown(code), room)
	}
	// A column counts bytes from 1, and from before the indent.
	at := failure.Column - 1 - (len(failure.Source) - len(code))
	at = runeStart(code, min(max(at, 0), len(code)))
	text, caret := window(shown(code), len(shown(code[:at])), room)
	return look.Faint(gutter) + text + "\n" +
		look.Faint(fmt.Sprintf("%*s", len(gutter), "| ")) + strings.Repeat(" ", caret) + look.Bad("^")
}

// window cuts line down to width columns around the byte at, and returns the
// column at which that byte is then shown.
func window(line string, at, width int) (string, int) {
	before := line[:at]
	if plaintext.Width(line) > width && plaintext.Width(before) > width*2/3 {
		start := runeStart(before, max(0, at-width*2))
		for plaintext.Width(before[start:]) > width/2 {
			_, size := utf8.DecodeRuneInString(before[start:])
			start += size
		}
		before = "…" + before[start:]
	}
	return plaintext.Truncate(before+line[at:], width), plaintext.Width(before)
}

// runeStart moves at back to the start of the character that it lies in.
func runeStart(text string, at int) int {
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// wrapGo breaks long lines of Go after commas, so that they can still be pasted.
// It breaks between the outermost elements that it can.
func wrapGo(code string, width int, indent string) string {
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
	if rest := line[start:]; len(breaks) == 0 || len(rest) <= width*utf8.UTFMax && plaintext.Width(rest) <= width {
		return len(line), nil
	}
	best := 0
	for i, candidate := range breaks {
		if plaintext.Width(line[start:candidate.end]) > width {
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
