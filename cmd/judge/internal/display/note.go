package display

import (
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// note shows a note. The Go that ends one of the kind "review" is broken only where it can still be pasted.
func note(look text.Look, n judge.Note) string {
	words, code, hasCode := strings.Cut(n.Text, "\n\n")
	if n.Kind != "review" || !hasCode {
		return text.Note(n, look)
	}
	n.Text = words
	out := text.Note(n, look) + "\n"
	for line := range strings.SplitSeq(safetext.WrapGo(safetext.Clean(code), look.Width, strings.Repeat(margin, 4)), "\n") {
		out += "\n" + look.Code(line)
	}
	return out
}
