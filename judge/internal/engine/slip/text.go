package slip

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file has the slips in comments and in text between quotes.

func comments(s *study) []fix {
	const why = "A comment begins with //."
	line := s.here()
	if at := line.index("#"); at >= 0 {
		return change(why, line[at].replace("//"))
	}
	start := line.at(0).start
	for _, mark := range []string{`"""`, "'''"} {
		if rest, ok := strings.CutPrefix(s.text[start:], mark); ok {
			if doc, _, closed := strings.Cut(rest, mark); closed {
				var comment []string
				for row := range strings.Lines(strings.TrimSpace(doc)) {
					comment = append(comment, strings.TrimSpace("// "+strings.TrimSpace(row)))
				}
				return change("Go has no docstrings. "+why, s.rewrite(start, start+len(doc)+2*len(mark), strings.Join(comment, "\n")))
			}
		}
		if before, rest, ok := strings.Cut(s.text[start:], mark); ok && !strings.Contains(before, "\n") {
			if doc, _, closed := strings.Cut(rest, mark); closed {
				return change("Text of several lines goes between backquotes.", edit{start + len(before), start + len(before) + len(doc) + 2*len(mark), "`" + doc + "`"})
			}
		}
	}
	return nil
}

const slashes = "// begins a comment, so Go ignores the rest of the line. To divide whole numbers, use /."

func floorDivision(s *study) []fix {
	unused, isUnused := strings.CutPrefix(s.problem.Message, "declared and not used: ")
	for line := range len(s.starts) {
		e, rest := s.slashesOn(line)
		if rest != nil && (isUnused && rest.index(unused) >= 0 || !isUnused && (line == s.problem.Line || s.isSyntax() && line == s.problem.Line-1)) {
			before := lastOperand(s.words.onLine(line))
			isPlain := len(rest) == 1 && s.words.onLine(line)[0].text == "return" && before.at(0).tok != token.INT && isInt(s.typeOfWords(before))
			return []fix{{why: slashes, edits: []edit{e}, guess: !s.isSyntax() && !isPlain}}
		}
	}
	return nil
}

// slashesOn finds a comment that reads as the rest of a division. It returns the fix, and the comment's words.
func (s *study) slashesOn(line int) (edit, words) {
	last := s.words.onLine(line).last()
	if !last.endsOperand() || last.tok == token.STRING || last.text == "}" || last.end > s.lineEnd(line) {
		return edit{}, nil
	}
	gap, comment, _ := strings.Cut(s.text[last.end:s.lineEnd(line)], "//")
	rest := tokenise(comment)
	for i, w := range rest {
		if w.tok == token.IDENT && s.words.index(w.text) < 0 && types.Universe.Lookup(w.text) == nil || w.tok.IsLiteral() && rest.at(i-1).tok.IsLiteral() {
			return edit{}, nil
		}
	}
	if first := rest.at(0); !first.tok.IsLiteral() && !first.is("( =") {
		return edit{}, nil
	}
	return edit{last.end + len(gap), last.end + len(gap) + 2, "/"}, rest
}

const singleQuotes = "Text goes between double quotes. Single quotes make one character, which is a number."

func quotes(s *study) []fix {
	if line := s.line(s.problem.Line); s.says("curly quotation mark", "U+2018", "U+2019") {
		plain := strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(strings.TrimRight(line, " \t\r\n"))
		return change("These are a word processor's quotes. Type them again as plain ones in your editor.", edit{s.lineStart(s.problem.Line), s.lineEnd(s.problem.Line), plain})
	}
	line := s.here()
	var edits []edit
	for i, w := range line {
		inside, closed := unquoted(w)
		switch prefix := line.at(i - 1); {
		case !closed:
		case prefix.end == w.start && prefix.is("f F"):
			format, args := s.printf(inside, w.start, func(field string) string { return field })
			return change("Go has no f-strings. fmt.Sprintf puts each value in place of a % and a letter.", line[i-1:i+1].replace(sprintf(format, args)))
		case prefix.end == w.start && prefix.text == "r":
			return change("Go's raw strings go between backquotes.", line[i-1:i+1].replace("`"+inside+"`"))
		case w.tok == token.CHAR && !isCharacter(w.text):
			edits = append(edits, w.replace(doubleQuoted(inside)))
		}
	}
	if edits == nil {
		return nil
	}
	return change(singleQuotes, edits...)
}

func unquoted(w word) (inside string, closed bool) {
	if w.tok != token.CHAR && w.tok != token.STRING || len(w.text) < 2 || w.text[0] != w.text[len(w.text)-1] {
		return "", false
	}
	return w.text[1 : len(w.text)-1], true
}

func isCharacter(literal string) bool {
	text, err := strconv.Unquote(literal)
	return err == nil && (utf8.RuneCountInString(text) == 1 || len(text) == 1)
}

func doubleQuoted(inside string) string {
	return `"` + strings.NewReplacer(`\"`, `\"`, `\\`, `\\`, `\'`, "'", `"`, `\"`).Replace(inside) + `"`
}

func sprintf(format string, args []string) string {
	if args == nil {
		return doubleQuoted(strings.ReplaceAll(format, "%%", "%"))
	}
	return "fmt.Sprintf(" + doubleQuoted(format) + ", " + strings.Join(args, ", ") + ")"
}

// printf turns Python's {fields} into verbs. argument gives the expression for a field.
func (s *study) printf(python string, offset int, argument func(field string) string) (format string, args []string) {
	for {
		before, rest, _ := strings.Cut(python, "{")
		field, after, closed := strings.Cut(rest, "}")
		if !closed {
			return format + strings.ReplaceAll(python, "%", "%%"), args
		}
		spec := ""
		if colon := strings.LastIndex(field, ":"); colon > strings.LastIndex(field, "]") {
			field, spec = field[:colon], field[colon+1:]
		}
		arg := argument(field)
		spec = strings.NewReplacer("<", "-", ">", "", ",", "").Replace(spec)
		if t := s.typeAt(arg, offset); !strings.ContainsAny(spec, "bdefgsxX") {
			spec += verb(t)
		} else if strings.HasSuffix(spec, "f") && isWhole(t) {
			arg = "float64(" + arg + ")"
		}
		format, args, python = format+strings.ReplaceAll(before, "%", "%%")+"%"+spec, append(args, arg), after
	}
}

func verb(t types.Type) string {
	switch {
	case isChar(t):
		return "c"
	case isWhole(t):
		return "d"
	case isText(t):
		return "s"
	}
	return "v"
}

func formatMethod(s *study) []fix {
	for _, m := range s.matches("QUOTED.format(ARGS)", s.here()) {
		given, next := m.holes["ARGS"].split(","), 0
		inside, _ := unquoted(m.words[0])
		format, args := s.printf(inside, m.words[0].start, func(field string) string {
			i, err := strconv.Atoi(field)
			if err != nil {
				i, next = next, next+1
			}
			return s.quote(given[min(max(i, 0), len(given)-1)])
		})
		if !slices.Contains(args, "") {
			return change("Go's format is fmt.Sprintf, which puts each value in place of a % and a letter.", m.replace(sprintf(format, args)))
		}
	}
	return nil
}

// quotedLetter finds one character in single quotes that is used as Python uses a string.
func quotedLetter(s *study) []fix {
	if e, ok := s.letterAsText(s.here()); ok {
		return change(singleQuotes, e)
	}
	return nil
}

func (s *study) letterAsText(ws words) (_ edit, found bool) {
	for i, w := range ws {
		if inside, _ := unquoted(w); w.tok == token.CHAR && (ws.at(i+1).is(". *") || ws.at(i-1).text == "*") && !ws.at(i-1).is("- +") {
			return w.replace(doubleQuoted(inside)), true
		}
	}
	return edit{}, false
}
