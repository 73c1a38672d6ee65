package slip

import (
	"errors"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// readable returns the text with a stand-in for each line that cannot be parsed, so that
// the rest can be given types. It also returns the errors on those lines.
func (s *study) readable() (text string, unreadable []protocol.Diagnostic) {
	const mostLines = 30
	all := strings.Split(s.text, "\n")
	for range mostLines {
		text = strings.Join(all, "\n")
		d, found := firstSyntaxError(s.name, text)
		if !found {
			return text, unreadable
		}
		if n := len(unreadable); n > 0 && d.Line <= unreadable[n-1].Line {
			break
		}
		unreadable = append(unreadable, d)
		all[d.Line-1] = s.standIn(s.words.onLine(d.Line))
	}
	// Only the text before the first error is left.
	start, depth := s.lineStart(unreadable[0].Line), 0
	for _, w := range s.words.before(start) {
		depth += w.nesting()
	}
	return s.text[:start] + " \n" + strings.Repeat("}", max(depth, 0)), unreadable
}

func firstSyntaxError(name, text string) (_ protocol.Diagnostic, found bool) {
	_, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	list, found := errors.AsType[scanner.ErrorList](err)
	if !found {
		return protocol.Diagnostic{}, false
	}
	first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
	before := text[:min(first.Pos.Offset, len(strings.TrimSuffix(text, "\n")))] // a //line directive cannot change this
	return protocol.Diagnostic{
		File: name, Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n"), Message: syntaxError + first.Msg,
	}, true
}

// standIn keeps a line's braces, and the variable of a Python loop.
func (s *study) standIn(line words) string {
	text, depth := "", 0
	for _, w := range line {
		switch {
		case w.text == "{":
			depth++
		case w.text == "}" && depth == 0:
			text += "};"
		case w.text == "}":
			depth--
		}
	}
	if depth > 0 && line[0].is("func def function class") {
		text += "var _ = func() "
	}
	text += strings.Repeat("{", depth)
	if len(line) > 4 && line[0].text == "for" && line[2].text == "in" && line.last().is("{ :") {
		if over := line[3 : len(line)-1]; over[0].text == "range" {
			return text + line[1].text + " := 0;"
		} else if _, err := parser.ParseExpr(s.quote(over)); err == nil {
			return text + line[1].text + " := " + s.quote(over) + "[0];"
		}
	}
	return text
}
