package os

import (
	"errors"
	"io/fs"
	"strings"
)

// A dirFS is what DirFS returns.
type dirFS struct {
	dir  string
	disk *Disk
}

// String shows the folder, as compiled Go does.
func (d *dirFS) String() string { return d.dir }

// inside does an operation on a file of the folder. Its error names the file as the caller did.
func inside[T any](d *dirFS, op, name string, do func(string) (T, error)) (result T, err error) {
	switch {
	case d.dir == "":
		return result, pathError(op, name, errors.New("os: DirFS with empty root"))
	case !fs.ValidPath(name) || strings.Contains(name, "\x00"):
		return result, pathError(op, name, fs.ErrInvalid)
	}
	result, err = do(strings.TrimSuffix(d.dir, "/") + "/" + name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = name
	}
	return result, err
}

func (d *dirFS) Open(name string) (fs.File, error) {
	f, err := inside(d, "open", name, d.disk.Open)
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (d *dirFS) ReadFile(name string) ([]byte, error) {
	return inside(d, "readfile", name, d.disk.ReadFile)
}

func (d *dirFS) ReadDir(name string) ([]fs.DirEntry, error) {
	return inside(d, "readdir", name, d.disk.ReadDir)
}

func (d *dirFS) Stat(name string) (fs.FileInfo, error) { return inside(d, "stat", name, d.disk.Stat) }
func (d *dirFS) Lstat(name string) (fs.FileInfo, error) {
	return inside(d, "lstat", name, d.disk.Lstat)
}

func (d *dirFS) ReadLink(name string) (string, error) {
	return inside(d, "readlink", name, d.disk.Readlink)
}
