// Package archive packs files so that the same files always give the same bytes,
// and the same modes, on whatever system they are packed.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"
)

// A File is the content of one file.
type File struct {
	Data       []byte
	Executable bool
}

// Mode returns the file's permissions.
func (f File) Mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// Files holds files by their paths, which have forward slashes.
type Files map[string]File

// Names returns the paths in order.
func (files Files) Names() []string { return slices.Sorted(maps.Keys(files)) }

// date is that of every file. A zip has no dates before 1980.
func date() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

// Zip returns the files as a .zip.
func (files Files) Zip() ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range files.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date()}
		header.SetMode(files[name].Mode())
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(files[name].Data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}

// TarGz returns the files as a .tar.gz.
func (files Files) TarGz() ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressor)
	for _, name := range files.Names() {
		file := files[name]
		header := &tar.Header{Name: name, Size: int64(len(file.Data)), Mode: int64(file.Mode()), ModTime: date()}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressor.Close())
	return packed.Bytes(), err
}
