package typecheck

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

func (c *checker) parseFiles() {
	for _, file := range c.src.Files {
		c.Files = append(c.Files, c.parse(file))
	}
}

// parse reads a file into package main, whatever package it names. Of its
// syntax errors only the first is kept, since the rest mostly follow from it.
func (c *checker) parse(file protocol.File) *ast.File {
	text := file.Text
	if file.Trusted && !startsWithPackage(text) {
		text = "package main\n//line " + file.Name + ":1:1\n" + text
	}
	base := token.Pos(c.Fset.Base())
	tree, err := parser.ParseFile(c.Fset, file.Name, text, parser.SkipObjectResolution)
	c.untrusted[c.Fset.File(base)] = !file.Trusted

	var list scanner.ErrorList
	if errors.As(err, &list) {
		first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
		c.errorf(base+token.Pos(first.Pos.Offset), "syntax error: %s", first.Msg)
	}
	tree.Name.Name = "main"
	return tree
}

func startsWithPackage(text string) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	_, first, _ := s.Scan()
	return first == token.PACKAGE
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked the literal
	return path
}

func (c *checker) checkImports() {
	for i, file := range c.Files {
		for _, spec := range file.Imports {
			switch path := importPath(spec); {
			case !stdlib.IsOffered(path):
				c.errorf(spec.Path.Pos(), "package %q is not offered; a solution may import %s",
					path, strings.Join(stdlib.Offered(), ", "))
			case !c.src.Files[i].Trusted && slices.Contains(c.src.Forbid, path):
				c.errorf(spec.Path.Pos(), "this level does not allow package %s; solve it without", path)
			}
		}
	}
}

// checkForbidden finds uses of the single names that the level forbids.
func (c *checker) checkForbidden() {
	if len(c.src.Forbid) == 0 {
		return
	}
	for ident, object := range c.Info.Uses {
		if !c.untrusted[c.Fset.File(ident.Pos())] || object.Pkg() == c.Types || object.Parent() == nil {
			continue
		}
		names := []string{object.Name()}
		if pkg := object.Pkg(); pkg != nil {
			names = []string{pkg.Name() + "." + object.Name(), pkg.Path() + "." + object.Name()}
		}
		if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.src.Forbid, name) }) {
			c.errorf(ident.Pos(), "this level does not allow %s; solve it without", names[0])
		}
	}
}
