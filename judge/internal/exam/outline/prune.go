package outline

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Package is the Go files of one folder, by name. It is cut down by syntax alone.
type Package struct {
	Files map[string]string
	// NameOf returns the name of the package with an import path.
	NameOf func(importPath string) string
}

// A piece is a function, a method, a type, a variable or a group of constants.
type piece struct {
	file  string
	node  ast.Node
	names []string // for a method, that of its type
	text  string   // with its comment, and as it is to be written
	kept  bool
}

// Skeleton returns what students start with, if the package is a finished solution:
// what it exports and what users mention, with bodies that panic.
func (p Package) Skeleton(users []string) map[string]string {
	wanted := map[string]bool{"main": true}
	for _, user := range users {
		if f, err := parseResolved(user); err == nil {
			ast.Inspect(f.File, func(n ast.Node) bool {
				if selector, ok := n.(*ast.SelectorExpr); ok {
					wanted["."+selector.Sel.Name] = true
				}
				return true
			})
			for _, name := range f.Unresolved { //nolint:staticcheck // there are no types to go by
				wanted[name.Name] = true
			}
		}
	}
	pieces := slices.DeleteFunc(p.pieces(), func(one *piece) bool {
		fn, ok := one.node.(*ast.FuncDecl)
		return ok && fn.Recv != nil && !fn.Name.IsExported() && !wanted["."+fn.Name.Name]
	})
	for _, one := range pieces {
		one.text = withoutBodies(one.text)
	}
	keepReached(pieces, func(name string) bool { return wanted[name] || token.IsExported(name) })
	files := map[string]string{}
	for name := range p.Files {
		if text, kept := p.assemble(name, pieces); kept || len(p.Files) == 1 {
			files[name] = text
		}
	}
	return files
}

// Lines is a run of lines, with both its ends.
type Lines struct{ First, Last int }

// Only returns the files with the named declarations and what those need, and the
// lines that it has left out. A file that has nothing left is absent.
func (p Package) Only(names []string) (files map[string]string, gone map[string][]Lines) {
	pieces := p.pieces()
	keepReached(pieces, func(name string) bool { return name == "init" || slices.Contains(names, name) })
	files, gone = maps.Clone(p.Files), map[string][]Lines{}
	for _, one := range pieces {
		if !one.kept {
			line := func(pos token.Pos) int { return 1 + strings.Count(p.Files[one.file][:pos-1], "\n") }
			gone[one.file] = append(gone[one.file], Lines{line(one.node.Pos()), line(one.node.End())})
		}
	}
	for name := range gone {
		var kept bool
		if files[name], kept = p.assemble(name, pieces); !kept {
			delete(files, name)
		}
	}
	return files, gone
}

// Declared returns the names that the package declares.
func (p Package) Declared() (names []string) {
	for _, one := range p.pieces() {
		if fn, ok := one.node.(*ast.FuncDecl); !ok || fn.Recv == nil {
			names = append(names, one.names...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" || name == "init" })
}

// Types returns the names of the types that the package declares.
func (p Package) Types() (names []string) {
	for _, one := range p.pieces() {
		if _, ok := one.node.(*ast.TypeSpec); ok {
			names = append(names, one.names...)
		}
	}
	return names
}

func (p Package) pieces() (all []*piece) {
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		f, err := parseResolved(p.Files[name])
		for i := 0; err == nil && i < len(f.Decls); i++ {
			for _, one := range f.piecesOf(f.Decls[i]) {
				one.file, all = name, append(all, one)
			}
		}
	}
	return all
}

func (f *file) piecesOf(decl ast.Decl) (all []*piece) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		name := fn.Name.Name
		if fn.Recv != nil && len(fn.Recv.List) > 0 {
			name = firstName(fn.Recv.List[0].Type)
		}
		return []*piece{{node: fn, names: []string{name}, text: f.comment(fn.Doc) + f.source(fn)}}
	}
	gen := decl.(*ast.GenDecl)
	whole := &piece{node: gen, text: f.comment(gen.Doc) + f.source(gen)}
	for _, spec := range gen.Specs {
		one := &piece{node: spec, text: whole.text}
		var doc *ast.CommentGroup
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			one.names, doc = []string{spec.Name.Name}, spec.Doc
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				one.names, doc = append(one.names, name.Name), spec.Doc
			}
		default:
			return nil
		}
		if gen.Lparen.IsValid() {
			one.text = fmt.Sprintf("%s%s %s", f.comment(doc), gen.Tok, f.source(spec))
		}
		whole.names, all = append(whole.names, one.names...), append(all, one)
	}
	if gen.Tok == token.CONST {
		return []*piece{whole} // iota ties them together
	}
	return all
}

func firstName(node ast.Node) string {
	for n := range ast.Preorder(node) {
		if name, ok := n.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}

// keepReached marks the pieces that have a wanted name, and all that those mention.
func keepReached(pieces []*piece, wanted func(name string) bool) {
	mentioned := map[string]bool{}
	for grown := true; grown; {
		grown = false
		for _, one := range pieces {
			if !one.kept && slices.ContainsFunc(one.names, func(name string) bool { return mentioned[name] || wanted(name) }) {
				one.kept, grown = true, true
				maps.Copy(mentioned, freeNames(one.text))
			}
		}
	}
}

// assemble writes a file with the pieces that are kept, and the imports that they use. It reports whether there are any.
func (p Package) assemble(name string, pieces []*piece) (string, bool) {
	f, err := parseResolved(p.Files[name])
	if err != nil {
		return p.Files[name], true
	}
	var body, imports string
	for _, one := range pieces {
		if one.file == name && one.kept {
			body += "\n\n" + one.text
		}
	}
	used := freeNames(body)
	for _, spec := range f.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		as := p.NameOf(importPath)
		if spec.Name != nil {
			as = spec.Name.Name
		}
		if used[as] || as == "_" || as == "." {
			imports += f.source(spec) + "\n"
		}
	}
	if imports != "" {
		imports = "\n\nimport (\n" + imports + ")"
	}
	return Tidy(f.between(f.base, f.Name.End()) + imports + body + "\n"), body != ""
}

// withoutBodies makes each function in a declaration panic.
func withoutBodies(text string) string {
	f, err := parseResolved(WithPackage(text, "p"))
	if err != nil {
		return text
	}
	written, from := "", f.Name.End()
	ast.Inspect(f.File, func(n ast.Node) bool {
		body, ok := n.(*ast.BlockStmt)
		if ok {
			written, from = written+f.between(from, body.Pos())+stub(""), body.End()
		}
		return !ok
	})
	return strings.TrimSpace(written + f.between(from, f.FileEnd))
}
