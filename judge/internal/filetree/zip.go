package filetree

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// The limits of a zip. Nothing in one is ever written to disk.
const (
	maxZipEntries = 300_000
	maxZipDepth   = 64
	maxInnerZip   = 32 << 20
)

// Zip returns the contents of a zip, and the entries that are left out because
// their names lead outside it or are taken.
func Zip(archive io.ReaderAt, size int64) (root Node, refused []string, err error) {
	reader, err := zip.NewReader(archive, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Node{}, nil, errors.New("it is not a zip file, or it is damaged")
	}
	if len(reader.File) > maxZipEntries {
		return Node{}, nil, fmt.Errorf("it has %d entries, and the limit is %d", len(reader.File), maxZipEntries)
	}
	top := &zipEntry{}
	for _, file := range reader.File {
		name := strings.TrimPrefix(strings.ReplaceAll(Name(file.Name), `\`, "/"), "./")
		folder := strings.HasSuffix(name, "/")
		if name = strings.TrimSuffix(name, "/"); name == "" {
			continue
		}
		if !fs.ValidPath(name) || name == "." || strings.Count(name, "/") > maxZipDepth || !top.add(name, file, folder) {
			refused = append(refused, Name(file.Name))
		}
	}
	return top.node("."), refused, nil
}

// A zipEntry is a file, or if that is nil a folder.
type zipEntry struct {
	file     *zip.File
	children map[string]*zipEntry
}

// add reports whether there was room for name below e.
func (e *zipEntry) add(name string, file *zip.File, folder bool) bool {
	first, rest, deeper := strings.Cut(name, "/")
	child, taken := e.children[first]
	if !taken {
		child = &zipEntry{}
		if !deeper && !folder {
			child.file = file
		}
		if e.children == nil {
			e.children = map[string]*zipEntry{}
		}
		e.children[first] = child
	}
	if deeper {
		return child.file == nil && child.add(rest, file, folder)
	}
	return !taken || folder && child.file == nil
}

func (e *zipEntry) node(name string) Node {
	node := Node{Name: name}
	switch {
	case e.file == nil:
		node.List = func() (children []Node, _ error) {
			for name, child := range e.children {
				children = append(children, child.node(name))
			}
			return children, nil
		}
	case e.file.Mode().IsRegular():
		node.Modified = e.file.Modified
		node.Open = func() (io.ReadCloser, error) {
			const encrypted = 1
			if e.file.Flags&encrypted != 0 {
				return nil, errors.New("it is locked with a password")
			}
			return e.file.Open()
		}
	}
	return node
}

// Unzip returns a plain file that is a zip as a folder.
func Unzip(file Node) Node {
	return Node{Name: file.Name, List: func() ([]Node, error) {
		contents, err := file.Open()
		if err != nil {
			return nil, err
		}
		defer contents.Close() //nolint:errcheck // it was only read
		data, err := io.ReadAll(io.LimitReader(contents, maxInnerZip+1))
		if err != nil {
			return nil, err
		}
		if len(data) > maxInnerZip {
			return nil, fmt.Errorf("it is larger than the limit of %d MB", maxInnerZip>>20)
		}
		root, _, err := Zip(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		return root.List()
	}}
}
