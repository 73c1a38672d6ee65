package typecheck

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// externalSuffix ends the name and the path of a package of external tests.
const externalSuffix = "_test"

// loadTests loads what "go test" builds: the package with its internal tests,
// its external tests, and a main package that starts them all.
func (l *loader) loadTests() {
	own := protocol.Package{Path: l.src.Tests.Path, Owner: l.src.Owner, Embeddable: l.src.Embeddable, GoVersion: l.src.GoVersion}
	if own.Path == mainPath || stdlib.IsOffered(own.Path) {
		own.Path = "_/" + own.Path // a folder may well be called sort
	}
	external := own
	external.Path += externalSuffix
	own.Files, external.Files = splitTests(l.withoutStudentsTests())
	l.src.Files = own.Files
	for _, pkg := range []protocol.Package{own, external} {
		if len(pkg.Files) > 0 {
			l.add(pkg)
		}
	}
	l.Package = l.load(own)
	d := new(driver)
	l.findTests(d, own, l.Package)
	if len(external.Files) > 0 {
		tests := l.load(external)
		l.checkExternalName(tests)
		l.findTests(d, external, tests)
	}
	if l.problems != nil {
		return
	}
	d.hasFlags = l.anyImports("flag")
	statements := -1
	if l.src.Tests.Cover {
		statements = countStatements(l.Package, own.Files)
	}
	text := d.source(statements, l.src.Tests.Benchmarks)
	l.TestList.Funcs = d.list()
	l.Entry = l.load(protocol.Package{Path: mainPath, Owner: protocol.Judge, Files: []protocol.File{{Name: driverFile, Text: text}}})
}

// checkExternalName sees that external tests are named after their package, as the go command does.
func (l *loader) checkExternalName(tests *Package) {
	clause, want := l.Files[0].Name, strings.TrimSuffix(tests.Name(), externalSuffix)
	if l.problems == nil && clause.Name != want && l.isStudents(clause.Pos()) {
		l.errorf(clause.Pos(), "this is package %s, but the tests are for package %s; change the name", clause.Name, want)
	}
}

// anyImports reports whether one of the packages that are loaded imports a path.
func (l *loader) anyImports(path string) bool {
	for _, pkg := range l.loaded {
		for _, file := range pkg.Files {
			if slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return importPath(spec) == path }) {
				return true
			}
		}
	}
	return false
}

// withoutStudentsTests returns the files that count.
func (c *checker) withoutStudentsTests() []protocol.File {
	if !slices.ContainsFunc(c.src.Files, func(f protocol.File) bool { return f.IsTest() && f.Trusted }) {
		return c.src.Files
	}
	c.guarded = true
	return slices.DeleteFunc(slices.Clone(c.src.Files), func(f protocol.File) bool { return f.IsTest() && !f.Trusted })
}

// splitTests separates the external tests from the package, which always gets a file.
func splitTests(files []protocol.File) (own, external []protocol.File) {
	name := ""
	if i := slices.IndexFunc(files, func(f protocol.File) bool { return !f.IsTest() }); i >= 0 {
		name = packageName(files[i])
	}
	for _, file := range files {
		if its := packageName(file); file.IsTest() && strings.HasSuffix(its, externalSuffix) && its != name {
			external = append(external, file)
		} else {
			own = append(own, file)
		}
	}
	if own == nil {
		own = []protocol.File{{Name: "_empty.go", Text: "package empty", Trusted: true}}
	}
	return own, external
}

// packageName is empty for a file that does not start with a package clause.
func packageName(file protocol.File) string {
	tree, _ := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.PackageClauseOnly)
	return tree.Name.Name
}

// mayImportProgram reports whether from holds the external tests of the package at importPath.
func (l *loader) mayImportProgram(from *Package, importPath string) bool {
	return l.src.Tests != nil && from.path == importPath+externalSuffix
}

// isHidden reports whether Go's rule for folders named internal keeps from from importing a path.
func isHidden(from *Package, importPath string) bool {
	importer := strings.TrimSuffix(from.path, externalSuffix) + "/"
	for dir := importPath; dir != "." && dir != "/"; dir = path.Dir(dir) {
		if path.Base(dir) == "internal" {
			return from.path != mainPath && !strings.HasPrefix(importer, strings.TrimSuffix(dir, "internal"))
		}
	}
	return false
}

// checkReserved keeps the program from using what package testing has for its driver.
func (c *checker) checkReserved() {
	if _, err := c.Import("testing"); err != nil {
		return
	}
	for ident, object := range c.info.Uses {
		if object.Pkg() == nil || !stdlib.IsReserved(object.Pkg().Path(), ident.Name) {
			continue
		}
		if slices.ContainsFunc(c.Packages, func(pkg *Package) bool { return pkg.Owner != protocol.Judge && holds(pkg, ident.Pos()) }) {
			c.errorf(ident.Pos(), "undefined: testing.%s", ident.Name)
		}
	}
}

func holds(pkg *Package, pos token.Pos) bool {
	return slices.ContainsFunc(pkg.Files, func(file *ast.File) bool { return file.FileStart <= pos && pos <= file.FileEnd })
}
