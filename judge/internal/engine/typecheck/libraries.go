package typecheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// A librarian follows names from the source into the offered packages.
type librarian struct {
	fset    *token.FileSet
	shelves map[string]*shelf
	lazy    []*shelf // those that have a file which starts with stdlib.Lazy
	// mentioned has the names that may be those of methods, and waiting the
	// methods of chosen types that are left out until theirs is. For whole libraries both are nil.
	mentioned map[string]bool
	waiting   map[string][]func()
	err       error
}

func (c *checker) loadLibraries(whole bool) error {
	l := &librarian{fset: c.Fset, shelves: map[string]*shelf{}}
	if !whole {
		l.mentioned, l.waiting = map[string]bool{}, map[string][]func(){}
	}
	for _, file := range c.AllFiles() {
		for _, spec := range file.Imports {
			path := importPath(spec)
			if !stdlib.IsOffered(path) {
				continue
			}
			if s := l.shelf(path); whole || localName(spec) == "." {
				l.parse(s, func([]byte) bool { return true })
				for _, name := range slices.Sorted(maps.Keys(s.unread)) {
					l.choose(s, name)
				}
			}
		}
		l.follow(file, file, nil)
	}
	for _, path := range slices.Sorted(maps.Keys(l.shelves)) {
		l.check(c, path)
	}
	return l.err
}

func localName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return stdlib.Name(importPath(spec))
}

// choose keeps a name's declarations, and whatever they mention.
func (l *librarian) choose(s *shelf, name string) {
	l.parseFor(s, name)
	entries := s.unread[name]
	delete(s.unread, name)
	for _, entry := range entries {
		if fn, ok := entry.decl.(*ast.FuncDecl); ok && fn.Recv != nil && entry.lazy && l.waiting != nil && !l.mentioned[fn.Name.Name] {
			l.waiting[fn.Name.Name] = append(l.waiting[fn.Name.Name], func() { l.keep(s, entry) })
		} else {
			l.keep(s, entry)
		}
	}
}

func (l *librarian) keep(s *shelf, entry shelved) {
	if !s.chosen[entry.decl] {
		s.chosen[entry.decl] = true
		entry.file.Decls = append(entry.file.Decls, entry.decl)
		l.follow(entry.decl, entry.file, s)
	}
}

// mention keeps the methods of a name, now and from now on.
func (l *librarian) mention(name *ast.Ident) {
	if l.mentioned != nil && !l.mentioned[name.Name] {
		l.mentioned[name.Name] = true
		for _, keep := range l.waiting[name.Name] {
			keep()
		}
		for _, s := range l.lazy {
			l.parseForMethod(s, name.Name)
		}
	}
}

// follow chooses all that node may refer to. It ignores scopes, so at worst it
// chooses too much. home is nil for the source that is being checked.
func (l *librarian) follow(node ast.Node, file *ast.File, home *shelf) {
	var declared *ast.Ident
	if fn, ok := node.(*ast.FuncDecl); ok {
		declared = fn.Name
	}
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			if home != nil && node != declared {
				l.choose(home, node.Name)
			}
		case *ast.SelectorExpr:
			qualifier, _ := node.X.(*ast.Ident)
			for _, spec := range file.Imports {
				if qualifier != nil && localName(spec) == qualifier.Name && stdlib.IsOffered(importPath(spec)) {
					l.choose(l.shelf(importPath(spec)), node.Sel.Name)
					if home != nil {
						home.needs[importPath(spec)] = true
					}
					return false
				}
			}
			l.mention(node.Sel)
			l.follow(node.X, file, home)
			return false
		case *ast.Field: // its names refer to nothing
			l.follow(node.Type, file, home)
			return false
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				for _, name := range method.Names {
					l.mention(name)
				}
			}
		}
		return true
	})
}

// check type-checks a shelf's chosen declarations, after those that they need.
func (l *librarian) check(c *checker, path string) {
	if _, err := c.Import(path); err == nil {
		return
	}
	s := l.shelves[path]
	for _, need := range slices.Sorted(maps.Keys(s.needs)) {
		l.check(c, need)
	}
	if len(s.files) == 0 { // nothing is used, but the package must have its name
		s.unparsed = [][]byte{[]byte("package " + stdlib.Name(path))}
		l.parse(s, func([]byte) bool { return true })
	}
	for _, file := range s.files {
		for _, spec := range file.Imports {
			if s.needs[importPath(spec)] {
				file.Decls = slices.Insert(file.Decls, 0, ast.Decl(&ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{spec}}))
			}
		}
	}
	pkg := &Package{Files: s.files, Owner: protocol.Judge, path: path}
	c.checkPackage(pkg, func(err error) {
		if typeErr, ok := err.(types.Error); !ok || !typeErr.Soft { //nolint:errorlint // go/types does not wrap
			l.err = err
		}
	})
	c.Libraries = append(c.Libraries, pkg)
}
