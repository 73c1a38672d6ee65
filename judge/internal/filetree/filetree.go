// Package filetree gives a folder, an archive and a commit one shape: a tree whose
// parts are read when they are asked for, and can be regrouped without copying.
package filetree

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/sorting"
)

// A Node is a folder if it has List, and a plain file if it has Open. With
// neither it is a link or a device, which is never followed, unless Unread is set.
type Node struct {
	Name string // valid UTF-8
	List func() ([]Node, error)
	Open func() (io.ReadCloser, error)
	// Unread says why something that is part of the tree, such as a submodule, cannot be read.
	Unread string
	// Modified is set only for a file in a zip. If its location is time.UTC, the zip does not say in which zone it is.
	Modified time.Time
}

// Folder returns a folder that holds children.
func Folder(name string, children ...Node) Node {
	return Node{Name: name, List: func() ([]Node, error) { return children, nil }}
}

// Children lists a folder in the order of the names.
func (n Node) Children() ([]Node, error) {
	children, err := n.List()
	return sorting.Sorted(slices.Values(children), func(a, b Node) int { return cmp.Compare(a.Name, b.Name) }), err
}

// Name makes a name from a disk, a zip or a commit fit for a Node.
func Name(raw string) string { return strings.ToValidUTF8(raw, "\ufffd") }

// Disk returns the folder at path inside root.
func Disk(root *os.Root, path string) Node {
	return Node{Name: Name(filepath.Base(path)), List: func() ([]Node, error) {
		dir, err := root.Open(path)
		if err != nil {
			return nil, err
		}
		defer dir.Close() //nolint:errcheck // it was only read
		entries, err := dir.ReadDir(-1)
		children := make([]Node, len(entries))
		for i, entry := range entries {
			inner := filepath.Join(path, entry.Name())
			children[i].Name = Name(entry.Name())
			switch entry.Type() {
			case fs.ModeDir:
				children[i] = Disk(root, inner)
			case 0:
				children[i].Open = func() (io.ReadCloser, error) { return root.Open(inner) }
			}
		}
		return children, err
	}}
}
