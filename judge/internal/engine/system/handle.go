package system

import (
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// The flags of Open, with Linux's values.
const (
	ReadOnly  = 0
	WriteOnly = 1
	ReadWrite = 2
	Create    = 0x40
	Exclusive = 0x80
	Truncate  = 0x200
	Append    = 0x400
	Directory = 0x10000
)

// A Handle is an open file. It must not be used after Close.
type Handle struct {
	system                 *System // nil for a stream that has no path
	node                   *node
	reads, writes, appends bool
	offset                 int64
	unlisted               []string // what is left of a folder's names
	listing                bool     // has begun
	onClose                func()
}

// Stream returns a Handle that reads from in or writes to out. Either may be nil.
func Stream(in io.Reader, out io.Writer) *Handle {
	return &Handle{node: streamNode(in, out), reads: in != nil, writes: out != nil}
}

// Open opens a file or a folder.
func (s *System) Open(name string, flag int, perm fs.FileMode) (*Handle, error) {
	h := &Handle{system: s, reads: flag&WriteOnly == 0, writes: flag&(WriteOnly|ReadWrite) != 0, appends: flag&Append != 0}
	creates, truncates := flag&Create != 0, flag&Truncate != 0
	exclusive := creates && flag&Exclusive != 0
	at, err := s.locate(name, !exclusive)
	switch h.node = at.node; {
	case creates && strings.HasSuffix(name, "/") && at.dir != nil:
		err = syscall.EISDIR
	case err != nil:
	case exclusive || creates && h.node == nil:
		h.node, err = s.create(at, perm.Perm()&^umask, nil)
	case h.node == nil:
		err = syscall.ENOENT
	case flag&Directory != 0 && !h.node.mode.IsDir():
		err = syscall.ENOTDIR
	case h.node.mode.IsDir() && (h.writes || creates || truncates):
		err = syscall.EISDIR
	case h.reads && !h.node.allows(mayRead), (h.writes || truncates) && !h.node.allows(mayWrite):
		err = syscall.EACCES
	case truncates && h.node.mode.IsRegular():
		err = s.resize(h.node, 0)
	}
	if err != nil {
		return nil, err
	}
	h.node.opens++
	h.onClose = func() {
		h.node.opens--
		s.release(h.node)
	}
	return h, nil
}

// Close gives back the space of a file that has been removed.
func (h *Handle) Close() {
	if h.onClose != nil {
		h.onClose()
	}
}

// Appends reports whether every Write goes to the end.
func (h *Handle) Appends() bool { return h.appends }

// Stat describes the file, which was opened by that name.
func (h *Handle) Stat(name string) fs.FileInfo { return h.node.stat(name) }

func (h *Handle) Read(b []byte) (int, error) {
	if len(b) == 0 {
		return 0, nil
	}
	if h.reads && h.node.in != nil {
		return h.node.in.Read(b)
	}
	n, err := h.ReadAt(b, h.offset)
	if h.offset += int64(n); n > 0 {
		return n, nil
	}
	return 0, err
}

// ReadAt takes an offset that is not negative.
func (h *Handle) ReadAt(b []byte, offset int64) (int, error) {
	if err := h.check(h.reads); err != nil {
		return 0, err
	}
	n := copy(b, h.node.data[min(offset, int64(len(h.node.data))):])
	if h.system.chargeBytes(n); n < len(b) {
		return n, io.EOF
	}
	return n, nil
}

func (h *Handle) Write(b []byte) (int, error) {
	if h.writes && h.node.out != nil {
		return h.node.out.Write(b)
	}
	if h.appends {
		h.offset = int64(len(h.node.data))
	}
	n, err := h.WriteAt(b, h.offset)
	h.offset += int64(n)
	return n, err
}

// WriteAt takes an offset that is not negative. It writes as much as the disk has room for.
func (h *Handle) WriteAt(b []byte, offset int64) (n int, err error) {
	if err := h.check(h.writes); err != nil || len(b) == 0 {
		return 0, err
	}
	fits := min(int64(len(b)), h.system.largest(h.node)-offset)
	if fits > 0 {
		err = h.system.resize(h.node, max(offset+fits, int64(len(h.node.data))))
		n = copy(h.node.data[offset:], b)
		h.system.chargeBytes(n)
	}
	if n < len(b) {
		err = syscall.ENOSPC
	}
	return n, err
}

// check says why the contents cannot be read or written at an offset, if they cannot.
func (h *Handle) check(allowed bool) error {
	switch {
	case !allowed:
		return syscall.EBADF
	case h.node.isStream():
		return syscall.ESPIPE
	case h.node.mode.IsDir():
		return syscall.EISDIR
	}
	return nil
}

// Seek also starts the listing of a folder again.
func (h *Handle) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekStart:
	case io.SeekCurrent:
		offset += h.offset
	case io.SeekEnd:
		offset += int64(len(h.node.data))
	default:
		offset = -1
	}
	switch {
	case h.node.mode&fs.ModeNamedPipe != 0:
		return 0, syscall.ESPIPE
	case offset < 0:
		return 0, syscall.EINVAL
	}
	h.offset, h.listing = offset, false
	return offset, nil
}

// Truncate sets the size, and leaves the offset as it is.
func (h *Handle) Truncate(size int64) error {
	if !h.writes || h.node.isStream() {
		return syscall.EINVAL
	}
	return h.system.resize(h.node, size)
}

// List describes the next files of a folder from the last name to the first, since
// Linux does not sort them either: at most count of them, unless that is not positive.
func (h *Handle) List(count int) ([]fs.FileInfo, error) {
	infos := []fs.FileInfo{}
	if !h.node.mode.IsDir() {
		return infos, syscall.ENOTDIR
	}
	if !h.listing {
		h.system.chargeItems(len(h.node.children))
		h.listing, h.unlisted = true, slices.Sorted(maps.Keys(h.node.children))
		slices.Reverse(h.unlisted)
	}
	for ; len(h.unlisted) > 0 && (count <= 0 || len(infos) < count); h.unlisted = h.unlisted[1:] {
		if child := h.node.children[h.unlisted[0]]; child != nil {
			infos = append(infos, child.stat(child.name))
		}
	}
	if count > 0 && len(infos) == 0 {
		return infos, io.EOF
	}
	return infos, nil
}
