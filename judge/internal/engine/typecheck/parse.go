package typecheck

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// parsePackage gives the files with no package clause that of the others. The
// main package is called main, whatever its files say.
func (c *checker) parsePackage(src protocol.Package) (files []*ast.File) {
	name := path.Base(src.Path)
	var unnamed []*ast.File
	for _, file := range src.Files {
		file.Trusted = file.Trusted || src.Owner != protocol.Student
		before := len(c.problems)
		tree := c.parse(file)
		if tree.Comments != nil && len(c.problems) == before {
			c.embed(tree, src.Embeddable)
		}
		if files = append(files, tree); src.Path == mainPath || lacksClause(file) {
			unnamed = append(unnamed, tree)
		} else {
			name = tree.Name.Name
		}
	}
	for _, tree := range unnamed {
		tree.Name.Name = name
	}
	return files
}

// parse keeps only a file's first syntax error, since the rest mostly follow from it.
func (c *checker) parse(file protocol.File) *ast.File {
	text := file.Text
	if lacksClause(file) {
		text = "package main\n//line " + file.Name + ":1:1\n" + text
	}
	base := token.Pos(c.Fset.Base())
	mode := parser.SkipObjectResolution
	if strings.Contains(text, embedDirective) || c.vetsComments(text) {
		mode |= parser.ParseComments
	}
	tree, err := parser.ParseFile(c.Fset, file.Name, text, mode)
	c.untrusted[c.Fset.File(base)] = !file.Trusted

	var list scanner.ErrorList
	if errors.As(err, &list) {
		first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
		c.errorf(base+token.Pos(first.Pos.Offset), "syntax error: %s", first.Msg)
	}
	return tree
}

// lacksClause reports whether a file may leave out its package clause, and does.
func lacksClause(file protocol.File) bool {
	if !file.Trusted {
		return false
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(file.Text)), []byte(file.Text), nil, 0)
	_, first, _ := s.Scan()
	return first != token.PACKAGE
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked the literal
	return path
}

// checkForbidden finds uses of the single names that the level forbids.
func (c *checker) checkForbidden() {
	if len(c.src.Forbid) == 0 {
		return
	}
	for ident, object := range c.Info.Uses {
		if !c.untrusted[c.Fset.File(ident.Pos())] || object.Parent() == nil {
			continue
		}
		names := []string{object.Name()}
		if pkg := object.Pkg(); pkg != nil {
			names = []string{pkg.Name() + "." + object.Name(), pkg.Path() + "." + object.Name()}
			if own := c.Find(pkg); own != nil && own.Owner == protocol.Student {
				continue // at most it shares a name with what is forbidden
			}
		}
		if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.src.Forbid, name) }) {
			c.errorf(ident.Pos(), "this level does not allow %s; solve it without", names[0])
		}
	}
}
