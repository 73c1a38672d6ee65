package filepath

import (
	"io/fs"
	"path"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
)

// A tree is an fs.FS that takes any path, so that io/fs can walk and match in the whole disk.
type tree struct{ disk os.Disk }

func (t tree) Open(name string) (fs.File, error) { return t.disk.Open(name) }

func (t tree) ReadDir(name string) ([]fs.DirEntry, error) { return t.disk.ReadDir(name) }

// Stat does not follow a symbolic link, as a walk must not.
func (t tree) Stat(name string) (fs.FileInfo, error) { return t.disk.Lstat(name) }

func (t tree) abs(name string) (string, error) {
	if path.IsAbs(name) {
		return path.Clean(name), nil
	}
	dir, err := t.disk.Getwd()
	if err != nil {
		return "", err
	}
	return path.Join(dir, name), nil
}

// evalSymlinks goes through the path an element at a time, so that a relative one stays relative.
func (t tree) evalSymlinks(name string) (string, error) {
	if _, err := t.disk.Runtime.System().Stat(name, true); err != nil && name != "" {
		return "", t.firstFailure(name, err)
	}
	return t.follow(".", name), nil
}

// follow returns where name, which is known to exist, leads from the folder dir.
func (t tree) follow(dir, name string) string {
	if path.IsAbs(name) {
		dir = "/"
	}
	for element := range strings.SplitSeq(name, "/") {
		if target, err := t.disk.Readlink(path.Join(dir, element)); err == nil {
			dir = t.follow(dir, target)
		} else {
			dir = path.Join(dir, element)
		}
	}
	return dir
}

// firstFailure names the shortest part of a path that cannot be found.
func (t tree) firstFailure(name string, otherwise error) error {
	for end := 1; end <= len(name); end++ {
		if end == len(name) || name[end] == '/' {
			if _, err := t.disk.Lstat(name[:end]); err != nil {
				return err
			}
		}
	}
	return &fs.PathError{Op: "lstat", Path: name, Err: otherwise}
}

func (t tree) glob(pattern string) ([]string, error) {
	// In io/fs, no folder is called "/".
	if first, _, _ := strings.Cut(strings.TrimPrefix(pattern, "/"), "/"); path.IsAbs(pattern) && strings.ContainsAny(first, `*?[\`) {
		pattern = "/." + pattern
	}
	return fs.Glob(t, pattern)
}

func (t tree) walkDir(root string, visit fs.WalkDirFunc) error { return fs.WalkDir(t, root, visit) }

func (t tree) walk(root string, visit func(string, fs.FileInfo, error) error) error {
	return t.walkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if entry == nil {
			return visit(name, nil, err)
		}
		// Unlike WalkDir, Walk visits a folder once, and says then if it cannot be read.
		info, err := t.disk.Lstat(name)
		if err == nil && info.IsDir() {
			_, err = t.disk.ReadDir(name)
		}
		verdict := visit(name, info, err)
		if verdict == nil && entry.IsDir() {
			if _, unreadable := t.disk.ReadDir(name); unreadable != nil {
				return fs.SkipDir
			}
		}
		return verdict
	})
}

// Glob is filepath.Glob, for other offered packages.
func Glob(disk os.Disk, pattern string) ([]string, error) { return tree{disk}.glob(pattern) }
