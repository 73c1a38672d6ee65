package gopkg

import (
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/mod/modfile"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A module is what a go.mod says. A folder with none above it is a module with no path.
type module struct {
	root, path string
	workspace  string // the folder of its go.work, if it has one
	goVersion  string
	replaced   map[string]string // the folders of other modules, by their paths
}

// findModule returns the module that holds dir, which is absolute.
func findModule(dir string) (*module, error) {
	root := nearest(dir, "go.mod")
	if root == "" {
		return &module{root: dir}, nil
	}
	m, err := readModule(root)
	if err != nil {
		return nil, err
	}
	return m, m.joinWorkspace()
}

// nearest returns the first folder, from dir upwards, that holds a file. It is empty if none does.
func nearest(dir, file string) string {
	for !holds(dir, file) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

func holds(dir, file string) bool {
	info, err := os.Stat(filepath.Join(dir, file))
	return err == nil && info.Mode().IsRegular()
}

func readModule(root string) (*module, error) {
	name := filepath.Join(root, "go.mod")
	text, err := textfile.Read(name, MaxFile)
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(name, []byte(text), nil)
	if err != nil {
		return nil, err
	}
	if file.Module == nil {
		return nil, fmt.Errorf("%s names no module; start it with a line such as \"module example\"", name)
	}
	// With no go line, the go command assumes this version.
	m := &module{root: root, path: file.Module.Mod.Path, goVersion: "go1.16", replaced: map[string]string{}}
	if file.Go != nil {
		m.goVersion = slices.MinFunc([]string{version.Lang("go" + file.Go.Version), protocol.GoVersion}, version.Compare)
	}
	m.replace(root, file.Replace)
	return m, nil
}

// replace notes the replacements by folders, of a file in dir.
func (m *module) replace(dir string, all []*modfile.Replace) {
	for _, r := range all {
		if r.New.Version == "" {
			m.replaced[r.Old.Path] = within(dir, r.New.Path)
		}
	}
}

// within returns the folder that a file in dir means by name.
func within(dir, name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

// pathOf returns the import path of the package in dir, whose files are given.
func (m *module) pathOf(dir string, files []protocol.File) string {
	name := filepath.Base(dir)
	if m.path != "" {
		relative, _ := filepath.Rel(m.root, dir) // dir is under the root
		return importable(path.Join(m.path, filepath.ToSlash(relative)))
	}
	for _, importPath := range importsOf(slices.DeleteFunc(slices.Clone(files), func(f protocol.File) bool { return !f.IsTest() })) {
		if path.Base(importPath) == name && !isOffered(importPath) {
			return importPath
		}
	}
	return importable(name)
}

// importable replaces what an import path cannot hold, such as the space in a folder's name.
func importable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-._~+/", r) {
			return r
		}
		return '_'
	}, name)
}

// locate returns the folder in which a package would be, or "", and its version of Go.
func (m *module) locate(importPath string) (dir, goVersion string) {
	if m.path == "" || !fs.ValidPath(importPath) || strings.Contains(importPath, `\`) {
		return "", ""
	}
	for prefix := importPath; prefix != "."; prefix = path.Dir(prefix) {
		rest := filepath.FromSlash(strings.TrimPrefix(importPath, prefix))
		if prefix == m.path {
			return filepath.Join(m.root, rest), m.goVersion
		}
		if root := m.replaced[prefix]; root != "" {
			if other, err := readModule(root); err == nil {
				return filepath.Join(root, rest), other.goVersion
			}
		}
	}
	return filepath.Join(m.root, "vendor", filepath.FromSlash(importPath)), m.goVersion
}
