package filetree

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// The limits of a class's zip. Nothing in an archive is ever written to disk.
const (
	maxZipEntries = 300_000
	maxPathDepth  = 64
)

// Zip returns the contents of a zip, and the entries that are left out because
// their names lead outside it or are taken.
func Zip(archive io.ReaderAt, size int64) (root Node, refused []string, err error) {
	files, err := zipFiles(archive, size)
	if err != nil {
		return Node{}, nil, err
	}
	top := &entry{}
	for _, file := range files {
		name := strings.TrimSuffix(strings.TrimPrefix(slashed(file.Name), "./"), "/")
		if name != "" && (!fs.ValidPath(name) || name == "." || !top.add(name, zipNode(file))) {
			refused = append(refused, Name(file.Name))
		}
	}
	return top.node("."), refused, nil
}

func zipFiles(archive io.ReaderAt, size int64) ([]*zip.File, error) {
	reader, err := zip.NewReader(archive, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is not a zip file, or it is damaged")
	}
	if len(reader.File) > maxZipEntries {
		return nil, fmt.Errorf("it has %d entries, and the limit is %d", len(reader.File), maxZipEntries)
	}
	return reader.File, nil
}

func slashed(name string) string { return strings.ReplaceAll(Name(name), `\`, "/") }

// zipNode returns nil for a folder.
func zipNode(file *zip.File) *Node {
	switch {
	case strings.HasSuffix(slashed(file.Name), "/"):
		return nil
	case !file.Mode().IsRegular():
		return &Node{}
	}
	return &Node{Modified: file.Modified, Open: func() (io.ReadCloser, error) {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return nil, errors.New("it is locked with a password")
		}
		return file.Open()
	}}
}

// An entry of an archive is a file, or if that is nil a folder.
type entry struct {
	file     *Node
	children map[string]*entry
}

// add reports whether there was room for name below e.
func (e *entry) add(name string, file *Node) bool {
	if strings.Count(name, "/") > maxPathDepth {
		return false
	}
	first, rest, deeper := strings.Cut(name, "/")
	child, taken := e.children[first]
	if !taken {
		child = &entry{}
		if !deeper {
			child.file = file
		}
		if e.children == nil {
			e.children = map[string]*entry{}
		}
		e.children[first] = child
	}
	if deeper {
		return child.file == nil && child.add(rest, file)
	}
	return !taken || file == nil && child.file == nil
}

func (e *entry) node(name string) Node {
	if e.file != nil {
		node := *e.file
		node.Name = name
		return node
	}
	return Node{Name: name, List: func() (children []Node, _ error) {
		for name, child := range e.children {
			children = append(children, child.node(name))
		}
		return children, nil
	}}
}
