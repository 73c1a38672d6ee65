package text

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// sourceLine shows the student's line, with a caret under the column if there is one.
func sourceLine(failure judge.Failure, look Look) string {
	code := strings.TrimLeft(failure.Source, " \t")
	if code == "" {
		return ""
	}
	gutter := fmt.Sprintf("%4d | ", failure.Line)
	room := look.Width - len(gutter)
	if failure.Column == 0 {
		return look.Faint(gutter) + safetext.Truncate(shown(code), room)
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
	if safetext.Width(line) > width && safetext.Width(before) > width*2/3 {
		start := runeStart(before, max(0, at-width*2))
		for safetext.Width(before[start:]) > width/2 {
			_, size := utf8.DecodeRuneInString(before[start:])
			start += size
		}
		before = "…" + before[start:]
	}
	return safetext.Truncate(before+line[at:], width), safetext.Width(before)
}

// runeStart moves at back to the start of the character that it lies in.
func runeStart(text string, at int) int {
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}
