package gopkg

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Tests are given at most half of the files that a program can hold, so that they can write the rest.
const (
	MaxDataBytes = protocol.MaxFileBytes / 2
	MaxDataFiles = protocol.MaxFiles / 2
)

// A dataReader collects files, up to the bounds.
type dataReader struct {
	root  string
	files []protocol.DataFile // by their paths under root
	seen  map[string]bool
	size  int64
	// leftOut is the first file that there was no room for.
	leftOut string
}

func newDataReader(root string) *dataReader { return &dataReader{root: root, seen: map[string]bool{}} }

// add reads what is under dir, a path from the root. It leaves out test files,
// symbolic links, folders such as .git, and what cannot be read.
func (r *dataReader) add(dir string) {
	const mostVisits = 4 * MaxDataFiles
	visits := 0
	_ = fs.WalkDir(os.DirFS(r.root), dir, func(name string, entry fs.DirEntry, err error) error { // it returns no error
		if visits++; err != nil || r.seen[name] && !entry.IsDir() {
			return nil //nolint:nilerr // the program finds no such file
		}
		if visits > mostVisits || len(r.seen) >= MaxDataFiles {
			r.leftOut = name
			return fs.SkipAll
		}
		switch hidden := entry.Name()[0] == '.' && !strings.Contains(name, "testdata/"); {
		case entry.IsDir() && hidden && name != dir:
			return fs.SkipDir
		case entry.IsDir() && !r.seen[name]:
			r.seen[name], r.files = true, append(r.files, protocol.DataFile{Path: name + "/"})
		case entry.Type().IsRegular() && !(protocol.File{Name: name}).IsTest():
			r.addFile(name, entry)
		}
		return nil
	})
}

func (r *dataReader) addFile(name string, entry fs.DirEntry) {
	if info, err := entry.Info(); err == nil && r.size+info.Size() > MaxDataBytes {
		r.leftOut = name
	} else if data, err := os.ReadFile(filepath.Join(r.root, filepath.FromSlash(name))); err == nil {
		r.seen[name], r.size = true, r.size+int64(len(data))
		r.files = append(r.files, protocol.DataFile{Path: name, Text: string(data)})
	}
}

func (r *dataReader) tooMuch(dir string) error {
	return fmt.Errorf("%s is too large: tests can be given %s in %d files, and there is no room for %s",
		dir, textfile.Size(MaxDataBytes), MaxDataFiles, r.leftOut)
}

// System returns what the tests find around them, with the root of the module or its workspace as
// protocol.DefaultDir. They have all of testdata, and as much as fits of the rest
// of the package's folder and, if the source has a path with "..", of the module.
// No file is read for a program that imports nothing to read it with.
func (p *Package) System() (protocol.System, error) {
	absolute, err := filepath.Abs(p.Dir)
	if err != nil {
		return protocol.System{}, err
	}
	root := cmp.Or(p.module.workspace, p.module.root)
	relative, err := filepath.Rel(root, absolute)
	dir := filepath.ToSlash(relative)
	system := protocol.System{Dir: path.Join(protocol.DefaultDir, dir)}
	readers := []string{"os", "io/ioutil", "path/filepath", "text/template", "html/template", "net/http", "go/parser"}
	if err != nil || !slices.ContainsFunc(readers, func(name string) bool { return slices.Contains(p.imports, name) }) {
		return system, err
	}
	r := newDataReader(root)
	if r.add(path.Join(dir, "testdata")); r.leftOut != "" {
		return system, r.tooMuch(filepath.Join(p.Dir, "testdata"))
	}
	if r.add(dir); p.mentions(`"..`) || p.mentions("/..") || p.mentions("`..") {
		r.add(".")
	}
	for _, file := range r.files {
		if file.Path != "./" {
			system.Files = append(system.Files, protocol.DataFile{Path: protocol.DefaultDir + "/" + file.Path, Text: file.Text})
		}
	}
	return system, nil
}

func (p *Package) mentions(text string) bool {
	return mentions(p.Source.Files, text) || slices.ContainsFunc(p.Source.Packages, func(pkg protocol.Package) bool { return mentions(pkg.Files, text) })
}

func mentions(files []protocol.File, text string) bool {
	return slices.ContainsFunc(files, func(f protocol.File) bool { return strings.Contains(f.Text, text) })
}

// Seeds returns the files for protocol.TestPlan.Seeds.
func (p *Package) Seeds() ([]protocol.DataFile, error) {
	return regularFiles(filepath.Join(p.Dir, "testdata", "fuzz"))
}

// embeddable returns the files that the //go:embed lines of a package in dir could name.
func embeddable(dir string, files []protocol.File) ([]protocol.DataFile, error) {
	if !mentions(files, "//go:embed") {
		return nil, nil
	}
	return regularFiles(dir)
}

func regularFiles(dir string) ([]protocol.DataFile, error) {
	r := newDataReader(dir)
	if r.add("."); r.leftOut != "" {
		return nil, r.tooMuch(dir)
	}
	return slices.DeleteFunc(r.files, func(f protocol.DataFile) bool { return strings.HasSuffix(f.Path, "/") }), nil
}
