// Package stdlib holds the packages that a solution may import.
//
// Each is Go source under _source. Its generated host.go declares, without
// bodies, what the judge's own standard library provides; Symbol finds those.
// Its own.go holds what cannot be the host's: generic code, and whatever blocks,
// prints, or tells the time. A function there without a body is an intrinsic,
// which package machine supplies. No variable there has an initialiser, because
// a library package is never initialised.
package stdlib

import (
	"embed"
	"io/fs"
	"path"
	"slices"
)

//go:generate go run ./gen

//go:embed all:_source
var source embed.FS

// Offered returns the import paths, sorted.
func Offered() []string {
	return []string{
		"bufio", "bytes", "cmp", "container/heap", "container/list", "errors", "fmt", "io", "iter", "log",
		"maps", "math", "math/big", "math/bits", "math/rand", "math/rand/v2", "os", "regexp", "slices",
		"sort", "strconv", "strings", "sync", "sync/atomic", "time", "unicode", "unicode/utf8",
	}
}

// IsOffered reports whether a solution may import importPath.
func IsOffered(importPath string) bool { return slices.Contains(Offered(), importPath) }

// Name returns the package name of an offered import path.
func Name(importPath string) string {
	if path.Base(importPath) == "v2" {
		importPath = path.Dir(importPath)
	}
	return path.Base(importPath)
}

// Files returns the source of an offered package.
func Files(importPath string) [][]byte {
	var files [][]byte
	for _, name := range []string{"host.go", "own.go"} {
		if text, err := fs.ReadFile(source, path.Join("_source", importPath, name)); err == nil {
			files = append(files, text)
		}
	}
	return files
}
