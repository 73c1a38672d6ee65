package slip

import (
	"fmt"
	"go/token"
	"slices"
)

// punctuation is the last resort for a syntax error. It tries each small change to the
// marks near the error, the likeliest first, and proposes those that can be parsed.
func punctuation(s *study) (fixes []fix) {
	line := s.here()
	if len(line) == 0 || s.says("'EOF'") {
		return nil
	}
	propose := func(why string, e edit) {
		text, _ := s.edited([]edit{e})
		if d, found := firstSyntaxError(s.name, text); !found || d.Line > s.problem.Line+1 {
			fixes = append(fixes, guess(why, e)...)
		}
	}
	at := len(line.before(s.offset))
	near := func(yield func(before, w word) bool) {
		for _, i := range []int{at, at - 1, at + 1} {
			if i > 0 && i < len(line) && !yield(line[i-1], line[i]) {
				return
			}
		}
	}
	for before, w := range near {
		switch after := line.from(w.end).at(0); {
		case w.is("* &") && before.tok == token.IDENT && after.tok != token.IDENT:
			propose(fmt.Sprintf("The %s goes before %s.", w.text, before.text), edit{before.start, w.end, w.text + before.text})
		case before.text == "*" && w.tok == token.IDENT && after.tok == token.IDENT:
			propose("The * is a part of the type, so it goes before that.", edit{before.start, after.start, w.text + " *"})
		case w.text == "&" && line[0].text == "func":
			propose("A pointer's type is written with *. & makes a pointer to a variable.", w.replace("*"))
		case before.text == "return" && w.is("= :"):
			propose("Nothing goes between return and its value.", edit{before.end, w.end, ""})
		case w.is(") ]") && line.at(lastOpen(line.before(w.start))).is("( ["):
			open := line[lastOpen(line.before(w.start))].text
			propose(fmt.Sprintf("A %s is closed by its own kind of bracket.", open), w.replace(map[string]string{"(": ")", "[": "]"}[open]))
		}
	}
	before, w := line.at(at-1), line.at(at)
	if at > 0 {
		marks := []string{")", "]", "()", ","}
		if line[0].text == "for" {
			marks = append(marks, ";")
		}
		for _, mark := range marks {
			propose(fmt.Sprintf("Go needs %q after %s.", mark, before.text), insert(before.end, mark))
		}
	}
	for _, extra := range slices.Concat(line[at:min(at+1, len(line))], line[max(at-1, 0):at]) {
		if extra.is(") ] , ; : . $") {
			propose(fmt.Sprintf("This %q does not belong here.", extra.text), extra.replace(""))
		}
	}
	if at == 1 && before.tok == token.IDENT && w.tok.IsLiteral() {
		propose("A := goes between a new variable and its value.", insert(before.end, " :="))
	}
	return fixes
}

// unfinished finds a bracket that is never closed, or a line that ends with an operator. The parser notices either only later.
func unfinished(s *study) []fix {
	if last := s.words.before(s.offset).last(); last.line < s.problem.Line && last.binding() > 0 && s.says("expected operand") {
		why := fmt.Sprintf("Line %d ends with %s, which needs a value after it.", last.line, last.text)
		if last.text == "%" {
			why += " % gives a remainder. For per cent, divide by 100."
		}
		return onlyWords(why)
	}
	var open []int
	for i, w := range s.words {
		switch n := len(open); {
		case w.nesting() > 0:
			open = append(open, i)
		case w.nesting() == 0 || n == 0:
		case w.text == "}" && s.words[open[n-1]].text != "{" && s.words[open[n-1]].line <= s.problem.Line:
			bracket := s.words[open[n-1]]
			return onlyWords(fmt.Sprintf("The %s after %s on line %d is never closed.", bracket.text, s.words.at(open[n-1]-1).text, bracket.line))
		default:
			open = open[:n-1]
		}
	}
	return nil
}
