package find

import (
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"strings"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/internal/exam/outline"
)

// maxFileSize bounds one source file, in bytes.
const maxFileSize = 256 << 10

// A File is a Go file, with the names that its tokens show.
type File struct {
	Path string
	Text string
	Err  error // why it has no Text

	origin place
	concealment
	size     int    // the bytes that were read
	clause   string // "package" and its name
	imports  []string
	declares map[string]bool // functions, types, variables and constants
	methods  map[string]bool
	mentions map[string]bool
	decls    []declaration // made when first needed
}

// Unreadable says why one of a solution's files has no text, if one has none.
func Unreadable(files []*File) (why string) {
	for _, file := range files {
		if file.Err != nil {
			why = file.Err.Error()
		}
	}
	return why
}

// An unreadError is a failure to get at a file, and not a fault in its contents.
type unreadError struct{ error }

func read(p place) *File {
	text, err := readText(p)
	file := &File{Path: p.path, Text: text, Err: err, origin: p, concealment: p.concealment, size: len(text), imports: outline.Imported(text)}
	if err != nil {
		file.size = maxFileSize
	}
	file.scan()
	return file
}

func readText(p place) (string, error) {
	f, err := p.fsys.Open(p.name)
	if err != nil {
		return "", unreadError{err}
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return "", unreadError{err}
	}
	if len(data) > maxFileSize {
		return "", fmt.Errorf("%s is larger than the limit of %d KB for a source file", p.path, maxFileSize>>10)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.path, err)
	}
	return text, nil
}

// ignored reports whether the go command would leave the file out.
func (f *File) ignored() bool { return strings.HasPrefix(f.Text, "//go:build ignore\n") }

// scan collects the file's names. It goes by indentation as well as by
// brackets, so that a function is still seen after a missing brace.
func (f *File) scan() {
	f.declares, f.methods, f.mentions = map[string]bool{}, map[string]bool{}, map[string]bool{}
	positions := token.NewFileSet().AddFile("", -1, len(f.Text))
	var s scanner.Scanner
	s.Init(positions, []byte(f.Text), nil, 0)

	var depth int
	var keyword, previous token.Token // of the current declaration; before this token
	var named bool                    // whether the current function has had its name
	for {
		pos, tok, name := s.Scan()
		switch tok {
		case token.EOF:
			return
		case token.LPAREN, token.LBRACE, token.LBRACK:
			depth++
		case token.RPAREN, token.RBRACE, token.RBRACK:
			depth = max(depth-1, 0)
		case token.FUNC, token.TYPE, token.VAR, token.CONST, token.IMPORT:
			offset := positions.Offset(pos)
			startsLine := offset == 0 || f.Text[offset-1] == '\n'
			if depth == 0 && previous == token.SEMICOLON || startsLine && (depth == 0 || tok == token.FUNC) {
				keyword, depth, named = tok, 0, false
			}
		case token.IDENT:
			f.mentions[name] = true
			switch {
			case previous == token.PACKAGE:
				f.clause = packageClause + name
			case keyword == token.FUNC && depth == 0 && !named:
				named = true
				if previous == token.FUNC {
					f.declares[name] = true
				} else {
					f.methods[name] = true
				}
			case keyword == token.TYPE || keyword == token.VAR || keyword == token.CONST:
				alone := depth == 0 && (previous == keyword || previous == token.COMMA)
				grouped := depth == 1 && named && (previous == token.LPAREN || previous == token.SEMICOLON)
				if alone || grouped {
					f.declares[name] = true
				}
			}
		}
		if tok == token.LPAREN && depth == 1 && previous == keyword && keyword != token.FUNC {
			named = true // a group of declarations has begun
		}
		previous = tok
	}
}

// packageClause begins the name of a level that asks for a package, in place of a function.
const packageClause = "package "

// defines reports whether the file has what a level asks for.
func (f *File) defines(name string) bool { return f.declares[name] || name != "" && f.clause == name }

// exports counts the exported names that the file declares.
func (f *File) exports() (n int) {
	for name := range f.declares {
		if token.IsExported(name) {
			n++
		}
	}
	return n
}

// clashes reports whether two files could not be compiled together.
func (f *File) clashes(other *File) bool {
	for name := range f.declares {
		if other.declares[name] && name != "init" && name != "_" {
			return true
		}
	}
	return false
}

// serves reports whether f declares something that user mentions.
func (f *File) serves(user *File) bool {
	for name := range user.mentions {
		if f.declares[name] && name != "main" && name != "init" && name != "_" || f.methods[name] {
			return true
		}
	}
	return false
}
