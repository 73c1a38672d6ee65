package find

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// effort is how much of some code is a student's work.
type effort int

const (
	untouched effort = iota // it was handed out, but for comments and layout
	stub                    // it only panics or returns nothing much, as another edition's starter may
	written
)

// A declaration is one at the top of a file.
type declaration struct {
	name   string // empty for a method or a group
	code   string // its tokens
	effort effort // stub or written
}

// A word is a token with its text.
type word struct {
	token.Token
	text string
}

// effortOf returns how much a file has for a level: in the function that the level asks for, and in all.
func (c *Catalog) effortOf(file *File, id string) (function, all effort) {
	if file.Err != nil {
		return written, written // it is not the starter, and its verdict says what is wrong with it
	}
	wanted := c.funcName(id)
	isPackage := strings.HasPrefix(wanted, packageClause)
	for _, d := range file.declarations() {
		switch {
		case c.levels[id] != nil && c.levels[id].handedOut()[d.code]:
		case d.name == wanted:
			function, all = d.effort, max(all, d.effort)
		case isPackage || d.name != "main" && c.byFunc()[d.name] == nil:
			all = max(all, d.effort)
		}
	}
	return function, all
}

// code returns the tokens of the declaration with the given name, or with the empty name those of all.
func (f *File) code(name string) string {
	var all strings.Builder
	for _, d := range f.declarations() {
		if name == "" || d.name == name {
			all.WriteString(d.code)
		}
	}
	return all.String()
}

func codes(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		for _, d := range declarations(text) {
			set[d.code] = true
		}
	}
	return set
}

func (f *File) declarations() []declaration {
	if f.decls == nil {
		f.decls = declarations(f.Text)
	}
	return f.decls
}

// declarations leaves out the package clause and the imports.
func declarations(text string) (all []declaration) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	var words []word
	for depth, tok := 0, token.ILLEGAL; tok != token.EOF; {
		var literal string
		switch _, tok, literal = s.Scan(); {
		case tok != token.EOF && (tok != token.SEMICOLON || depth > 0):
			words, depth = append(words, word{tok, literal}), depth+nesting(tok)
		case len(words) > 1 && words[0].Token != token.PACKAGE && words[0].Token != token.IMPORT:
			all = append(all, declare(words))
			fallthrough
		default:
			words, depth = words[:0], 0
		}
	}
	return all
}

func nesting(tok token.Token) int {
	switch tok {
	case token.LPAREN, token.LBRACE, token.LBRACK:
		return 1
	case token.RPAREN, token.RBRACE, token.RBRACK:
		return -1
	}
	return 0
}

func declare(words []word) declaration {
	var code strings.Builder
	for _, w := range words {
		if w.Token != token.SEMICOLON && w.Token != token.COMMA { // where lines break decides these
			code.WriteString(w.String() + " " + w.text + " ")
		}
	}
	opens := token.ASSIGN
	if words[0].Token == token.FUNC {
		opens = token.LBRACE
	}
	d := declaration{words[1].text, code.String(), stub}
	if i := slices.IndexFunc(words, func(w word) bool { return w.Token == opens }); i >= 0 && computes(words[i:]) {
		d.effort = written
	}
	return d
}

// computes reports whether a body does more than panic, or return variables, zero values, -1 or "TODO".
// Its first word is the one that opens it.
func computes(body []word) bool {
	for i, skipped := 1, 0; i < len(body); i++ {
		w, before := body[i], body[i-1]
		if skipped > 0 {
			skipped += nesting(w.Token)
			continue
		}
		switch follows := before.Token == token.IDENT || nesting(before.Token) < 0 || before.IsLiteral(); w.Token {
		case token.LPAREN:
			if !slices.Contains([]string{"panic", "New", "Errorf", "make", "new", "Skip"}, before.text) {
				return true
			}
			skipped = 1
		case token.PERIOD:
			if !slices.Contains([]string{"errors", "fmt", "t"}, before.text) {
				return true
			}
		case token.SUB, token.AND:
			if follows || w.Token == token.SUB && i+1 < len(body) && body[i+1].Token == token.IDENT {
				return true
			}
		case token.LBRACK:
			if before.Token == token.IDENT && i+1 < len(body) && body[i+1].Token != token.RBRACK {
				return true
			}
		case token.INT, token.FLOAT, token.CHAR, token.STRING:
			text := strings.ToLower(w.text)
			if strings.Trim(text, "0.\"`") != "" && before.Token != token.SUB && !strings.Contains(text, "todo") && !strings.Contains(text, "implement") {
				return true
			}
		case token.IDENT, token.RETURN, token.VAR, token.ASSIGN, token.DEFINE, token.COMMA, token.SEMICOLON, token.MAP,
			token.LBRACE, token.RBRACE, token.RBRACK, token.RPAREN:
		default:
			return true
		}
	}
	return false
}
