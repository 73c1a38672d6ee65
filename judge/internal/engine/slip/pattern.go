package slip

import (
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A pattern is words to look for in a line, written as a student would write them.
//
//   - A word in capitals is a hole, which may end in a digit. One that is repeated matches the same text.
//     X, Y and Z match any expression, TERM one with no operator, and typedHoles lists those that match one of some type.
//     NAME matches a name, DIGITS a whole number, QUOTED text in quotes, TYPE a type and CMP a comparison's operator.
//     ARGS matches anything with paired brackets, and IN what follows the variables of a loop.
//   - a|b matches either word. After a dot, letter case does not count.
//   - ^ and $ match the start and the end of a statement.
type pattern struct {
	parts          words
	atStart, toEnd bool
}

var typedHoles = []struct {
	name string
	fits func(types.Type) bool
}{
	{"LIST", isList}, {"TEXTS", isTexts}, {"DICT", isDict}, {"SET", isSet}, {"TEXT", isText}, {"SEQ", isSequence}, {"SIZED", hasLength},
	{"INT", isInt}, {"FLOAT", isFloat}, {"NUM", isNumber}, {"CHAR", isChar}, {"BYTE", isByte}, {"RUNE", isRune}, {"BOOL", isBool}, {"ERR", isError},
	{"CHANNEL", has[*types.Chan]}, {"CHARS", isChars}, {"POINTER", isPlainPointer},
	{"BYTEXT", func(t types.Type) bool { return isDict(t) && isText(item(t)) }},
	{"STRUCT", func(t types.Type) bool { return fields(t) != nil }},
	{"VALUE", func(t types.Type) bool { return t != nil }},
}

// hole returns the kind of hole that a part of a pattern is, or "".
func hole(part word) string {
	if name := strings.TrimRight(part.text, "0123456789"); part.tok == token.IDENT && name != "_" && name == strings.ToUpper(name) {
		return name
	}
	return ""
}

// either takes the place of a pattern's |, which would join with the operator after it.
const either = "¦"

func compile(text string) (p pattern) {
	text, p.atStart = strings.CutPrefix(text, "^")
	text, p.toEnd = strings.CutSuffix(text, "$")
	all := tokenise(strings.ReplaceAll(strings.ReplaceAll(text, "|", either), either+either, "||"))
	p.parts = all[:0]
	for _, w := range all {
		if last := p.parts.last(); last.end == w.start && (w.text == either || strings.HasSuffix(last.text, either)) {
			p.parts[len(p.parts)-1].text, p.parts[len(p.parts)-1].end = last.text+w.text, w.end
		} else {
			p.parts = append(p.parts, w)
		}
	}
	return p
}

// A match is where a pattern is found.
type match struct {
	words
	before, after word // its neighbours on the line
	holes         map[string]words
}

// matches returns each place in a line where a pattern is.
func (s *study) matches(text string, line words) (found []match) {
	const longestLine = 120 // words
	if len(line) > longestLine || lacksName(text, line) {
		return nil
	}
	m := matcher{study: s, pattern: compile(text), line: line, holes: map[string]words{}}
	for p, part := range m.parts {
		if hole(part) == "" && !slices.ContainsFunc(line, func(w word) bool { return m.spells(p, w) }) {
			return nil
		}
	}
	for m.start = range line {
		if m.atStart && !line.startsStatement(m.start) {
			continue
		}
		before := line.at(m.start - 1)
		if before.text == "." || before.endsOperand() && line[m.start].nesting() > 0 {
			continue
		}
		if end := m.match(0, m.start); end > 0 {
			found = append(found, match{line[m.start:end], before, line.at(end), maps.Clone(m.holes)})
		}
		clear(m.holes)
	}
	return found
}

// lacksName is a quick test that spares compiling most patterns. It reports whether one plainly needs a name that is not in the line.
func lacksName(pattern string, line words) bool {
	if end := strings.IndexAny(pattern, "\"'`/"); end >= 0 {
		pattern = pattern[:end] // a literal or a comment may follow
	}
	for name := range strings.FieldsFuncSeq(pattern, func(r rune) bool { return strings.ContainsRune(" .,()[]{}^$", r) }) {
		isName := !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }) && strings.ContainsFunc(name, unicode.IsLower)
		if isName && !slices.ContainsFunc(line, func(w word) bool { return strings.EqualFold(w.text, name) }) {
			return true
		}
	}
	return false
}

// A matcher tries a pattern at one place.
type matcher struct {
	*study
	pattern
	line  words
	start int
	holes map[string]words
}

// match matches the parts from p on, against the line from i on. It returns where they end, or 0.
func (m *matcher) match(p, i int) (end int) {
	if p == len(m.parts) {
		if m.toEnd && !m.line.endsStatement(i) || !m.typesFit() {
			return 0
		}
		return i
	}
	part := m.parts[p]
	if hole(part) == "" {
		if !m.spells(p, m.line.at(i)) {
			return 0
		}
		return m.match(p+1, i+1)
	}
	earlier, repeated := m.holes[part.text]
	for j := len(m.line); j > i; j-- {
		if run := m.line[i:j]; m.mayFollow(p, j) && m.shapeFits(p, i, j) && (!repeated || m.quote(run) == m.quote(earlier)) {
			m.holes[part.text] = run
			if end := m.match(p+1, j); end > 0 {
				return end
			}
		}
	}
	if !repeated {
		delete(m.holes, part.text)
	}
	return 0
}

// spells reports whether a word matches the part at p, which is not a hole.
func (m *matcher) spells(p int, w word) bool {
	for option := range strings.SplitSeq(m.parts[p].text, either) {
		if option == w.text || m.parts.at(p-1).text == "." && strings.EqualFold(option, w.text) {
			return true
		}
	}
	return false
}

// mayFollow is a quick test of the word after a hole.
func (m *matcher) mayFollow(p, j int) bool {
	next := m.parts.at(p + 1)
	return next.text == "" || next.tok == token.IDENT || strings.Contains(next.text, m.line.at(j).text)
}

// shapeFits reports whether the words from i to j can fill the hole at p, whatever their type.
func (m *matcher) shapeFits(p, i, j int) bool {
	run := m.line[i:j]
	switch hole(m.parts[p]) {
	case "NAME":
		return len(run) == 1 && run[0].tok == token.IDENT
	case "DIGITS":
		return len(run) == 1 && run[0].tok == token.INT
	case "QUOTED":
		return len(run) == 1 && run[0].tok == token.STRING
	case "CMP":
		return len(run) == 1 && run[0].tok.Precedence() == token.EQL.Precedence()
	case "IN":
		return len(run) == 1 && run[0].is("in :=") || len(run) == 2 && run[0].is("in :=") && run[1].text == "range"
	case "ARGS":
		_, balanced := run.outer()
		return balanced
	}
	least := needed(m.beside(p-1), m.beside(p+1))
	if kind := hole(m.parts[p]); kind == "TERM" {
		least = operand
	} else if kind == "TYPE" {
		least = max(least, unary)
	}
	// At either end of the pattern, a hole takes all that belongs to it.
	if before := m.line.at(i - 1); p == 0 && before.binding() >= least && before.text != "not" {
		return false
	}
	if after := m.line.at(j); p == len(m.parts)-1 && (after.is(". [ (") || after.binding() >= least) {
		return false
	}
	return run.tightness() >= least
}

// beside returns a part of the pattern, as a word that binds its neighbours as tightly as what it matches.
func (m *matcher) beside(p int) word {
	if hole(m.parts.at(p)) == "CMP" {
		return word{tok: token.EQL}
	}
	return m.parts.at(p)
}

func (m *matcher) typesFit() bool {
	for name, run := range m.holes {
		kind := hole(word{text: name, tok: token.IDENT})
		if kind == "TYPE" {
			if result, ok := m.eval(m.quote(run), run[0].start); !ok || !result.IsType() {
				return false
			}
		}
		for _, typed := range typedHoles {
			if typed.name == kind && !typed.fits(m.typeOfWords(run)) {
				return false
			}
		}
	}
	return true
}
