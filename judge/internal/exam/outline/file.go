package outline

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A file is Go from a level, parsed.
type file struct {
	*ast.File
	text string // with a package clause
	base token.Pos
}

func parse(source string) (*file, error) {
	text := WithPackage(source, "p")
	fset := token.NewFileSet()
	base := token.Pos(fset.Base())
	tree, err := parser.ParseFile(fset, "", text, parser.ParseComments|parser.SkipObjectResolution)
	return &file{tree, text, base}, err
}

// WithPackage returns source in the named package, whatever clause it had.
func WithPackage(source, name string) string {
	positions := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(positions, []byte(source), nil, 0)
	if _, first, _ := s.Scan(); first != token.PACKAGE {
		return "package " + name + "\n\n" + source
	}
	pos, _, old := s.Scan()
	at := positions.Offset(pos)
	return source[:at] + name + source[min(at+len(old), len(source)):]
}

// Tidy returns Go as gofmt would write it, or as it is if it does not parse.
func Tidy(source string) string {
	tidy, err := format.Source([]byte(source))
	if err != nil {
		return source
	}
	return string(tidy)
}

func (f *file) between(from, to token.Pos) string { return f.text[from-f.base : to-f.base] }
func (f *file) source(node ast.Node) string       { return f.between(node.Pos(), node.End()) }

// comment returns a comment with a line end, or nothing.
func (f *file) comment(group *ast.CommentGroup) string {
	if group == nil {
		return ""
	}
	return f.source(group) + "\n"
}

//go:noinline // for size
func (f *file) funcs() []*ast.FuncDecl {
	var funcs []*ast.FuncDecl
	for _, decl := range f.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			funcs = append(funcs, fn)
		}
	}
	return funcs
}

// entry returns the first exported function.
func (f *file) entry() *ast.FuncDecl {
	for _, fn := range f.funcs() {
		if fn.Recv == nil && fn.Name.IsExported() {
			return fn
		}
	}
	return nil
}

// outermost returns the function to call in a driver, a check or a generator:
// the first exported one, or else the first that no other one uses.
func (f *file) outermost() *ast.FuncDecl {
	if entry := f.entry(); entry != nil {
		return entry
	}
	for _, fn := range f.funcs() {
		uses := func(other *ast.FuncDecl) bool { return other != fn && mentions(other)[fn.Name.Name] }
		if fn.Recv == nil && !slices.Contains([]string{"init", "main", "_"}, fn.Name.Name) && !slices.ContainsFunc(f.funcs(), uses) {
			return fn
		}
	}
	return nil
}

// A declaration is one type, or one group of constants.
type declaration struct {
	names []string
	text  string // with its comments
	node  ast.Node
	spec  *ast.TypeSpec // nil for constants
}

func (f *file) declarations() []*declaration {
	var all []*declaration
	for _, decl := range f.Decls {
		gen, ok := decl.(*ast.GenDecl)
		switch {
		case ok && gen.Tok == token.CONST:
			d := &declaration{text: f.comment(gen.Doc) + f.source(gen), node: gen}
			for _, spec := range gen.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					d.names = append(d.names, name.Name)
				}
			}
			all = append(all, d)
		case ok && gen.Tok == token.TYPE:
			for _, spec := range gen.Specs {
				all = append(all, f.typeDeclaration(gen, spec.(*ast.TypeSpec)))
			}
		}
	}
	return all
}

func (f *file) typeDeclaration(gen *ast.GenDecl, spec *ast.TypeSpec) *declaration {
	doc := spec.Doc
	if !gen.Lparen.IsValid() {
		doc = gen.Doc
	}
	text := f.comment(doc) + "type " + f.source(spec) + " " + f.comment(spec.Comment)
	return &declaration{names: []string{spec.Name.Name}, text: strings.TrimSpace(text), node: spec, spec: spec}
}

// mentions returns the names in node, but for those of fields and parameters.
func mentions(node ast.Node) map[string]bool {
	names := map[string]bool{}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			ast.Inspect(node.Type, visit)
			return false
		case *ast.Ident:
			names[node.Name] = true
		}
		return true
	}
	ast.Inspect(node, visit)
	return names
}

// importsFor returns those of the files' imports that text uses.
func importsFor(text string, files []*file) string {
	if !slices.ContainsFunc(files, func(f *file) bool { return len(f.Imports) > 0 }) {
		return ""
	}
	user, _ := parse(text)
	used := map[string]bool{}
	ast.Inspect(user.File, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok {
				used[name.Name] = true
			}
		}
		return true
	})
	var imports []string
	for _, f := range files {
		for _, spec := range f.Imports {
			importPath, _ := strconv.Unquote(spec.Path.Value)
			name := path.Base(strings.TrimSuffix(importPath, "/v2"))
			if spec.Name != nil {
				name = spec.Name.Name
			}
			if line := fmt.Sprintf("import %s\n\n", f.source(spec)); used[name] && !slices.Contains(imports, line) {
				imports = append(imports, line)
			}
		}
	}
	return strings.Join(imports, "")
}
