// Package typecheck parses and checks Go source against the offered packages,
// with no Go installation.
package typecheck

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Package is Source that compiles.
type Package struct {
	Fset  *token.FileSet
	Files []*ast.File // those of Source.Files in order, then the given declarations
	Types *types.Package
	Info  *types.Info // covers the Libraries too
	// Libraries are the parts of the offered packages that the source needs,
	// each after those that it imports.
	Libraries []Library

	untrusted map[*token.File]bool
}

// Position says where pos is.
func (p *Package) Position(pos token.Pos) token.Position {
	return p.Fset.PositionFor(pos, !p.untrusted[p.Fset.File(pos)])
}

// maxDiagnostics is where the compiler, too, gives up.
const maxDiagnostics = 10

// Check compiles src as far as its types. It returns either a Package or the
// errors in source order. Students' source is checked only inside a worker.
func Check(src protocol.Source) (*Package, []protocol.Diagnostic) {
	pkg, problems := check(src, false)
	if problems != nil {
		// The compiler's hints ("but have ToUpper") need the whole of each library.
		pkg, problems = check(src, true)
	}
	return pkg, problems[:min(len(problems), maxDiagnostics)]
}

// A checker is one attempt at compiling a Source.
type checker struct {
	*Package
	src      protocol.Source
	problems []problem
}

type problem struct {
	pos token.Pos
	protocol.Diagnostic
}

func check(src protocol.Source, wholeLibraries bool) (*Package, []protocol.Diagnostic) {
	c := &checker{src: src, Package: &Package{
		Fset:      token.NewFileSet(),
		untrusted: map[*token.File]bool{},
		Info: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Instances:    map[*ast.Ident]types.Instance{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			Scopes:       map[ast.Node]*types.Scope{},
			FileVersions: map[*ast.File]string{},
		},
	}}
	for _, phase := range []func(){
		c.parseFiles,
		c.checkImports,
		c.addGiven,
		func() { c.checkTypes(wholeLibraries) },
		c.checkForbidden,
	} {
		if phase(); c.problems != nil {
			return nil, c.diagnostics()
		}
	}
	return c.Package, nil
}

func (c *checker) errorf(pos token.Pos, format string, args ...any) {
	at := c.Position(pos)
	if !pos.IsValid() && len(c.src.Files) > 0 {
		at.Filename = c.src.Files[0].Name
	}
	c.problems = append(c.problems, problem{pos, protocol.Diagnostic{File: at.Filename, Line: at.Line, Column: at.Column, Message: fmt.Sprintf(format, args...)}})
}

func (c *checker) diagnostics() []protocol.Diagnostic {
	slices.SortStableFunc(c.problems, func(a, b problem) int { return cmp.Compare(a.pos, b.pos) })
	var all []protocol.Diagnostic
	for _, p := range c.problems {
		all = append(all, p.Diagnostic)
	}
	return slices.Compact(all)
}

func (c *checker) config(onError func(error)) *types.Config {
	return &types.Config{
		GoVersion: "go1.26",
		Sizes:     types.SizesFor("gc", "amd64"),
		Importer:  c,
		Error:     onError,
	}
}

func (c *checker) checkTypes(wholeLibraries bool) {
	if err := c.loadLibraries(wholeLibraries); err != nil {
		c.errorf(token.NoPos, "the judge's own library is broken: %v", err)
		return
	}
	c.Types, _ = c.config(c.typeError).Check("main", c.Fset, c.Files, c.Info)
	c.checkBodies()
	if c.problems == nil || !c.inUntrusted(c.problems) {
		c.checkWanted()
	}
}

func (c *checker) inUntrusted(problems []problem) bool {
	return slices.ContainsFunc(problems, func(p problem) bool { return c.untrusted[c.Fset.File(p.pos)] })
}

func (c *checker) typeError(err error) {
	var e types.Error
	if !errors.As(err, &e) {
		c.errorf(token.NoPos, "%v", err)
		return
	}
	if e.Soft && c.Fset.File(e.Pos).Name() == givenFile {
		return // an import that only a left-out declaration used
	}
	if detail, ok := strings.CutPrefix(e.Msg, "\t"); ok && len(c.problems) > 0 {
		at := c.Position(e.Pos)
		c.problems[len(c.problems)-1].Message += fmt.Sprintf("\n\t%s:%d:%d: %s", at.Filename, at.Line, at.Column, detail)
		return
	}
	if name, ok := strings.CutPrefix(e.Msg, "undefined: os."); ok && !strings.Contains(name, " ") {
		e.Msg = "os." + name + " is not offered: of package os, a solution has Stdin, Stdout, Stderr, Args and Exit"
	}
	c.errorf(e.Pos, "%s", e.Msg)
}

// checkBodies reports what the compiler does and go/types leaves alone.
func (c *checker) checkBodies() {
	for _, file := range c.Files[:len(c.src.Files)] {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body == nil {
				c.errorf(fn.Name.Pos(), "missing function body")
			}
		}
	}
}
