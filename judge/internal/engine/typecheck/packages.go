package typecheck

import (
	"cmp"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// mainPath is the import path and the name of the package that Source.Files make up.
const mainPath = "main"

// A loader parses the main package, and then those that it imports.
type loader struct {
	*checker
	own       map[string]protocol.Package // Source.Packages, by path
	loaded    map[string]*Package
	importing []string // the paths that lead from the main package to the present one
}

func (c *checker) loadPackages() {
	l := &loader{checker: c, own: map[string]protocol.Package{}, loaded: map[string]*Package{}}
	for _, pkg := range c.src.Packages {
		l.add(pkg)
	}
	if c.src.Tests != nil {
		l.loadTests()
	} else {
		c.Package = l.load(protocol.Package{Path: mainPath, Files: c.src.Files, Owner: c.src.Owner, Embeddable: c.src.Embeddable, GoVersion: c.src.GoVersion})
		c.Entry = c.Package
	}
	if c.problems == nil {
		c.Packages = inOrderOfInitialisation(l.loaded)
	}
}

func (l *loader) add(pkg protocol.Package) {
	if why := l.pathProblem(pkg); why != "" {
		l.errorf(token.NoPos, "there cannot be a package %q: %s", pkg.Path, why)
	}
	l.own[pkg.Path] = pkg
}

func (l *loader) pathProblem(pkg protocol.Package) string {
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-._~+/", r)
	}
	_, repeated := l.own[pkg.Path]
	switch {
	case pkg.Path == "" || strings.ContainsFunc(pkg.Path, isOdd):
		return "an import path is made of letters, digits and - . _ ~ + /"
	case pkg.Path == mainPath || stdlib.IsOffered(pkg.Path):
		return "Go already uses that import path; rename the module or the folder"
	case repeated:
		return "another package has the same import path"
	case len(pkg.Files) == 0:
		return "it has no Go files"
	}
	return ""
}

func (l *loader) load(src protocol.Package) *Package {
	pkg := &Package{Owner: src.Owner, path: src.Path, goVersion: src.GoVersion}
	l.loaded[src.Path] = pkg
	before := len(l.problems)
	if pkg.Files = l.parsePackage(src); len(l.problems) > before {
		return pkg
	}
	l.importing = append(l.importing, src.Path)
	for _, file := range pkg.Files {
		for _, spec := range file.Imports {
			l.follow(pkg, spec)
		}
	}
	l.importing = l.importing[:len(l.importing)-1]
	return pkg
}

// follow checks one import, and loads the package if it is one of the program's.
func (l *loader) follow(from *Package, spec *ast.ImportSpec) {
	path, pos := importPath(spec), spec.Path.Pos()
	src, isOwn := l.own[path]
	isStudents := l.untrusted[l.Fset.File(pos)]
	switch {
	case !isOwn && !stdlib.IsOffered(path):
		l.missing(pos, path)
	case isStudents && slices.Contains(l.src.Forbid, path):
		l.errorf(pos, "this level does not allow package %s; solve it without", path)
	case !isOwn:
		from.usesLibraries = true
	case isStudents && isHidden(from, path):
		l.errorf(pos, "use of internal package %s not allowed", path)
	case slices.Contains(l.importing, path):
		cycle := l.importing[slices.Index(l.importing, path):]
		l.errorf(pos, "import cycle not allowed: %s imports %s", strings.Join(cycle, " imports "), path)
	default:
		if l.loaded[path] == nil {
			l.load(src)
		}
		from.imports = append(from.imports, l.loaded[path])
		// The level's code may import a program, as the tests of one do.
		if files := l.loaded[path].Files; isStudents && len(files) > 0 && files[0].Name.Name == mainPath && !l.mayImportProgram(from, path) {
			l.errorf(pos, "import %q is a program, not an importable package", path)
		}
	}
}

func (l *loader) missing(pos token.Pos, path string) {
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(l.own)), func(own string) bool {
		return slices.Contains(l.importing, own) || strings.HasSuffix(own, externalSuffix) || strings.HasPrefix(path, own+"/")
	})
	if near, ok := suggest.Nearest(path, own); ok {
		l.errorf(pos, "there is no package %q; did you mean %q?", path, near)
		return
	}
	if l.src.Tests != nil {
		l.errorf(pos, "package %q is not offered by the judge, and is not in this module", path)
		return
	}
	l.errorf(pos, "package %q is not offered; a solution may import %s and others", path, strings.Join(append(own, relatives(path)...), ", "))
}

// relatives picks the offered packages to name in place of path, since all of them would fill the screen.
func relatives(path string) []string {
	top := func(path string) string { return strings.Split(path, "/")[0] }
	related := slices.DeleteFunc(stdlib.Offered(), func(offered string) bool {
		return top(offered) != top(path) && !strings.HasSuffix(offered, "/"+path)
	})
	if near, ok := suggest.Nearest(path, stdlib.Offered()); ok && len(related) == 0 {
		return []string{near}
	} else if len(related) == 0 {
		return []string{"bufio", "bytes", "errors", "fmt", "maps", "math", "os", "slices", "sort", "strconv", "strings", "sync", "time"}
	}
	return related
}

// inOrderOfInitialisation follows Go's rule: the next package is the first, by
// import path, of those whose imports are all initialised. In Go most standard
// packages wait for one that sorts late, such as unicode, so here they count as
// initialised only once no package can do without them.
func inOrderOfInitialisation(packages map[string]*Package) (ordered []*Package) {
	waiting := sorting.Sorted(maps.Values(packages), func(a, b *Package) int { return cmp.Compare(a.path, b.path) })
	done, librariesDone := map[*Package]bool{}, false
	for len(waiting) > 0 {
		i := slices.IndexFunc(waiting, func(pkg *Package) bool {
			return (librariesDone || !pkg.usesLibraries) && !slices.ContainsFunc(pkg.imports, func(other *Package) bool { return !done[other] })
		})
		if i < 0 {
			librariesDone = true
			continue
		}
		ordered, done[waiting[i]] = append(ordered, waiting[i]), true
		waiting = slices.Delete(waiting, i, i+1)
	}
	return ordered
}
