package outline

import (
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// WithDotImport returns a student's file in the named package, with the names of
// another in scope, of which used is one. It only tokenises the file, and moves no
// line. A file with no package clause is left for the compiler to refuse.
func WithDotImport(source, name, importPath, used string) string {
	positions := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(positions, []byte(source), nil, 0)
	_, first, _ := s.Scan()
	pos, second, old := s.Scan()
	if first != token.PACKAGE || second != token.IDENT {
		return source
	}
	at := positions.Offset(pos)
	return source[:at] + name + "; import . " + strconv.Quote(importPath) + source[at+len(old):] + "\nconst _ = " + used
}

// GivenBeside returns the given declarations that source does not repeat, with their imports.
func (o Outline) GivenBeside(source string) string {
	own, _ := parse(source)
	given, _ := parse(o.Given)
	lacking := slices.DeleteFunc(given.declarations(), func(decl *declaration) bool { return slices.ContainsFunc(own.declarations(), decl.overlaps) })
	text := strings.Join(texts(lacking), "\n\n")
	return o.Imports(text) + text
}
