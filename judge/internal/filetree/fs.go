package filetree

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// An FS is a tree as a file system. It serves one goroutine at a time.
type FS struct {
	root   Node
	listed map[string][]Node
}

// NewFS returns the file system whose top is the folder root.
func NewFS(root Node) *FS { return &FS{root: root, listed: map[string][]Node{}} }

// withoutPath keeps the teacher's own folders out of a message.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (f *FS) find(name string) (Node, error) {
	if name == "." {
		return f.root, nil
	}
	if fs.ValidPath(name) {
		siblings, err := f.list(path.Dir(name))
		if err != nil {
			return Node{}, err
		}
		byName := func(n Node, name string) int { return strings.Compare(n.Name, name) }
		if i, ok := slices.BinarySearchFunc(siblings, path.Base(name), byName); ok {
			return siblings[i], nil
		}
	}
	return Node{}, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

func (f *FS) list(name string) ([]Node, error) {
	if children, ok := f.listed[name]; ok {
		return children, nil
	}
	folder, err := f.find(name)
	if err != nil {
		return nil, err
	}
	if folder.List == nil {
		return nil, &fs.PathError{Op: "readdir", Path: name, Err: fs.ErrInvalid}
	}
	children, err := folder.Children()
	if err != nil {
		return nil, withoutPath(err)
	}
	f.listed[name] = children
	return children, nil
}

// ReadDir implements fs.ReadDirFS.
func (f *FS) ReadDir(name string) ([]fs.DirEntry, error) {
	children, err := f.list(name)
	entries := make([]fs.DirEntry, len(children))
	for i, child := range children {
		entries[i] = fs.FileInfoToDirEntry(info{child})
	}
	return entries, err
}

// Stat implements fs.StatFS.
func (f *FS) Stat(name string) (fs.FileInfo, error) {
	node, err := f.find(name)
	return info{node}, err
}

// Open opens a plain file.
func (f *FS) Open(name string) (fs.File, error) {
	node, err := f.find(name)
	if err != nil {
		return nil, err
	}
	if node.Open == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	contents, err := node.Open()
	if err != nil {
		return nil, withoutPath(err)
	}
	return file{contents, node}, nil
}

type file struct {
	io.ReadCloser
	node Node
}

func (f file) Stat() (fs.FileInfo, error) { return info{f.node}, nil }

// WhyUnread returns the Unread of an entry of an FS, and nothing for that of another file system.
func WhyUnread(entry fs.DirEntry) string {
	if found, err := entry.Info(); err == nil {
		if i, ok := found.(info); ok {
			return i.node.Unread
		}
	}
	return ""
}

// info knows a node's name and type, and no more.
type info struct{ node Node }

func (i info) Name() string       { return i.node.Name }
func (i info) Size() int64        { return 0 }
func (i info) ModTime() time.Time { return time.Time{} }
func (i info) IsDir() bool        { return i.node.List != nil }
func (i info) Sys() any           { return nil }

func (i info) Mode() fs.FileMode {
	switch {
	case i.node.List != nil:
		return fs.ModeDir
	case i.node.Open != nil:
		return 0
	}
	return fs.ModeIrregular
}
