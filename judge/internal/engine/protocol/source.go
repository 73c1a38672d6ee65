// Package protocol declares what goes into the engine and what comes out:
// source and compile errors, calls and their outcomes. It is all that the
// packages which set and mark cases know of the engine.
package protocol

import (
	"fmt"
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

// An Owner says who wrote a package.
type Owner int

// The owners.
const (
	// Student's code is untrusted, but for the files that are marked as Trusted.
	Student Owner = iota
	// Level's code is Trusted in every file.
	Level
	// Judge's code is trusted too. Like the offered packages, it is not in traces,
	// is not observed, and is not interrupted by other goroutines.
	Judge
)

// A Package is one that a program can import, besides the offered ones.
type Package struct {
	Path  string
	Files []File
	Owner Owner
	// Embeddable are the files that //go:embed can name, relative to the package's folder.
	Embeddable []DataFile
	// GoVersion is the version of the language, such as "go1.21". Empty means the latest.
	GoVersion string
}

// GoVersion is the latest version of the language that the engine knows.
const GoVersion = "go1.26"

// Source is a program: a main package, and others that it may import.
type Source struct {
	// Files are the main package, whose functions can be called. They may name
	// any package, and need no main function.
	Files []File
	Owner Owner // of Files
	// Embeddable is Package.Embeddable for Files.
	Embeddable []DataFile
	GoVersion  string // of Files
	// Tests, if it is set, makes Files a package under test.
	Tests *Tests
	// Packages are compiled only if the main package imports them, directly or not.
	Packages []Package
	// Given adds the level's types and constants to Files. It has no package clause.
	// A declaration that Files repeat is left out, and a repeated type must match.
	Given string
	// Wanted declares, without bodies, the functions that Files must define.
	Wanted string
	// Forbid lists packages ("sort") and functions ("slices.Max", "max") that the
	// student's code must not use.
	Forbid []string
	// Require lists what the student's code must use, in the part of it that can
	// run: names as for Forbid, its own functions, Recursion and Goroutine.
	Require []string
	// Settled narrows the part that can run to what a level's cases have run.
	Settled []Settled
	// Snippet, if it is set, adds SnippetFunc and SnippetArgsFunc. It does not go with Tests.
	Snippet *Snippet
}

// Settled is a Fork that has always gone one way.
type Settled struct {
	Fork  Fork
	Holds bool
}

// The things that can be required and are not names.
const (
	Recursion = "recursion"
	Goroutine = "goroutine"
)

// A Checked is Source that compiles, with its syntax and its types.
type Checked struct {
	Fset  *token.FileSet
	Files []*ast.File // those of Source.Files in order, then the given declarations
	Types *types.Package
	Info  *types.Info
}

// NotOffered is in the message of each Diagnostic for a package or a name that Go has and the engine lacks.
const NotOffered = " is not offered"

// A Diagnostic is one compile error.
type Diagnostic struct {
	File    string
	Line    int // 0 when the error has no place, such as a missing function
	Column  int
	Message string
	Advice  string // the Go to write instead; a worker looks for it on the first error in a student's file
}

func (d Diagnostic) String() string {
	if d.Line == 0 {
		return d.File + ": " + d.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", d.File, d.Line, d.Column, d.Message)
}
