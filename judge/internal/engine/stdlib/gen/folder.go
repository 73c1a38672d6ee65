package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A folder is what the hand-written files of a package say.
type folder struct {
	importPath, name string
	native           string          // the import path of the code to bind: Go's own, or a stand-in
	only, omit       []string        // the patterns of the names to bind, and of those not to
	sources          []string        // its interpreted files: "own" for _own.go
	own              map[string]bool // the names in them, a method as "Type.Method"
	nativeTypes      []string        // those of own that table.go declares too
	calls            []string        // the methods in proxies.go, and those of //bind:calls
}

func readFolder(root fs.FS, importPath string) (*folder, error) {
	dir := path.Join("pkg", importPath)
	table, tableErr := readFile(root, path.Join(dir, "table.go"))
	proxies, proxiesErr := readFile(root, path.Join(dir, "proxies.go"))
	sources, sourcesErr := fs.Glob(root, path.Join(dir, "_*.go"))
	if err := errors.Join(tableErr, proxiesErr, sourcesErr); err != nil {
		return nil, err
	}
	f := &folder{importPath: importPath, name: table.pkg, only: table.only, omit: table.omit, calls: table.calls, own: map[string]bool{}}
	f.native = importPath
	if standIn, _ := fs.Glob(root, path.Join("standin", importPath, "*.go")); standIn != nil {
		f.native = path.Join(stdlib, "standin", importPath)
	}
	for _, method := range proxies.methods {
		if name := path.Ext(method)[1:]; !slices.Contains(f.calls, name) {
			f.calls = append(f.calls, name)
		}
	}
	for _, source := range sources {
		if path.Base(source) == "_api.go" {
			continue
		}
		own, err := readFile(root, source)
		if err != nil {
			return nil, err
		}
		f.sources = append(f.sources, strings.TrimSuffix(path.Base(source)[1:], ".go"))
		for _, name := range slices.Concat(own.types, own.values, own.methods) {
			if f.own[name] = true; slices.Contains(own.types, name) && slices.Contains(table.types, name) {
				f.nativeTypes = append(f.nativeTypes, name)
			}
		}
	}
	if f.sources == nil && f.only == nil {
		return nil, fmt.Errorf("%s offers nothing: add an _own.go, or the line //bind:all to table.go", dir)
	}
	return f, nil
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name)
		return matched
	})
}

// binds reports whether a top-level name stands for native code.
func (f *folder) binds(name string) bool {
	return matches(f.only, name) && !matches(f.omit, name) && !f.own[name]
}

// bindsMember is binds for a field or a method of a type that is bound.
func (f *folder) bindsMember(typeName, member string) bool {
	name := typeName + "." + member
	return token.IsExported(member) && !slices.Contains(f.omit, name) && !f.own[name]
}

// A file lists the top-level names of a Go file.
type file struct {
	pkg                    string
	only, omit, calls      []string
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
		switch directive, patterns, _ := strings.Cut(string(bytes.TrimSpace(line)), " "); directive {
		case "//bind:all":
			f.only = append(f.only, "*")
		case "//bind:only":
			f.only = append(f.only, strings.Fields(patterns)...)
		case "//bind:omit":
			f.omit = append(f.omit, strings.Fields(patterns)...)
		case "//bind:calls":
			f.calls = append(f.calls, strings.Fields(patterns)...)
		}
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
				receiver, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"), "[")
				f.methods = append(f.methods, receiver+"."+node.Name.Name)
			}
		}
		return false
	})
	return f, nil
}
