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

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// A Program is Source that compiles.
type Program struct {
	*Package // the main one; its Files end with the given declarations
	// Entry has the functions that can be called. It is the main one, or else the
	// driver of its tests.
	Entry    *Package
	TestList protocol.TestList
	Fset     *token.FileSet
	// Packages are those of the Source that are in use, in the order of their
	// initialisation. Entry is last.
	Packages []*Package
	// Libraries are the offered packages, each after those that it imports, and cut
	// down to the declarations in use: whole ones would take longer than judging does.
	Libraries []*Package
	Snippet   *Snippet // nil unless the Source has one

	untrusted map[*token.File]bool
}

// A Package is one package of a Program.
type Package struct {
	Files []*ast.File
	Types *types.Package
	// Info has this package's InitOrder. Its maps cover the whole program.
	Info  *types.Info
	Owner protocol.Owner

	path          string
	goVersion     string
	imports       []*Package // but for the libraries
	usesLibraries bool
}

// Name is what the package's files call it.
func (p *Package) Name() string {
	if len(p.Files) == 0 {
		return mainPath
	}
	return p.Files[0].Name.Name
}

// Position says where pos is.
func (p *Program) Position(pos token.Pos) token.Position {
	return p.Fset.PositionFor(pos, !p.untrusted[p.Fset.File(pos)])
}

// AllFiles returns the files of all Packages.
//
//go:noinline // for size
func (p *Program) AllFiles() (all []*ast.File) {
	for _, pkg := range p.Packages {
		all = append(all, pkg.Files...)
	}
	return all
}

// Find returns the one of Packages that has these types. It is nil for a library.
func (p *Program) Find(pkg *types.Package) *Package {
	for _, own := range p.Packages {
		if own.Types == pkg {
			return own
		}
	}
	return nil
}

// IsUntrusted reports whether a position is in one of the student's files.
func (p *Program) IsUntrusted(pos token.Pos) bool { return p.untrusted[p.Fset.File(pos)] }

// maxDiagnostics is where the compiler, too, gives up.
const maxDiagnostics = 10

// Check compiles src as far as its types. It returns either a Program or the
// errors in source order, though an unused name leads only if its file has no other
// error. Students' source is checked only inside a worker.
func Check(src protocol.Source) (*Program, []protocol.Diagnostic) {
	c := check(src, false, nil)
	if c.needsWholeLibraries() {
		c = check(src, true, nil)
	}
	if c.problems == nil && src.Snippet != nil {
		c = c.rewritten()
	}
	if c.problems != nil {
		problems := c.diagnostics()
		return nil, problems[:min(len(problems), maxDiagnostics)]
	}
	return c.Program, nil
}

// A checker is one attempt at compiling a Source.
type checker struct {
	*Program
	info      types.Info // its maps are those of every package
	src       protocol.Source
	problems  []problem
	guarded   bool // the tests are the level's
	wellTyped bool // so any problem is with a rule of the level's or of go vet's

	snippetBody *ast.BlockStmt
}

type problem struct {
	pos token.Pos
	protocol.Diagnostic
}

// needsWholeLibraries reports whether a problem may depend on what was left out of the
// libraries. The compiler's hints ("but have ToUpper") need every member of a package or a type.
func (c *checker) needsWholeLibraries() bool {
	return slices.ContainsFunc(c.problems, func(p problem) bool {
		says := func(words string) bool { return strings.Contains(p.Message, words) }
		return c.wellTyped || says("undefined") && says(".") || slices.ContainsFunc([]string{"method", "field", "exported", "library"}, says)
	})
}

// check stops at the first phase that finds problems. Given a plan, it rewrites the snippet.
func check(src protocol.Source, wholeLibraries bool, plan *Snippet) *checker {
	c := &checker{src: src, Program: &Program{Snippet: plan, Fset: token.NewFileSet(), untrusted: map[*token.File]bool{}}, info: types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		FileVersions: map[*ast.File]string{},
	}}
	for _, phase := range []func(){
		c.loadPackages,
		c.addGiven,
		c.addSnippet,
		func() { c.checkTypes(wholeLibraries) },
		func() { c.wellTyped = true },
		c.checkForbidden,
		c.checkRequired,
		c.checkReserved,
		c.checkGuarded,
		c.vet,
	} {
		if phase(); c.problems != nil {
			break
		}
	}
	return c
}

func (c *checker) errorf(pos token.Pos, format string, args ...any) {
	at := c.Position(pos)
	if !pos.IsValid() && len(c.src.Files) > 0 {
		at.Filename = c.src.Files[0].Name
	}
	c.problems = append(c.problems, problem{pos, protocol.Diagnostic{File: at.Filename, Line: at.Line, Column: at.Column, Message: fmt.Sprintf(format, args...)}})
}

func (c *checker) diagnostics() []protocol.Diagnostic {
	sorting.Stable(c.problems, func(a, b problem) int { return cmp.Compare(a.pos, b.pos) })
	var all []protocol.Diagnostic
	for _, p := range c.problems {
		all = append(all, p.Diagnostic)
	}
	all = slices.Compact(all)
	// A name is often unused only because the line that should use it is wrong.
	if at := slices.IndexFunc(all, func(d protocol.Diagnostic) bool { return !IsUnused(d) }); at > 0 && all[at].File == all[0].File {
		return slices.Concat(all[at:at+1], all[:at], all[at+1:])
	}
	return all
}

// IsUnused reports whether an error is only that a variable or an import is not used.
func IsUnused(d protocol.Diagnostic) bool { return strings.Contains(d.Message, "and not used") }

func (c *checker) checkPackage(pkg *Package, onError func(error)) {
	config := types.Config{GoVersion: cmp.Or(pkg.goVersion, protocol.GoVersion), Sizes: types.SizesFor("gc", "amd64"), Importer: c, Error: onError}
	pkg.Info = new(c.info)
	pkg.Types, _ = config.Check(pkg.path, c.Fset, pkg.Files, pkg.Info)
}

// Import makes a checker the importer of the packages that it has checked.
func (c *checker) Import(path string) (*types.Package, error) {
	for _, pkg := range slices.Concat(c.Libraries, c.Packages) {
		if pkg.path == path && pkg.Types != nil {
			return pkg.Types, nil
		}
	}
	return nil, fmt.Errorf("package %s is not offered", path)
}

func (c *checker) checkTypes(wholeLibraries bool) {
	if err := c.loadLibraries(wholeLibraries); err != nil {
		c.errorf(token.NoPos, "the judge's own library is broken: %v", err)
		return
	}
	for _, pkg := range c.Packages {
		if c.checkPackage(pkg, c.typeError); pkg == c.Package && c.hideRedeclared() {
			c.problems = nil
			c.checkPackage(pkg, c.typeError)
		}
		// The errors of the packages that import it would follow from its own.
		if c.checkBodies(pkg); c.problems != nil && pkg != c.Package {
			return
		} else if c.problems != nil {
			break
		}
	}
	if c.problems == nil || !c.inUntrusted(c.problems) {
		c.checkWanted()
	}
}

func (c *checker) inUntrusted(problems []problem) bool {
	return slices.ContainsFunc(problems, func(p problem) bool { return c.isStudents(p.pos) })
}

func (c *checker) typeError(err error) {
	var e types.Error
	if !errors.As(err, &e) {
		c.errorf(token.NoPos, "%v", err)
		return
	}
	if file := c.Fset.File(e.Pos); e.Soft && (file.Name() == givenFile || file.Name() == driverFile && !c.untrusted[file]) {
		return // an import that only a left-out declaration used, or a package with no tests
	}
	if c.suitsSnippet(e) {
		return
	}
	if detail, ok := strings.CutPrefix(e.Msg, "\t"); ok && len(c.problems) > 0 {
		at := c.Position(e.Pos)
		c.problems[len(c.problems)-1].Message += fmt.Sprintf("\n\t%s:%d:%d: %s", at.Filename, at.Line, at.Column, detail)
		return
	}
	if name := c.omittedAt(e.Pos); name != "" {
		e.Msg = name + " is not offered by the judge; solve it without"
	}
	c.errorf(e.Pos, "%s", e.Msg)
}

// omittedAt returns the qualified name whose second half is at pos, if Go has it and the judge does not.
func (c *checker) omittedAt(pos token.Pos) (name string) {
	for _, file := range c.AllFiles() {
		ast.Inspect(file, func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Pos() == pos {
				qualifier, _ := selector.X.(*ast.Ident)
				if pkg, ok := c.info.Uses[qualifier].(*types.PkgName); ok && stdlib.Omits(pkg.Imported().Path(), selector.Sel.Name) {
					name = pkg.Imported().Name() + "." + selector.Sel.Name
				} else {
					name = omittedMember(c.info.TypeOf(selector.X), selector.Sel.Name)
				}
			}
			return name == ""
		})
	}
	return name
}

// omittedMember is omittedAt for a field or a method of t.
func omittedMember(t types.Type, member string) string {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || !stdlib.Omits(named.Obj().Pkg().Path(), named.Obj().Name()+"."+member) {
		return ""
	}
	return named.Obj().Pkg().Name() + "." + named.Obj().Name() + "." + member
}

// checkBodies reports what the compiler does and go/types leaves alone.
func (c *checker) checkBodies(pkg *Package) {
	files := pkg.Files
	if pkg == c.Package {
		files = files[:len(c.src.Files)] // not the wanted declarations
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body == nil {
				c.errorf(fn.Name.Pos(), "missing function body")
			}
		}
	}
}
