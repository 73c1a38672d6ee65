package gopkg

import (
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/judge/judge/internal/textfile"
)

// joinWorkspace lets m import the other modules of the nearest go.work, if that lists m.
func (m *module) joinWorkspace() error {
	root := nearest(m.root, "go.work")
	if root == "" {
		return nil
	}
	name := filepath.Join(root, "go.work")
	text, err := textfile.Read(name, MaxFile)
	if err != nil {
		return err
	}
	file, err := modfile.ParseWork(name, []byte(text), nil)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(file.Use, func(use *modfile.Use) bool { return within(root, use.Path) == m.root }) {
		return nil
	}
	m.workspace = root
	m.replace(root, file.Replace)
	for _, use := range file.Use {
		if other, err := readModule(within(root, use.Path)); err == nil { // or else its packages are missing
			m.replaced[other.path] = other.root
		}
	}
	return nil
}
