package slip

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// A word is a token. Python's keywords are names, and its ** is one word.
type word struct {
	text       string
	tok        token.Token
	start, end int // offsets
	line       int
}

type words []word

// tokenise leaves out comments, and the semicolons that end lines.
func tokenise(text string) (all words) {
	file := token.NewFileSet().AddFile("", -1, len(text))
	all = make(words, 0, len(text)/3+2)
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, 0)
	for {
		pos, tok, literal := s.Scan()
		start := file.Offset(pos)
		switch last := all.at(len(all) - 1); {
		case tok == token.EOF:
			return all
		case tok == token.SEMICOLON && literal == "\n":
		case tok == token.MUL && last.text == "*" && last.end == start:
			all[len(all)-1].text, all[len(all)-1].end = "**", start+1
		default:
			if literal == "" {
				literal = tok.String()
			}
			all = append(all, word{literal, tok, start, min(start+len(literal), len(text)), file.PositionFor(pos, false).Line})
		}
	}
}

// at returns the zero word for an index out of range. A negative index is not counted from the end.
//
//go:noinline // for size
func (ws words) at(i int) word {
	if i < 0 || i >= len(ws) {
		return word{}
	}
	return ws[i]
}

//go:noinline // for size
func (ws words) last() word { return ws.at(len(ws) - 1) }

//go:noinline // for size
func (ws words) index(text string) int {
	return slices.IndexFunc(ws, func(w word) bool { return w.text == text })
}

// from returns the words that start at an offset or after it.
func (ws words) from(offset int) words {
	i, _ := slices.BinarySearchFunc(ws, offset, func(w word, offset int) int { return w.start - offset })
	return ws[i:]
}

func (ws words) before(offset int) words { return ws[:len(ws)-len(ws.from(offset))] }

func (ws words) onLine(line int) words {
	byLine := func(w word, line int) int { return w.line - line }
	first, _ := slices.BinarySearchFunc(ws, line, byLine)
	end, _ := slices.BinarySearchFunc(ws, line+1, byLine)
	return ws[first:end]
}

// is reports whether the word is one of some, which are separated by spaces.
func (w word) is(some string) bool {
	return w.text != "" && strings.Contains(some, w.text) && slices.Contains(strings.Fields(some), w.text)
}

// nesting is 1 for an opening bracket and -1 for a closing one.
func (w word) nesting() int {
	switch w.tok {
	case token.LPAREN, token.LBRACK, token.LBRACE:
		return 1
	case token.RPAREN, token.RBRACK, token.RBRACE:
		return -1
	}
	return 0
}

// closer returns the index of the bracket that closes the one at i, or -1.
//
//go:noinline // for size
func (ws words) closer(i int) int {
	for depth := 0; i < len(ws); i++ {
		if depth += ws[i].nesting(); depth <= 0 {
			return i
		}
	}
	return -1
}

// outer returns the indexes of the words that are inside no bracket, and whether the brackets pair up.
//
//go:noinline // for size
func (ws words) outer() (indexes []int, balanced bool) {
	depth := 0
	for i, w := range ws {
		if depth == 0 {
			indexes = append(indexes, i)
		}
		if depth += w.nesting(); depth < 0 {
			return indexes, false
		}
	}
	return indexes, depth == 0
}

// split cuts the words at each separator that is inside no bracket, and drops an empty last part.
func (ws words) split(separator string) (parts []words) {
	outer, _ := ws.outer()
	start := 0
	for _, i := range outer {
		if ws[i].text == separator {
			parts, start = append(parts, ws[start:i]), i+1
		}
	}
	if start < len(ws) {
		parts = append(parts, ws[start:])
	}
	return parts
}

// startsStatement reports whether the word at i in a line is its first, or is first in a block on one line.
func (ws words) startsStatement(i int) bool {
	return i == 0 || ws[i-1].text == "{" && ws.at(i-2).end < ws[i-1].start || ws[i-1].text == ";" && !ws[0].is("for if switch }")
}

// endsStatement reports whether a statement can end before the word at i in a line.
func (ws words) endsStatement(i int) bool {
	return i == len(ws) || ws[i].text == ";" || ws[i].text == "}" && ws.startsStatement(lastOpen(ws[:i])+1)
}

const pythonKeywords = "and or not in is while elif lambda del raise assert yield def with as"

// endsOperand reports whether a bracket after the word would be a call, an index or a literal's body.
func (w word) endsOperand() bool {
	return w.tok.IsLiteral() && !w.is(pythonKeywords) || w.nesting() < 0
}

// How tightly the parts of an expression hold together. Between loosest and unary are Go's precedences.
const (
	noExpression = 0
	loosest      = 1
	unary        = 6
	power        = 7
	operand      = 8
)

// binding is the precedence of a word between two operands, or 0.
func (w word) binding() int {
	switch w.text {
	case "or":
		return token.LOR.Precedence()
	case "and", "not":
		return token.LAND.Precedence()
	case "in", "is":
		return token.EQL.Precedence()
	case "**":
		return power
	}
	return w.tok.Precedence()
}

// tightness is the precedence of the loosest operator that is inside no bracket.
func (ws words) tightness() int {
	outer, balanced := ws.outer()
	if !balanced || !ws.last().endsOperand() || ws[0].is(". {") {
		return noExpression
	}
	least := operand
	for _, i := range outer {
		w, follows := ws[i], ws.at(i-1).endsOperand()
		switch {
		case !follows && w.is("- + ! & * ^ <-"):
			least = min(least, unary)
		case w.binding() > 0 && (follows || w.is("not in")):
			least = min(least, w.binding())
		case w.tok.IsLiteral() && ws.at(i-1).tok.IsLiteral() && follows, w.is(pythonKeywords):
			return noExpression
		case w.text == "range" && ws.at(i+1).text == "(" && i == 0:
		case !w.tok.IsLiteral() && w.nesting() == 0 && !w.is(". map func struct chan interface"):
			return noExpression
		}
	}
	return least
}

// needed returns how tight an expression must be to stay whole between two words.
func needed(before, after word) int {
	switch {
	case after.is(". [ ("):
		return operand
	case before.text == "!":
		return unary
	}
	return max(before.binding()+1, after.binding())
}

// enclosed puts an expression in brackets, if it would not stay whole between two words.
func enclosed(expression string, before, after word) string {
	if t := tokenise(expression).tightness(); t != noExpression && t < needed(before, after) {
		return "(" + expression + ")"
	}
	return expression
}
