// Package atomicfile writes a file so that it is seen whole or not at all.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Write puts data at path through a temporary file beside it. After a failure
// path is as it was. A link at path is replaced, and its target left alone.
// As with os.WriteFile, perm is reduced by the umask. A device or a pipe, such
// as /dev/stdout, cannot be replaced, so it is written to.
func Write(path string, data []byte, perm fs.FileMode) error {
	return Stream(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for contents too large to hold in memory. The writer is buffered.
func Stream(path string, perm fs.FileMode, write func(io.Writer) error) error {
	if isDevice(path) {
		return blame(path, fill(path, os.O_APPEND, perm, write))
	}
	temporary := filepath.Join(filepath.Dir(path), ".judge-"+rand.Text()[:12]+".tmp")
	err := fill(temporary, os.O_CREATE|os.O_EXCL, perm, write)
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // report the first error
	}
	return blame(path, err)
}

func fill(path string, flags int, perm fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, perm)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	return cmp.Or(err, file.Close())
}

func isDevice(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	dir := filepath.Dir(path)
	return info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0 || dir == "/dev" || dir == "/dev/fd" || dir == "/proc/self/fd"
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

// blame names path in err, in place of the temporary file, which the user does not know.
func blame(path string, err error) error {
	if err == nil {
		return nil
	}
	if opening, ok := errors.AsType[*fs.PathError](err); ok {
		err = opening.Err
	} else if renaming, ok := errors.AsType[*os.LinkError](err); ok {
		err = renaming.Err
	}
	if info, statErr := os.Lstat(path); statErr == nil && info.IsDir() {
		err = errors.New("it is a folder")
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
