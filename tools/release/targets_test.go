package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

// TestOtherSystemsTypeCheck finds what would break a build for another system, at
// a small part of the cost of compiling one. ".ci/run -slow" builds them all.
func TestOtherSystemsTypeCheck(t *testing.T) {
	c := checker{token.NewFileSet(), map[string]*ast.File{}}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // nearly all that it allocates stays in use
	// With linux/amd64, where CI runs, these cover every system and both processors.
	for _, target := range []string{"linux/arm64", "darwin/arm64", "windows/amd64"} {
		t.Run(target, func(t *testing.T) {
			goos, goarch, _ := strings.Cut(target, "/")
			packages, err := release{root: "../.."}.list(goos, goarch, "./cmd/...", "./tools/...")
			if err != nil {
				t.Fatal(err)
			}
			checked := map[string]*types.Package{"unsafe": types.Unsafe}
			for _, pkg := range packages {
				if pkg.ImportPath != "unsafe" {
					checked[pkg.ImportPath] = c.check(t, pkg, goarch, checked)
				}
			}
		})
	}
}

// A checker parses each file once for all the targets.
type checker struct {
	fset  *token.FileSet
	files map[string]*ast.File
}

// check skips the function bodies of other modules.
func (c checker) check(t *testing.T, pkg goPackage, goarch string, checked map[string]*types.Package) *types.Package {
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		path := filepath.Join(pkg.Dir, name)
		if c.files[path] == nil {
			file, err := parser.ParseFile(c.fset, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			c.files[path] = file
		}
		files = append(files, c.files[path])
	}
	config := types.Config{
		IgnoreFuncBodies: pkg.Module == nil || !pkg.Module.Main,
		Sizes:            types.SizesFor("gc", goarch),
		Importer:         importer(func(path string) *types.Package { return checked[cmp.Or(pkg.ImportMap[path], path)] }),
		Error:            func(err error) { t.Error(err) },
	}
	result, _ := config.Check(pkg.ImportPath, c.fset, files, nil) // config.Error has reported it
	return result
}

type importer func(path string) *types.Package

func (f importer) Import(path string) (*types.Package, error) { return f(path), nil }
