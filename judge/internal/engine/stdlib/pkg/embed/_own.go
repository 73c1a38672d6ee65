package embed

import "io/fs"

type FS struct{ restOfFS int }

func (FS) Open(name string) (fs.File, error)
func (FS) ReadDir(name string) ([]fs.DirEntry, error)
func (FS) ReadFile(name string) ([]byte, error)

// FromFiles is not in Go. The type checker gives a variable its files with it.
func FromFiles(pathsAndTexts ...string) FS
