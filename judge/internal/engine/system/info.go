package system

import (
	"io/fs"
	"path"
	"time"
)

// A fileStat is an fs.FileInfo.
type fileStat struct {
	name    string
	size    int64
	mode    fs.FileMode
	modTime time.Time
	node    *node
}

// stat describes n, which was reached by the path name.
func (n *node) stat(name string) fs.FileInfo {
	info := &fileStat{path.Base(name), int64(len(n.data)), n.mode, n.modTime, n}
	if n.mode.IsDir() {
		info.size = 4096
	}
	return info
}

func (f *fileStat) Name() string       { return f.name }
func (f *fileStat) Size() int64        { return f.size }
func (f *fileStat) Mode() fs.FileMode  { return f.mode }
func (f *fileStat) ModTime() time.Time { return f.modTime }
func (f *fileStat) IsDir() bool        { return f.mode.IsDir() }
func (*fileStat) Sys() any             { return nil }

// SameFile is os.SameFile.
func SameFile(a, b fs.FileInfo) bool {
	first, _ := a.(*fileStat)
	second, _ := b.(*fileStat)
	return first != nil && second != nil && first.node == second.node
}
