package os

import (
	"errors"
	"io"
	"io/fs"

	"github.com/judge/judge/judge/internal/engine/system"
)

// otherFd is the descriptor of every File but the standard streams.
const otherFd = 3

type file struct {
	name   string
	fd     uintptr
	handle *system.Handle // nil once it is closed
}

func newFile(name string, fd uintptr, h *system.Handle) *File { return &File{&file{name, fd, h}} }

// pathError leaves nil and io.EOF as they are.
//
//go:noinline // for size
func pathError(op, name string, err error) error {
	if err == nil || err == io.EOF { //nolint:errorlint // a Reader returns it bare
		return err
	}
	return &fs.PathError{Op: op, Path: name, Err: err}
}

// use does an operation, if f is open.
//
//go:noinline // for size
func use[T any](f *File, op string, do func(*system.Handle) (T, error)) (result T, err error) {
	switch {
	case f == nil || f.file == nil:
		return result, fs.ErrInvalid
	case f.file.handle == nil:
		err = fs.ErrClosed
	default:
		result, err = do(f.file.handle)
	}
	return result, pathError(op, f.file.name, err)
}

// do is use for an operation with no result.
func (f *File) do(op string, do func(*system.Handle) error) error {
	_, err := use(f, op, func(h *system.Handle) (struct{}, error) { return struct{}{}, do(h) })
	return err
}

// Name is the path by which f was opened.
func (f *File) Name() string { return f.file.name }

// Fd tells only the standard streams apart.
func (f *File) Fd() uintptr {
	if f == nil || f.file == nil || f.file.handle == nil {
		return ^uintptr(0)
	}
	return f.file.fd
}

// Close makes every later operation fail.
func (f *File) Close() error {
	return f.do("close", func(h *system.Handle) error {
		f.file.handle = nil
		h.Close()
		return nil
	})
}

func (f *File) Read(b []byte) (int, error) {
	return use(f, "read", func(h *system.Handle) (int, error) { return h.Read(b) })
}

func (f *File) Write(b []byte) (int, error) {
	return use(f, "write", func(h *system.Handle) (int, error) { return h.Write(b) })
}

// WriteString is Write.
func (f *File) WriteString(s string) (int, error) { return f.Write([]byte(s)) }

// ReadAt implements io.ReaderAt.
func (f *File) ReadAt(b []byte, offset int64) (int, error) {
	if f != nil && offset < 0 {
		return 0, pathError("readat", f.Name(), errors.New("negative offset"))
	}
	return use(f, "read", func(h *system.Handle) (int, error) { return h.ReadAt(b, offset) })
}

// WriteAt implements io.WriterAt.
func (f *File) WriteAt(b []byte, offset int64) (int, error) {
	if f != nil && f.file.handle != nil && f.file.handle.Appends() {
		return 0, errors.New("os: invalid use of WriteAt on file opened with O_APPEND")
	}
	if f != nil && offset < 0 {
		return 0, pathError("writeat", f.Name(), errors.New("negative offset"))
	}
	return use(f, "write", func(h *system.Handle) (int, error) { return h.WriteAt(b, offset) })
}

// ReadFrom implements io.ReaderFrom.
func (f *File) ReadFrom(r io.Reader) (int64, error) { return io.Copy(struct{ io.Writer }{f}, r) }

// WriteTo implements io.WriterTo.
func (f *File) WriteTo(w io.Writer) (int64, error) { return io.Copy(w, struct{ io.Reader }{f}) }

// Seek implements io.Seeker.
func (f *File) Seek(offset int64, whence int) (int64, error) {
	return use(f, "seek", func(h *system.Handle) (int64, error) { return h.Seek(offset, whence) })
}

// Stat describes the file.
func (f *File) Stat() (fs.FileInfo, error) {
	return use(f, "stat", func(h *system.Handle) (fs.FileInfo, error) { return h.Stat(f.Name()), nil })
}

// Sync has nothing to do.
func (f *File) Sync() error { return f.do("sync", func(*system.Handle) error { return nil }) }

// Truncate sets the size.
func (f *File) Truncate(size int64) error {
	return f.do("truncate", func(h *system.Handle) error { return h.Truncate(size) })
}

// Chdir makes f the working directory.
func (f *File) Chdir() error { return f.do("chdir", (*system.Handle).Chdir) }

// Chmod sets the permissions.
func (f *File) Chmod(mode fs.FileMode) error {
	return f.do("chmod", func(h *system.Handle) error { h.Chmod(mode); return nil })
}

// Readdir describes the next n files of a folder, or all that are left.
func (f *File) Readdir(n int) ([]fs.FileInfo, error) {
	return use(f, "readdirent", func(h *system.Handle) ([]fs.FileInfo, error) { return h.List(n) })
}

// ReadDir is Readdir in another type.
func (f *File) ReadDir(n int) ([]fs.DirEntry, error) { return list(f, n, fs.FileInfoToDirEntry) }

// Readdirnames is Readdir with only the names.
func (f *File) Readdirnames(n int) ([]string, error) { return list(f, n, fs.FileInfo.Name) }

func list[T any](f *File, n int, describe func(fs.FileInfo) T) ([]T, error) {
	infos, err := f.Readdir(n)
	all := make([]T, len(infos))
	for i, info := range infos {
		all[i] = describe(info)
	}
	return all, err
}
