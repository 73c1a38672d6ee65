package outline

import (
	"go/scanner"
	"go/token"
	"strconv"
)

// Imported returns the paths that a file imports. It only tokenises.
func Imported(text string) (paths []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	for {
		switch _, tok, literal := s.Scan(); tok {
		case token.EOF, token.FUNC, token.TYPE, token.VAR, token.CONST:
			return paths
		case token.STRING:
			importPath, _ := strconv.Unquote(literal) // the compiler reports a bad one
			paths = append(paths, importPath)
		default:
		}
	}
}
