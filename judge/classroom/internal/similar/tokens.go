package similar

import (
	"go/scanner"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// maxTokens bounds what is read of one text.
const maxTokens = 50_000

// A word is a token with its spelling and layout taken away.
type word struct {
	code uint32 // 0 for a name that the author chose
	name uint32 // for such a name, a hash of it
	file int32
	line int32
}

// words reads Go source. It leaves out what does not change a program's shape:
// comments, the package clause, imports, semicolons and trailing commas.
func words(files []string) []word {
	var all []word
	for i, text := range files {
		all = appendWords(all, int32(i), text)
	}
	return all
}

type lexeme struct {
	tok  token.Token
	text string
	line int32
}

func appendWords(all []word, file int32, text string) []word {
	lexemes, imported := scan(text, maxTokens-len(all))
	all = slices.Grow(all, len(lexemes))
	at := func(i int) lexeme {
		if i < 0 || i >= len(lexemes) {
			return lexeme{}
		}
		return lexemes[i]
	}
	for i, l := range lexemes {
		w := word{code: uint32(l.tok), file: file, line: l.line}
		switch next := at(i + 1).tok; l.tok {
		case token.COMMA:
			if next == token.RPAREN || next == token.RBRACE || next == token.RBRACK {
				continue
			}
		case token.INT, token.FLOAT, token.CHAR:
			w.code = hash(l.text)
		case token.IDENT:
			qualified := at(i-1).tok == token.PERIOD && imported[at(i-2).text]
			if qualified || l.text == "_" || isPredeclared(l.text, next) {
				w.code = hash(l.text)
			} else {
				w.code, w.name = 0, hash(l.text)
			}
		}
		all = append(all, w)
	}
	return all
}

// isPredeclared tells the built-in max from a variable of that name.
func isPredeclared(name string, next token.Token) bool {
	object := types.Universe.Lookup(name)
	_, builtin := object.(*types.Builtin)
	return object != nil && (!builtin || next == token.LPAREN)
}

// scan returns at most limit tokens, and the names of the imported packages.
func scan(text string, limit int) (lexemes []lexeme, imported map[string]bool) {
	imported = map[string]bool{}
	lexemes = make([]lexeme, 0, min(limit, len(text)/3))
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, 0)
	var heading, grouped bool // in a package or import clause; in its parentheses
	line, counted := int32(1), 0
	for len(lexemes) < limit {
		pos, tok, literal := s.Scan()
		switch {
		case tok == token.EOF:
			return lexemes, imported
		case tok == token.PACKAGE || tok == token.IMPORT:
			heading = true
		case tok == token.SEMICOLON:
			heading = grouped
		case heading && (tok == token.LPAREN || tok == token.RPAREN):
			grouped = tok == token.LPAREN
		case heading && tok == token.STRING:
			imported[path.Base(strings.TrimSuffix(strings.Trim(literal, "\"`"), "/v2"))] = true
		case !heading:
			offset := file.Offset(pos)
			line += int32(strings.Count(text[counted:offset], "\n"))
			counted = offset
			lexemes = append(lexemes, lexeme{tok, literal, line})
		}
	}
	return lexemes, imported
}

// hash is FNV-1a.
func hash(text string) uint32 {
	sum := uint32(2166136261)
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * 16777619
	}
	return sum
}

// fingerprints returns a hash of each run of length words. A chosen name counts
// as the distance to its last use within the run, so renaming changes nothing,
// while a + a and a + b still differ.
func fingerprints(words []word, length int) []uint64 {
	if len(words) < length {
		return nil
	}
	back := make([]int, len(words))
	for i, w := range words {
		for d := 1; w.code == 0 && d < length && d <= i; d++ {
			if words[i-d].code == 0 && words[i-d].name == w.name {
				back[i] = d
				break
			}
		}
	}
	prints := make([]uint64, len(words)-length+1)
	for start := range prints {
		for i, w := range words[start : start+length] {
			code := uint64(w.code)
			if d := back[start+i]; d <= i {
				code |= uint64(d) << 32
			}
			prints[start] = mix(prints[start], code)
		}
	}
	return prints
}

func mix(sum, next uint64) uint64 {
	sum = (sum ^ (next + 1)) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}
