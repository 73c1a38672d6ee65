// Package atomicfile writes a file so that it is seen whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Write puts data at path by way of a temporary file beside it. After a failure
// path is as it was. A link at path is replaced, and its target left alone.
// As with os.WriteFile, perm is reduced by the umask.
func Write(path string, data []byte, perm fs.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), ".judge-"+rand.Text()[:12]+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return blame(path, err)
	}
	_, err = file.Write(data)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
		return blame(path, err)
	}
	return nil
}

// rename waits a little on Windows, where a file cannot be replaced while an
// editor or a virus scanner is reading it.
func rename(from, to string) error {
	err := os.Rename(from, to)
	for pause := time.Millisecond; err != nil && runtime.GOOS == "windows" && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

// blame names path in err, in place of a temporary file that the user never heard of.
func blame(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	if info, statErr := os.Lstat(path); statErr == nil && info.IsDir() {
		err = errors.New("it is a folder")
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
