package slip

import (
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// This file has the slips in how a file is laid out: its blocks, brackets and top level.

func packageLine(s *study) []fix {
	if !s.says("expected 'package'") || len(s.words) == 0 {
		return nil
	}
	name := "solution"
	if s.isProgram() {
		name = "main"
	}
	return silently(fmt.Sprintf("A Go file begins with the name of its package. Put \"package %s\" on the first line.", name), insert(0, "package "+name+"\n"))
}

func (s *study) isProgram() bool { return strings.Contains(s.src.Wanted, "func main()") }

// strayLine finds a { or an else that belongs at the end of the line before.
func strayLine(s *study) []fix {
	for _, line := range []words{s.here(), s.words.onLine(s.problem.Line + 1)} {
		before := s.words.before(line.at(0).start).last()
		switch {
		case len(line) == 1 && line[0].text == "{" && (before.endsOperand() || before.is("++ -- else")):
			return change("In Go the { goes at the end of the line that opens the block, not on a line of its own.", edit{before.end, line[0].start, " "})
		case line.index("else") == 1 && s.closesLoop(line[0]):
			return onlyWords("A Go loop has no else. Return from inside the loop, and put this part after it, or keep a bool that says whether it broke.")
		case line.at(0).is("else elif") && before.text == "}" && line[0].line == s.problem.Line:
			return change("Put else on the same line as the } before it.", edit{before.end, line[0].start, " "})
		case line.at(0).is("&& || + and or") && before.endsOperand():
			return change("A long line is broken after an operator, not before it.", edit{before.end, line[0].end, " " + line[0].text + "\n" + s.indent(line[0].line)})
		}
	}
	return nil
}

func (s *study) closesLoop(brace word) bool {
	before := s.words.before(brace.start)
	return brace.text == "}" && s.words.onLine(before.at(lastOpen(before)).line).at(0).text == "for"
}

// colonBlock puts braces around a block that is marked by its indent.
func colonBlock(s *study) []fix {
	if above := s.words.before(s.lineStart(s.problem.Line)).last(); above.endsOperand() || above.text == "else" {
		if fixes := s.braced(above.line); fixes != nil {
			return fixes
		}
	}
	return s.braced(s.problem.Line)
}

func (s *study) braced(number int) []fix {
	line := s.words.onLine(number)
	if line.at(0).text == "}" {
		line = line[1:]
	}
	if !line.at(0).is("if elif else for while def func switch match") {
		return nil
	}
	const why = "A block stands between { and }, with no colon."
	outer, balanced := line.outer()
	colon := slices.IndexFunc(outer, func(i int) bool { return line[i].text == ":" })
	opening, body := insert(line.last().end, " {"), bareBody(line)
	switch {
	case colon >= 0:
		at := outer[colon]
		if body := line[at+1:]; body.at(0).text == "{" {
			return change(why, line[at].replace(""))
		} else if body.last().text == "{" {
			return nil
		} else if len(body) > 0 {
			return change(why, s.rewrite(line[at-1].end, body.last().end, " {\n\t"+s.quote(body)+"\n}"))
		}
		opening = edit{line[at-1].end, line[at].end, " {"}
	case line.last().is("then do"):
		opening = line.last().replace("{")
	case body > 0:
		return change("A body always stands between { and }, even if it is one statement.", s.rewrite(line[body-1].end, line.last().end, " {\n\t"+s.quote(line[body:])+"\n}"))
	case !balanced || line.index("{") >= 0 || !line.last().endsOperand() && !line.last().is("else ++ --"):
		return nil
	}
	last, next := s.blockAfter(number)
	switch indent := s.indent(number); {
	case colon < 0 && (last == number || s.words.from(line.last().end).at(0).is(". ) ,")):
		return nil
	case next.text == "}" && s.indent(next.line) == indent:
		return change(why, opening)
	case next.is("else elif") && s.indent(next.line) == indent:
		return change(why+fmt.Sprintf(" Its } goes before the %s on line %d.", next.text, next.line), opening, insert(next.start, "} "))
	default:
		return change(why+fmt.Sprintf(" Its } goes after line %d.", last), opening, insert(s.lineEnd(last), "\n"+indent+"}"))
	}
}

// bareBody returns where a statement begins that follows a condition with no brace between, or 0.
func bareBody(line words) int {
	if line.index("{") >= 0 || line[0].is("func def") {
		return 0
	}
	outer, _ := line.outer()
	for _, i := range outer {
		if line.at(i-1).endsOperand() && line[i].is("return break continue") || line.at(i-1).is(") else") && line[i].endsOperand() && line[i].tok == token.IDENT ||
			line.at(i-1).text == "else" && line[i].is("return break continue") {
			return i
		}
	}
	return 0
}

// blockAfter returns the last of the lines that are indented under a line, and the word after them.
func (s *study) blockAfter(line int) (last int, next word) {
	last = line
	for _, w := range s.words.from(s.lineStart(line + 1)) {
		if isCase := w.is("case default") && s.words.onLine(line).at(0).text == "switch"; w.line > last && s.depth(w.line) <= s.depth(line) && !isCase {
			return last, w
		}
		last = w.line
	}
	return last, word{}
}

// depth is the width of a line's indent.
func (s *study) depth(line int) int { return len(strings.ReplaceAll(s.indent(line), "\t", "    ")) }

// openBraces returns how many more { than } the file has.
func (s *study) openBraces() (open int) {
	for _, w := range s.words {
		if w.is("{ }") {
			open += w.nesting()
		}
	}
	return open
}

// unpairedBrace goes by the indents to find the { that is not closed.
func unpairedBrace(s *study) []fix {
	open := s.openBraces()
	if open <= 0 || !s.says("found 'EOF'", "expected '(', found", "expected declaration", "found 'else'") {
		return nil
	}
	if first := s.here().at(0); first.text == "else" {
		return change("A } must end the block before else.", insert(first.start, "} "))
	}
	for i, w := range s.words {
		if w.text != "{" || s.words.at(i+1).line == w.line {
			continue
		}
		last, next := s.blockAfter(w.line)
		switch closed := next.text == "}" && s.depth(next.line) == s.depth(w.line); {
		case next.is("else"):
			return change(fmt.Sprintf("The { on line %d has no }.", w.line), insert(next.start, "} "))
		case !closed && last > w.line && !next.is("case default"):
			return silently(fmt.Sprintf("The { on line %d has no }. To go by the indents, it belongs after line %d.", w.line, last), insert(s.lineEnd(last), "\n"+s.indent(w.line)+"}"))
		}
	}
	return nil
}

// foreignBlock finds a block after words such as "try", which the parser takes for the start of a literal.
func foreignBlock(s *study) []fix {
	before := s.words.before(s.offset + 1)
	brace := before.at(lastOpen(before))
	switch line := s.words.onLine(brace.line); {
	case before.at(lastOpen(before)-1).text == "try":
		return onlyWords(noTry)
	case brace != line.last() || brace.text != "{":
	case line[0].is("case default") && line.index(":") < 0:
		return onlyWords(fmt.Sprintf("A case ends with a colon, and its body has no { and }. On line %d, write:\n\t%s:", brace.line, s.quote(line[:len(line)-1])))
	case len(line) == 2 && line[0].is("loop forever repeat"):
		return change("Go's only loop is for. With no condition, it runs until a break or a return.", line[0].replace("for"))
	}
	return nil
}

func missingComma(s *study) []fix {
	if !s.says("missing ',' before newline") {
		return nil
	}
	end := s.words.before(s.offset).last().end
	if _, balanced := s.words.outer(); !balanced {
		return change("A ( on this line has no ).", insert(end, ")"))
	}
	return change("In a list that runs over several lines, each line ends with a comma, the last one too.", insert(end, ","))
}

func topLevelStatement(s *study) []fix {
	line := s.here()
	if !s.says("expected declaration") || s.offset != line.at(0).start || line[0].is("} { def function class struct interface") || s.indent(s.problem.Line) != "" || s.openBraces() != 0 {
		return nil
	}
	const outside = "Only declarations stand outside a function. "
	switch {
	case line[0].tok == token.IDENT && line.at(1).is(":= ="):
		return change(outside+"There, a variable begins with var.", line[:2].replace("var "+line[0].text+" ="))
	case line.index("__name__") >= 0:
		return onlyWords("Go needs no such test. A program starts at func main() {, and in a level the judge calls your function by itself.")
	case s.isProgram():
		return onlyWords(outside + "Move this statement into func main() { … }, where the program starts.")
	}
	if line.last().is("{ :") {
		return onlyWords(outside + "Statements go in a function. To try yours, use judge try.")
	}
	call := line
	for len(call) > 4 && call[0].is("print println fmt") && call.last().text == ")" {
		call = call[call.index("(")+1 : len(call)-1]
	}
	why := outside + "Statements go in a function, and the judge calls yours by itself, so remove this line. To see what a call returns, "
	example := "use judge try."
	if call.at(1).text == "(" && call.last().text == ")" && !strings.Contains(s.quote(call), "'") {
		example = "run:\n\tjudge try '" + s.quote(call) + "'"
	}
	return silently(why+example, s.removeLine(s.problem.Line))
}

func capitalKeyword(s *study) []fix {
	for i, w := range s.here() {
		if lower := (word{text: strings.ToLower(w.text)}); lower.text != w.text && lower.is("func return if else for var") && s.here().at(i-1).is("} ;") == (i > 0) && !s.here().at(i+1).is(": . , = :=") {
			return change("Go's keywords are in small letters.", w.replace(lower.text))
		}
	}
	return nil
}

func keywordAsName(s *study) []fix {
	line := s.here()
	for i, w := range line {
		if w.tok.IsKeyword() && (line.at(i+1).is(":= = +=") || line.at(i-1).text == "var") && !w.is("for return") && lastOpen(line[:i]) < 0 {
			return onlyWords(fmt.Sprintf("%s is one of Go's keywords, so it cannot be a name. Call the variable something else, such as my%s.", w.text, capitalised(w.text)))
		}
	}
	return nil
}

func capitalised(name string) string {
	letters := []rune(name)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}

func missingCall(s *study) []fix {
	if !s.says("must be function call") {
		return nil
	}
	return change("go and defer take a call, so it needs its brackets, even with no arguments.", insert(s.here().last().end, "()"))
}

func backslash(s *study) []fix {
	line := s.here()
	if line.last().text != `\` || len(line) < 2 {
		return nil
	}
	return change("Go needs no \\ to go on in the next line. Break the line after an operator or a comma.", edit{line[len(line)-2].end, line.last().end, ""})
}
