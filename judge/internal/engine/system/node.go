package system

import (
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// Linux's limits.
const (
	maxPath  = 4096
	maxName  = 255
	maxLinks = 40 // on the way to one file
)

// The owner's permissions.
const (
	mayRead   fs.FileMode = 0o400
	mayWrite  fs.FileMode = 0o200
	maySearch fs.FileMode = 0o100
	umask     fs.FileMode = 0o022
)

// A node is a file, a folder, a symbolic link or a stream.
type node struct {
	mode     fs.FileMode
	modTime  time.Time
	data     []byte // for a link, its target
	children map[string]*node
	in       io.Reader // of a stream; nil if it cannot be read
	out      io.Writer

	parent  *node
	name    string // in parent
	removed bool
	opens   int
}

func streamNode(in io.Reader, out io.Writer) *node {
	return &node{mode: fs.ModeNamedPipe | 0o600, in: in, out: out}
}

func deviceNode(in io.Reader, out io.Writer) *node {
	return &node{mode: fs.ModeDevice | fs.ModeCharDevice | 0o666, in: in, out: out}
}

func (n *node) isStream() bool { return n.mode&(fs.ModeNamedPipe|fs.ModeDevice) != 0 }

func (n *node) allows(permissions fs.FileMode) bool { return n.mode&permissions == permissions }

//go:noinline // for size
func (n *node) adopt(name string, child *node, now time.Time) {
	if n.children == nil {
		n.children = map[string]*node{}
	}
	name = strings.Clone(name) // or it would keep the whole of a path
	n.children[name], n.modTime = child, now
	child.parent, child.name = n, name
}

func (n *node) disown(child *node, now time.Time) {
	delete(n.children, child.name)
	n.modTime = now
}

func elements(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
}

// A location is where a path leads.
type location struct {
	dir  *node
	name string // the last element
	node *node  // nil if dir has nothing of that name
}

// isDots reports whether the path ended in . or .., or was the root.
func (at location) isDots() bool { return at.name == "." || at.name == ".." }

// locate follows a path, all of which but the last element must exist. If that
// is a symbolic link, follow says whether to go on to its target.
func (s *System) locate(name string, follow bool) (location, error) {
	switch {
	case name == "":
		return location{}, syscall.ENOENT
	case strings.Contains(name, "\x00"):
		return location{}, syscall.EINVAL
	case len(name) >= maxPath:
		return location{}, syscall.ENAMETOOLONG
	}
	at, links, wantsDir := location{s.cwd, ".", s.cwd}, 0, strings.HasSuffix(name, "/")
	if path.IsAbs(name) {
		at = location{s.root, ".", s.root}
	}
	for rest := elements(name); len(rest) > 0; {
		var err error
		if at, err = s.step(at.node, rest[0]); err != nil {
			return at, err
		}
		if rest = rest[1:]; at.node == nil || at.node.mode&fs.ModeSymlink == 0 || len(rest) == 0 && !follow && !wantsDir {
			continue
		}
		if links++; links > maxLinks {
			return at, syscall.ELOOP
		}
		target := string(at.node.data)
		if rest, at = append(elements(target), rest...), (location{at.dir, ".", at.dir}); path.IsAbs(target) {
			at = location{s.root, ".", s.root}
		}
		s.chargeItems(len(rest))
	}
	if wantsDir && at.node != nil && !at.node.mode.IsDir() {
		return at, syscall.ENOTDIR
	}
	return at, nil
}

func (s *System) step(dir *node, element string) (location, error) {
	s.chargeItems(1)
	switch {
	case dir == nil:
		return location{}, syscall.ENOENT
	case !dir.mode.IsDir():
		return location{}, syscall.ENOTDIR
	case !dir.allows(maySearch):
		return location{}, syscall.EACCES
	case len(element) > maxName:
		return location{}, syscall.ENAMETOOLONG
	case element == ".":
		return location{dir, element, dir}, nil
	case element == "..":
		return location{dir, element, dir.parent}, nil
	}
	return location{dir, element, dir.children[element]}, nil
}

// find is locate for what must exist.
func (s *System) find(name string, follow bool) (location, error) {
	at, err := s.locate(name, follow)
	if err == nil && at.node == nil {
		err = syscall.ENOENT
	}
	return at, err
}

// create puts a new node at a location.
func (s *System) create(at location, mode fs.FileMode, data []byte) (*node, error) {
	switch {
	case at.node != nil:
		return nil, syscall.EEXIST
	case at.dir.removed:
		return nil, syscall.ENOENT
	case !at.dir.allows(mayWrite):
		return nil, syscall.EACCES
	case s.nodes >= protocol.MaxFiles || len(data) > 0 && len(data) > protocol.MaxFileBytes-s.bytes:
		return nil, syscall.ENOSPC
	}
	n := &node{mode: mode, modTime: s.process.Now(), data: data}
	at.dir.adopt(at.name, n, n.modTime)
	s.nodes, s.bytes = s.nodes+1, s.bytes+len(data)
	return n, nil
}

// unlink takes a node out of its folder.
func (s *System) unlink(n *node) {
	n.parent.disown(n, s.process.Now())
	n.removed = true
	s.release(n)
}

// release frees the space of a node that has neither a name nor an open Handle.
func (s *System) release(n *node) {
	if n.removed && n.opens == 0 {
		s.nodes, s.bytes, n.data = s.nodes-1, s.bytes-len(n.data), nil
	}
}

// largest is the size to which a file can grow.
func (s *System) largest(n *node) int64 {
	return int64(len(n.data) + max(0, protocol.MaxFileBytes-s.bytes))
}

// resize cuts a file short, or fills it with zeros.
func (s *System) resize(n *node, size int64) error {
	switch {
	case size < 0 || !n.mode.IsRegular():
		return syscall.EINVAL
	case size > s.largest(n):
		return syscall.ENOSPC
	}
	growth := int(size) - len(n.data)
	if s.bytes += growth; growth >= 0 {
		s.chargeBytes(growth)
		n.data = append(n.data, make([]byte, growth)...)
	} else if n.data = n.data[:size]; cap(n.data) > 2*len(n.data) {
		n.data = append([]byte(nil), n.data...) // space that is not counted is not kept
	}
	n.modTime = s.process.Now()
	return nil
}

func (s *System) chargeBytes(count int) {
	const bytesPerStep = 512 // as for make
	s.process.Charge(count/bytesPerStep, count/bytesPerStep)
}
