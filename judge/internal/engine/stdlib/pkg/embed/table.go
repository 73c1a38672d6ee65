// Package embed offers embed.FS. Package typecheck carries out //go:embed.
package embed

import (
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(bind.Runtime) bind.Table { return bind.Table{Funcs: map[string]any{"FromFiles": fromFiles}} }

// An FS is a set of files that cannot change. The zero FS is empty.
type FS struct{ files *fstest.MapFS }

func fromFiles(pathsAndTexts ...string) FS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pathsAndTexts, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1]), Mode: 0o444}
	}
	return FS{&files}
}

func (f FS) all() fstest.MapFS {
	if f.files == nil {
		return nil
	}
	return *f.files
}

// Open implements fs.FS.
func (f FS) Open(name string) (fs.File, error) { return f.all().Open(name) }

// ReadDir implements fs.ReadDirFS.
func (f FS) ReadDir(name string) ([]fs.DirEntry, error) { return f.all().ReadDir(name) }

// ReadFile implements fs.ReadFileFS.
func (f FS) ReadFile(name string) ([]byte, error) { return f.all().ReadFile(name) }
