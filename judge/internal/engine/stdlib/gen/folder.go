package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
)

// A folder is what the hand-written files of a package say.
type folder struct {
	importPath, name string
	bindAll          bool
	own              map[string]bool // the names in _own.go; nil if there is no such file
	nativeTypes      []string        // those of own that table.go declares too
	calls            []string        // the methods in proxies.go
}

func readFolder(root fs.FS, importPath string) (*folder, error) {
	dir := path.Join("pkg", importPath)
	table, tableErr := readFile(root, path.Join(dir, "table.go"))
	own, ownErr := readFile(root, path.Join(dir, "_own.go"))
	proxies, proxiesErr := readFile(root, path.Join(dir, "proxies.go"))
	if err := errors.Join(tableErr, ownErr, proxiesErr); err != nil {
		return nil, err
	}
	f := &folder{importPath: importPath, name: table.pkg, bindAll: table.bindAll, calls: proxies.methods}
	if own.pkg != "" {
		f.own = map[string]bool{}
	} else if !f.bindAll {
		return nil, fmt.Errorf("%s offers nothing: add an _own.go, or the line //bind:all to table.go", dir)
	}
	for _, name := range slices.Concat(own.types, own.values) {
		f.own[name] = true
	}
	for _, name := range own.types {
		if slices.Contains(table.types, name) {
			f.nativeTypes = append(f.nativeTypes, name)
		}
	}
	return f, nil
}

// A file lists the top-level names of a Go file.
type file struct {
	pkg                    string
	bindAll                bool
	types, values, methods []string
}

// readFile gives the zero file for one that does not exist.
func readFile(root fs.FS, name string) (f file, _ error) {
	text, err := fs.ReadFile(root, name)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return f, err
	}
	syntax, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return f, err
	}
	f.pkg = syntax.Name.Name
	for line := range bytes.Lines(text) {
		f.bindAll = f.bindAll || string(bytes.TrimSpace(line)) == "//bind:all"
	}
	ast.Inspect(syntax, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.TypeSpec:
			f.types = append(f.types, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				f.values = append(f.values, name.Name)
			}
		case *ast.FuncDecl:
			if node.Recv == nil {
				f.values = append(f.values, node.Name.Name)
			} else if node.Name.IsExported() {
				f.methods = append(f.methods, node.Name.Name)
			}
		}
		return false
	})
	return f, nil
}
