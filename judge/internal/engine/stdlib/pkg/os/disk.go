package os

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/system"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// emptied are the flags that make a file, or empty one that exists.
const emptied = system.Create | system.Truncate

// A Disk has the functions of os that take a path, each under that function's name.
type Disk struct{ Runtime bind.Runtime }

func (d Disk) system() *system.System { return d.Runtime.System() }

// Open opens a file for reading.
func (d Disk) Open(name string) (*File, error) { return d.openFile(name, system.ReadOnly, 0) }

func (d Disk) openFile(name string, flag int, perm fs.FileMode) (*File, error) {
	h, err := d.system().Open(name, flag, perm)
	if err != nil {
		return nil, pathError("open", name, err)
	}
	return newFile(name, otherFd, h), nil
}

// withFile opens a file for as long as work takes.
func withFile[T any](d Disk, name string, flag int, perm fs.FileMode, work func(*File) (T, error)) (result T, _ error) {
	f, err := d.openFile(name, flag, perm)
	if err != nil {
		return result, err
	}
	result, err = work(f)
	return result, cmp.Or(err, f.Close())
}

func (d Disk) ReadFile(name string) ([]byte, error) {
	return withFile(d, name, system.ReadOnly, 0, func(f *File) ([]byte, error) { return io.ReadAll(f) })
}

func (d Disk) writeFile(name string, data []byte, perm fs.FileMode) error {
	_, err := withFile(d, name, system.WriteOnly|emptied, perm, func(f *File) (int, error) { return f.Write(data) })
	return err
}

// ReadDir lists a folder in the order of the names.
func (d Disk) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := withFile(d, name, system.Directory, 0, func(f *File) ([]fs.DirEntry, error) { return f.ReadDir(0) })
	slices.Reverse(entries)
	return entries, err
}

func (d Disk) truncate(name string, size int64) error {
	h, err := d.system().Open(name, system.WriteOnly, 0)
	if err == nil {
		err = h.Truncate(size)
		h.Close()
	}
	return pathError("truncate", name, err)
}

// Stat describes a file.
func (d Disk) Stat(name string) (fs.FileInfo, error) {
	info, err := d.system().Stat(name, true)
	return info, pathError("stat", name, err)
}

// Lstat describes a file or a symbolic link.
func (d Disk) Lstat(name string) (fs.FileInfo, error) {
	info, err := d.system().Stat(name, false)
	return info, pathError("lstat", name, err)
}

// Readlink returns the target of a symbolic link.
func (d Disk) Readlink(name string) (string, error) {
	target, err := d.system().Readlink(name)
	return target, pathError("readlink", name, err)
}

// Getwd returns the working directory.
func (d Disk) Getwd() (string, error) {
	dir, err := d.system().Getwd()
	return dir, os.NewSyscallError("getwd", err)
}

func (d Disk) change(op, name string, do func(*system.Handle) error) error {
	h, err := d.system().Reach(name)
	if err == nil {
		err = do(h)
	}
	return pathError(op, name, err)
}

func (d Disk) chdir(name string) error { return d.change("chdir", name, (*system.Handle).Chdir) }

func (d Disk) chmod(name string, mode fs.FileMode) error {
	return d.change("chmod", name, func(h *system.Handle) error { h.Chmod(mode); return nil })
}

func (d Disk) touch(name string, modTime time.Time) error {
	return d.change("chtimes", name, func(h *system.Handle) error { h.Touch(modTime); return nil })
}

func linkError(op, oldName, newName string, err error) error {
	if err == nil {
		return nil
	}
	return &os.LinkError{Op: op, Old: oldName, New: newName, Err: err}
}

func (d Disk) rename(oldName, newName string) error {
	return linkError("rename", oldName, newName, d.system().Rename(oldName, newName))
}

func (d Disk) symlink(target, name string) error {
	return linkError("symlink", target, name, d.system().Symlink(target, name))
}

func (d Disk) mkdir(name string, perm fs.FileMode) error {
	return pathError("mkdir", name, d.system().Mkdir(name, perm))
}

// mkdirAll makes the folder at the end of each element of the path in turn.
func (d Disk) mkdirAll(name string, perm fs.FileMode) error {
	for end := min(1, len(name)); end <= len(name); end++ {
		if end < len(name) && (name[end] != '/' || name[end-1] == '/') {
			continue
		}
		info, err := d.system().Stat(name[:end], true)
		if err != nil {
			err = d.system().Mkdir(name[:end], perm)
		} else if !info.IsDir() {
			err = syscall.ENOTDIR
		}
		if err != nil {
			return pathError("mkdir", name[:end], err)
		}
	}
	return nil
}

func (d Disk) remove(name string) error { return pathError("remove", name, d.system().Remove(name)) }

func (d Disk) removeAll(name string) error {
	if name == "." || strings.HasSuffix(name, "/.") {
		return pathError("RemoveAll", name, syscall.EINVAL)
	}
	var first error
	if info, err := d.Lstat(name); err == nil && info.IsDir() {
		var entries []fs.DirEntry
		entries, first = d.ReadDir(name)
		for _, entry := range entries {
			first = cmp.Or(first, d.removeAll(name+"/"+entry.Name()))
		}
	}
	if err := d.system().Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(first, pathError("unlinkat", name, err))
	}
	return nil
}

func (d Disk) tempDir() string { return cmp.Or(d.system().Env.Get("TMPDIR"), system.TempDir) }

// temporary tries random names until create does not find one taken.
func (d Disk) temporary(op, dir, pattern string, create func(name string) error) error {
	if strings.Contains(pattern, "/") {
		return pathError(op, pattern, errors.New("pattern contains path separator"))
	}
	prefix, suffix := pattern, ""
	if star := strings.LastIndex(pattern, "*"); star >= 0 {
		prefix, suffix = pattern[:star], pattern[star+1:]
	}
	for {
		name := strings.TrimSuffix(cmp.Or(dir, d.tempDir()), "/") + "/" + prefix + d.system().RandomName() + suffix
		if err := create(name); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

func (d Disk) createTemp(dir, pattern string) (f *File, err error) {
	err = d.temporary("createtemp", dir, pattern, func(name string) error {
		f, err = d.openFile(name, system.ReadWrite|system.Create|system.Exclusive, 0o600)
		return err
	})
	return f, err
}

func (d Disk) mkdirTemp(dir, pattern string) (made string, err error) {
	err = d.temporary("mkdirtemp", dir, pattern, func(name string) error {
		if _, err := d.Stat(cmp.Or(dir, d.tempDir())); errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err = d.mkdir(name, 0o700); err == nil {
			made = name
		}
		return err
	})
	return made, err
}

func (d Disk) copyFS(dir string, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		to := path.Join(dir, name)
		switch entry.Type() {
		case fs.ModeDir:
			return d.mkdirAll(to, fs.ModePerm)
		case fs.ModeSymlink:
			target, err := fs.ReadLink(from, name)
			if err != nil {
				return err
			}
			return d.symlink(target, to)
		case 0:
			data, readErr := fs.ReadFile(from, name)
			info, infoErr := entry.Info()
			if err := cmp.Or(readErr, infoErr); err != nil {
				return err
			}
			flag := system.WriteOnly | system.Create | system.Exclusive
			_, err = withFile(d, to, flag, 0o666|info.Mode(), func(f *File) (int, error) { return f.Write(data) })
			return err
		}
		return pathError("CopyFS", name, fs.ErrInvalid)
	})
}
