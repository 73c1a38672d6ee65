// Package gopkg reads folders of Go as the go command does, with no Go
// installation: patterns, modules, build constraints and imports. It builds for
// linux/amd64 on every machine.
package gopkg

import (
	"errors"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// The bounds of one Go file, and of a package with all that it imports, in bytes.
const (
	MaxFile   = 4 << 20
	MaxSource = 16 << 20
)

// ErrNoFiles is the error for a folder in which no file takes part in the build.
var ErrNoFiles = errors.New("no Go files")

// A Package is a folder's Go files, with the packages of its module that they import.
type Package struct {
	Dir string // as it was given
	// Source is ready for its tests to be run. Its files are named relative to Dir,
	// with slashes, and are all the student's.
	Source protocol.Source
	// Missing lists the imports that are neither offered nor in the module.
	Missing []string
	// Unfinished can be set to say that the package need not compile until it has tests.
	Unfinished bool

	module  *module
	imports []string // of all the Source, sorted
}

// Path is the package's import path. Without a go.mod, it is the folder's name,
// or the path by which its tests import it.
func (p *Package) Path() string { return p.Source.Tests.Path }

// HasTests reports whether there is any test file.
func (p *Package) HasTests() bool { return slices.ContainsFunc(p.Source.Files, protocol.File.IsTest) }

// StartsGoroutines reports whether src seems to have a go statement, or a call such as wg.Go.
func StartsGoroutines(src protocol.Source) bool {
	files := slices.Clone(src.Files)
	for _, pkg := range src.Packages {
		files = append(files, pkg.Files...)
	}
	start := regexp.MustCompile(`go +(func *|[\w.\[\]]+)\(|\.Go\(`)
	return slices.ContainsFunc(files, func(file protocol.File) bool { return start.MatchString(file.Text) })
}

// A Target is a package to load.
type Target struct {
	Dir string
	// Files, unless there are none, stand for all the files in Dir.
	Files []string
	// Without names files of Dir that are not read, in any letter case.
	Without []string
	Tags    []string // build tags that hold, besides Go's own
	// Optional says that it is no mistake if Load gives ErrNoFiles.
	Optional bool
}

// Load reads a package. It only looks at imports: the errors in the source are for a worker to find.
func Load(target Target) (*Package, error) {
	dir, err := filepath.Abs(target.Dir)
	if err != nil {
		return nil, err
	}
	m, err := findModule(dir)
	if err != nil {
		return nil, err
	}
	l := &loader{Package: &Package{Dir: target.Dir, module: m}, dir: dir, tags: target.Tags}
	names := target.Files
	if names == nil {
		if names, err = goFiles(dir); err != nil {
			return nil, err
		}
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(target.Without, func(other string) bool { return strings.EqualFold(name, other) })
	})
	files, err := l.read(dir, names, target.Files != nil, true)
	if err != nil {
		return nil, err
	}
	l.Source = protocol.Source{Files: files, GoVersion: m.goVersion, Tests: &protocol.Tests{Path: m.pathOf(dir, files)}}
	if l.Source.Embeddable, err = embeddable(dir, files); err != nil {
		return nil, err
	}
	if err := l.follow(files); err != nil {
		return nil, err
	}
	return l.Package, nil
}

type loader struct {
	*Package
	dir  string // absolute
	tags []string
	size int
}

// read returns those of some files in dir that take part in the build, as all do that the user has named.
func (l *loader) read(dir string, names []string, named, withTests bool) (files []protocol.File, _ error) {
	relative, err := filepath.Rel(l.dir, dir)
	if err != nil {
		relative = dir
	}
	for _, name := range names {
		file := protocol.File{Name: path.Join(filepath.ToSlash(relative), name)}
		if file.IsTest() && !withTests {
			continue
		}
		if file.Text, err = textfile.Read(filepath.Join(dir, name), MaxFile); err != nil {
			return nil, err
		}
		if builds, err := Builds(file, l.tags...); err != nil {
			return nil, err
		} else if !builds && !named {
			continue
		}
		if l.size += len(file.Text); l.size > MaxSource {
			return nil, fmt.Errorf("%s and the packages that it imports have more than %s of Go", l.Dir, textfile.Size(MaxSource))
		}
		files = append(files, file)
	}
	if files == nil {
		return nil, fmt.Errorf("%w in %s", ErrNoFiles, filepath.Join(l.Dir, relative))
	}
	return files, nil
}

// goFiles lists the names in dir that could be those of Go files.
func goFiles(dir string) (names []string, _ error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !isIgnored(name) {
			if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() {
				names = append(names, name)
			}
		}
	}
	return names, err
}

func isIgnored(name string) bool { return name[0] == '.' || name[0] == '_' }

// Builds reports whether a file takes part in the build, by its name and its
// constraints. The error is for a constraint that is malformed.
func Builds(file protocol.File, tags ...string) (bool, error) {
	context := build.Context{
		GOOS: "linux", GOARCH: "amd64", Compiler: "gc", BuildTags: tags, ToolTags: []string{"amd64.v1"},
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(header(file.Text))), nil },
	}
	for minor := 1; !slices.Contains(context.ReleaseTags, protocol.GoVersion); minor++ {
		context.ReleaseTags = append(context.ReleaseTags, fmt.Sprint("go1.", minor))
	}
	return context.MatchFile("", path.Base(file.Name))
}

// header returns what comes before the package clause, and a clause that is sure to be well-formed.
func header(text string) string {
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly)
	return text[:max(0, tree.Package-1)] + "package p\n"
}

// follow adds the packages that files import, directly or not.
func (l *loader) follow(files []protocol.File) error {
	for _, importPath := range importsOf(files) {
		i, seen := slices.BinarySearch(l.imports, importPath)
		if seen || importPath == l.Path() && !isOffered(importPath) {
			continue
		}
		if l.imports = slices.Insert(l.imports, i, importPath); isOffered(importPath) {
			continue
		}
		dir, goVersion := l.module.locate(importPath)
		var imported []protocol.File
		err := ErrNoFiles
		if dir != "" {
			imported, err = l.readImported(dir)
		}
		if errors.Is(err, ErrNoFiles) || errors.Is(err, fs.ErrNotExist) {
			l.Missing = append(l.Missing, importPath)
			continue
		} else if err != nil {
			return err
		}
		pkg := protocol.Package{Path: importPath, Files: imported, GoVersion: goVersion}
		if pkg.Embeddable, err = embeddable(dir, imported); err != nil {
			return err
		}
		l.Source.Packages = append(l.Source.Packages, pkg)
		if err := l.follow(imported); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) readImported(dir string) ([]protocol.File, error) {
	names, err := goFiles(dir)
	if err != nil {
		return nil, err
	}
	return l.read(dir, names, false, false)
}

func isOffered(importPath string) bool { return slices.Contains(worker.Offered(), importPath) }

func importsOf(files []protocol.File) (paths []string) {
	for _, file := range files {
		tree, _ := parser.ParseFile(token.NewFileSet(), "", file.Text, parser.ImportsOnly|parser.SkipObjectResolution)
		for _, spec := range tree.Imports {
			if importPath, err := strconv.Unquote(spec.Path.Value); err == nil {
				paths = append(paths, importPath)
			}
		}
	}
	return paths
}
