package slip

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
)

// A fix is a change to a file, and the reason for it. One with no edits is only words.
type fix struct {
	why    string
	edits  []edit // the student is shown the lines of the first
	alone  string // takes the place of why, if the edits are not shown after all
	silent bool   // why tells all, so no lines are shown
	guess  bool   // why may be untrue, so it is told only if the edits mend the line and cause no new error
}

// An edit replaces the text between two offsets.
type edit struct {
	start, end int
	text       string
}

//go:noinline // for size
func change(why string, edits ...edit) []fix { return []fix{{why: why, edits: edits}} }

func silently(why string, edits ...edit) []fix { return []fix{{why: why, edits: edits, silent: true}} }

//go:noinline // for size
func guess(why string, edits ...edit) []fix { return []fix{{why: why, edits: edits, guess: true}} }

//go:noinline // for size
func onlyWords(why string) []fix { return []fix{{why: why}} }

func insert(offset int, text string) edit { return edit{offset, offset, text} }

//go:noinline // for size
func (ws words) replace(text string) edit { return edit{ws[0].start, ws.last().end, text} }

func (w word) replace(text string) edit { return edit{w.start, w.end, text} }

// replace puts text in place of a node. Its later lines get the node's indent.
func (s *study) replace(node ast.Node, text string) edit {
	return s.rewrite(s.offsetOf(node.Pos()), s.offsetOf(node.End()), text)
}

func (s *study) rewrite(start, end int, text string) edit {
	return edit{start, end, strings.ReplaceAll(text, "\n", "\n"+s.indent(s.lineOf(start)))}
}

// preceded extends an edit, so that it also puts statements on the lines before its own.
func (s *study) preceded(e edit, statements string) edit {
	line := s.lineOf(e.start)
	first := s.rewrite(s.lineStart(line)+len(s.indent(line)), e.end, statements+"\n")
	first.text += s.text[min(first.start, e.start):e.start] + e.text
	return first
}

// removeLine leaves an empty line, so that the others keep their numbers.
func (s *study) removeLine(line int) edit { return edit{s.lineStart(line), s.lineEnd(line), ""} }

// apply returns the file after a fix, with the imports that it then needs, and the lines of the fix's first edit.
func (s *study) apply(f fix) (text string, changed lines) {
	text, _ = s.edited(f.edits)
	return s.edited(slices.Concat(f.edits, s.importEdits(f.edits, tokenise(text))))
}

func (s *study) edited(edits []edit) (text string, changed lines) {
	done := 0
	for _, e := range sorting.Sorted(slices.Values(edits), func(a, b edit) int { return a.start - b.start }) {
		if text += s.text[min(done, e.start):e.start]; e == edits[0] {
			changed.first = 1 + strings.Count(text, "\n")
			changed.last = changed.first + strings.Count(e.text, "\n")
		}
		text, done = text+e.text, e.end
	}
	return text + s.text[done:], changed
}

// lines are a range of a file's lines. The zero value is none.
type lines struct{ first, last int }

func (l lines) hold(line int) bool { return l.first <= line && line <= l.last }

// joined adds the lines of a later edit, which has made the file longer by some.
func (l lines) joined(next lines, longer int) lines {
	if l.first == 0 {
		return next
	}
	return lines{min(l.first, next.first), max(l.last+longer, next.last)}
}

// quote returns the lines of a text, indented by one tab. Of many, it returns the first.
func (l lines) quote(text string) string {
	const mostLines, widest = 10, 200
	all := strings.Split(text, "\n")
	all = all[min(l.first-1, len(all)-1):min(l.last, len(all))]
	if len(all) > mostLines {
		all = append(all[:mostLines:mostLines], "…")
	}
	margin := indentOf(all[0])
	for i, line := range all {
		if line = strings.TrimRight(strings.TrimPrefix(line, margin), " \t\r"); len(line) > widest {
			line = strings.ToValidUTF8(line[:widest], "") + "…"
		}
		all[i] = "\t" + line
	}
	return strings.Join(all, "\n")
}
