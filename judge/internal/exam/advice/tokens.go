package advice

import (
	"go/scanner"
	"go/token"
	"strings"
)

// A word is a token of a student's file. Outside a worker, source is never parsed.
type word struct {
	text   string // of a literal, only its kind
	isName bool
	line   int
}

type words []word

// tokenise leaves out comments, and the semicolons that end lines.
func tokenise(text string) words {
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, 0)
	var all words
	for {
		pos, tok, literal := s.Scan()
		switch {
		case tok == token.EOF:
			return all
		case tok == token.SEMICOLON && literal == "\n":
			continue
		case tok != token.IDENT && tok != token.ILLEGAL:
			literal = tok.String()
		}
		all = append(all, word{literal, tok == token.IDENT, file.PositionFor(pos, false).Line})
	}
}

// onLine returns the words of one line, with a space around each and a newline at both ends.
func (all words) onLine(line int) string {
	texts := []string{"\n"}
	for _, w := range all {
		if w.line == line {
			texts = append(texts, w.text)
		}
	}
	return strings.Join(append(texts, "\n"), " ")
}

// declares reports whether the word at i is a variable that := or var makes.
func (all words) declares(i int) bool {
	if i > 0 && all[i-1].text == "var" {
		return true
	}
	const mostNames = 8 // on the left of one :=
	for range mostNames {
		if i+1 >= len(all) || all[i+1].text != "," {
			break
		}
		i += 2
	}
	return i+1 < len(all) && all[i+1].text == ":="
}
