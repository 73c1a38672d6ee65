package system

import (
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// Stat describes a file, or if follow is false perhaps a symbolic link.
func (s *System) Stat(name string, follow bool) (fs.FileInfo, error) {
	at, err := s.find(name, follow)
	if err != nil {
		return nil, err
	}
	return at.node.stat(name), nil
}

// Mkdir makes one folder.
func (s *System) Mkdir(name string, perm fs.FileMode) error {
	if trimmed := strings.TrimRight(name, "/"); trimmed != "" {
		name = trimmed
	}
	at, err := s.locate(name, false)
	if err == nil {
		_, err = s.create(at, fs.ModeDir|perm.Perm()&^umask, nil)
	}
	return err
}

// Symlink makes name a symbolic link to target.
func (s *System) Symlink(target, name string) error {
	at, err := s.locate(name, false)
	switch {
	case target == "":
		err = syscall.ENOENT
	case len(target) >= maxPath:
		err = syscall.ENAMETOOLONG
	case err == nil:
		_, err = s.create(at, fs.ModeSymlink|fs.ModePerm, []byte(target))
	}
	return err
}

// Readlink returns the target of a symbolic link.
func (s *System) Readlink(name string) (string, error) {
	at, err := s.find(name, false)
	if err != nil {
		return "", err
	}
	if at.node.mode&fs.ModeSymlink == 0 {
		return "", syscall.EINVAL
	}
	return string(at.node.data), nil
}

// Remove removes a file or an empty folder.
func (s *System) Remove(name string) error {
	at, err := s.find(name, false)
	switch {
	case err != nil:
		return err
	case at.name == ".":
		return syscall.EINVAL
	case !at.dir.allows(mayWrite):
		return syscall.EACCES
	case at.isDots() || len(at.node.children) > 0:
		return syscall.ENOTEMPTY
	}
	s.unlink(at.node)
	return nil
}

// Rename moves a file or a folder, and replaces a file that is in the way.
func (s *System) Rename(oldName, newName string) error {
	from, err := s.find(oldName, false)
	if err != nil {
		return err
	}
	to, err := s.locate(newName, false)
	switch {
	case err != nil:
		return err
	case to.node != nil && to.node.mode.IsDir() && (to.node != from.node || oldName == newName):
		return syscall.EEXIST // as Go has it
	case from.isDots():
		return syscall.EBUSY
	case to.node == from.node:
		return nil
	case to.dir.removed:
		return syscall.ENOENT
	case slices.Contains(s.ancestry(to.dir), from.node):
		return syscall.EINVAL
	case !from.dir.allows(mayWrite) || !to.dir.allows(mayWrite):
		return syscall.EACCES
	case to.node != nil && from.node.mode.IsDir(), !from.node.mode.IsDir() && strings.HasSuffix(newName, "/"):
		return syscall.ENOTDIR
	case to.node != nil:
		s.unlink(to.node)
	}
	now := s.process.Now()
	from.dir.disown(from.node, now)
	to.dir.adopt(to.name, from.node, now)
	return nil
}

// ancestry lists n and the folders around it, but for the root.
func (s *System) ancestry(n *node) (line []*node) {
	for ; n != s.root; n = n.parent {
		line = append(line, n)
	}
	s.chargeItems(len(line))
	return line
}

// Getwd returns the working directory.
func (s *System) Getwd() (string, error) {
	if s.cwd.removed {
		return "", syscall.ENOENT
	}
	var names []string
	for _, n := range slices.Backward(s.ancestry(s.cwd)) {
		names = append(names, n.name)
	}
	return "/" + strings.Join(names, "/"), nil
}

// Reach returns a Handle for changing what a path leads to, such as its mode. It
// can neither read nor write, and needs no Close.
func (s *System) Reach(name string) (*Handle, error) {
	at, err := s.find(name, true)
	if err != nil {
		return nil, err
	}
	return &Handle{system: s, node: at.node}, nil
}

// Chdir makes h's folder the working directory.
func (h *Handle) Chdir() error {
	switch {
	case !h.node.mode.IsDir():
		return syscall.ENOTDIR
	case !h.node.allows(maySearch):
		return syscall.EACCES
	}
	h.system.cwd = h.node
	return nil
}

// Chmod sets the permissions.
func (h *Handle) Chmod(mode fs.FileMode) {
	const changeable = fs.ModePerm | fs.ModeSetuid | fs.ModeSetgid | fs.ModeSticky
	h.node.mode = h.node.mode&^changeable | mode&changeable
}

// Touch sets the time of the last change, unless modTime is zero.
func (h *Handle) Touch(modTime time.Time) {
	if !modTime.IsZero() {
		h.node.modTime = modTime.Local()
	}
}
