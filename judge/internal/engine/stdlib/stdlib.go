// Package stdlib holds the packages that a solution may import.
//
// # Adding a package
//
// Make the folder pkg/IMPORT/PATH with a table.go, and run "go generate".
// Nothing else lists the packages. A folder holds:
//
//   - table.go, which declares func table(bind.Runtime) bind.Table. With the line
//     "//bind:all", every exported name of Go's own package that _own.go does not
//     declare is bound to the native code. None may reach a file, the network or
//     the real clock. Instead of that line, "//bind:only A B*" lists the names to
//     bind. "//bind:omit A T.M" leaves out names, fields and methods.
//   - _own.go, if needed: source that is interpreted with the program. It is for
//     generic code and for whatever blocks. A function there without a body comes
//     from the table's Funcs. A type there is native if table.go declares one of
//     the same name. Only the variables that a program uses are initialised.
//     Any other file _NAME.go is more of the same.
//   - proxies.go, if native code takes an interface of this package. The methods
//     that it declares are those that native code may call on a program's values.
//     "//bind:calls A B" in table.go lists more, for code that uses package view.
//   - _api.go and symbols.go, which are generated: the declarations of what is
//     native, and the bindings.
//
// If Go's own package would link too much, write one with the same names in
// standin/IMPORT/PATH. They are then bound to that, and still declared as in Go.
//
// The engine's tests then check every name, and run the package's own examples.
package stdlib

import (
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//go:generate go run ./gen

// FreePrefix starts the name of a function without a body whose call costs no
// steps, because it only tells the engine what the interpreted code is doing.
const FreePrefix = "engine"

// Lazy starts a source file whose methods are compiled only for a program that
// mentions their names, so that it does not wait for the packages which the others need.
const Lazy = "//bind:lazy"

// An entry holds a function, so that a package costs nothing until it is used.
type entry struct {
	path string
	load func() bind.Package
}

// Offered returns the import paths, sorted.
//
//go:noinline // for size
func Offered() []string {
	paths := make([]string, len(packages))
	for i, e := range packages {
		paths[i] = e.path
	}
	return paths
}

// Lookup returns an offered package.
func Lookup(importPath string) (bind.Package, bool) {
	i, found := slices.BinarySearchFunc(packages, importPath, func(e entry, path string) int { return strings.Compare(e.path, path) })
	if !found {
		return bind.Package{}, false
	}
	return packages[i].load(), true
}

// IsOffered reports whether a solution may import importPath.
func IsOffered(importPath string) bool {
	_, found := Lookup(importPath)
	return found
}

// Omits reports whether Go's own package has a name that the offered one
// lacks. A field or a method is named as in "Value.UnsafeAddr".
func Omits(importPath, name string) bool {
	pkg, _ := Lookup(importPath)
	return slices.Contains(strings.Fields(pkg.Omitted), name)
}

// Name returns the package name of an offered import path.
func Name(importPath string) string {
	if path.Base(importPath) == "v2" {
		importPath = path.Dir(importPath)
	}
	return path.Base(importPath)
}

// PathOf returns the import path by which a program knows a native named type.
func PathOf(t reflect.Type) string {
	return strings.TrimPrefix(HomeOf(t), reflect.TypeFor[entry]().PkgPath()+"/pkg/")
}

// HomeOf is t.PkgPath, but a stand-in's type counts as one of the package that it stands in for.
func HomeOf(t reflect.Type) string {
	return strings.TrimPrefix(t.PkgPath(), reflect.TypeFor[entry]().PkgPath()+"/standin/")
}

// Files returns the source of an offered package, which the caller must not change.
func Files(importPath string) [][]byte {
	pkg, _ := Lookup(importPath)
	return pkg.Files
}

// Symbol is the Symbol of an offered package, and nil for any other.
func Symbol(importPath, name string) any {
	if pkg, found := Lookup(importPath); found {
		return pkg.Symbol(name)
	}
	return nil
}

// IsReserved reports whether an exported name is only for the judge's own code.
func IsReserved(importPath, name string) bool {
	return importPath == "testing" && strings.HasPrefix(name, "Driver")
}
