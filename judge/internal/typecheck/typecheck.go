// Package typecheck parses and checks Go source against the offered packages,
// with no Go installation.
package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A File is one Go source file. Positions honour //line directives only in
// trusted files.
type File struct {
	Name string
	Text string
	// Trusted marks Go from a level. Its package clause is optional, and
	// Source.Forbid does not apply to it.
	Trusted bool
}

// Source is everything that is compiled as one package.
type Source struct {
	// Files may name any package, and need no main function.
	Files []File
	// Given declares the level's types and constants, with no package clause.
	// A declaration that Files repeat is left out, and a repeated type must match.
	Given string
	// Wanted declares, without bodies, the functions that Files must define.
	Wanted string
	// Forbid lists packages ("sort") and functions ("slices.Max", "max").
	Forbid []string
}

// A Diagnostic is one compile error.
type Diagnostic struct {
	File    string
	Line    int // 0 when the error has no place, such as a missing function
	Column  int
	Message string
}

// A Package is Source that compiles.
type Package struct {
	Fset  *token.FileSet
	Files []*ast.File // those of Source.Files in order, then the given declarations
	Types *types.Package
	Info  *types.Info
}

// Check compiles src as far as its types. It returns either a Package or the
// errors in source order. Students' source is checked only inside a worker.
func Check(src Source) (*Package, []Diagnostic) {
	panic("being written")
}
