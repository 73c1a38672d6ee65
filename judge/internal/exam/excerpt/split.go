package excerpt

import (
	"cmp"
	"go/scanner"
	"go/token"
)

// A word is a token with its text and its place.
type word struct {
	token.Token
	text   string
	offset int
}

func scan(text string) (words []word) {
	positions := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(positions, []byte(text), nil, 0)
	for {
		pos, tok, literal := s.Scan()
		if tok == token.EOF {
			return words
		}
		words = append(words, word{tok, cmp.Or(literal, tok.String()), positions.Offset(pos)})
	}
}

// nesting returns how much deeper in brackets a word leads.
func (w word) nesting() int {
	switch w.Token {
	case token.LPAREN, token.LBRACE, token.LBRACK:
		return 1
	case token.RPAREN, token.RBRACE, token.RBRACK:
		return -1
	}
	return 0
}

// A declaration runs from its keyword to the next one's.
type declaration struct {
	keyword  token.Token
	words    []word
	end      int      // the offset after its last word
	names    []string // that it declares
	receiver []string // the names in a method's receiver; nil for anything else
}

func (d *declaration) start() int { return d.words[0].offset }

// declarations splits a file. It goes by indentation as well as by brackets, so
// that a missing brace spoils only the declaration that lacks it.
func declarations(text string) (all []*declaration) {
	words, depth := scan(text), 0
	for i, w := range words {
		atTop := depth == 0 && (i == 0 || words[i-1].Token == token.SEMICOLON)
		startsLine := w.offset > 0 && text[w.offset-1] == '\n'
		begins := false
		switch w.Token {
		case token.PACKAGE, token.IMPORT, token.FUNC, token.TYPE:
			begins = atTop || startsLine
		case token.VAR, token.CONST:
			begins = atTop || startsLine && followsBlock(text, words[:i])
		case token.IDENT: // a misspelt keyword
			begins = atTop && startsLine && i > 0
		}
		if begins {
			all, depth = append(all, &declaration{keyword: w.Token}), 0
		}
		if depth = max(0, depth+w.nesting()); len(all) > 0 {
			d := all[len(all)-1]
			d.words, d.end = append(d.words, w), min(w.offset+len(w.text), len(text))
		}
	}
	for _, d := range all {
		d.findNames()
	}
	return all
}

// followsBlock reports whether words end with a brace at the start of a line.
func followsBlock(text string, words []word) bool {
	last := len(words) - 2 // before the line's end
	return last > 0 && words[last].Token == token.RBRACE && text[words[last].offset-1] == '\n'
}

func (d *declaration) findNames() {
	if len(d.words) < 2 || d.keyword == token.PACKAGE || d.keyword == token.IMPORT {
		return
	}
	level := d.words[1].nesting() // 1 in a group, and in a method's receiver
	depth, listing, named := 0, true, false
	for i, w := range d.words[1:] {
		depth += w.nesting()
		switch {
		case d.keyword == token.FUNC && w.Token == token.IDENT && depth == 0:
			d.names = []string{w.text}
			return
		case d.keyword == token.FUNC && w.Token == token.IDENT:
			d.receiver = append(d.receiver, w.text)
		case w.Token == token.IDENT && listing && depth == level:
			d.names, listing, named = append(d.names, w.text), false, true
		default:
			listing, named = depth == level && (i == 0 || w.Token == token.SEMICOLON || w.Token == token.COMMA && named), false
		}
	}
}
