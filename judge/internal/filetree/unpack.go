package filetree

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// The limits of one Unpacker.
const (
	// MaxArchive bounds one archive as it is stored, in bytes.
	MaxArchive  = 32 << 20
	maxUnpacked = 64 << 20 // the archives, and what gzip makes of them
	maxNames    = 200_000  // the parts of their entries' paths
)

// An Unpacker opens the archives of one student in memory, within limits for
// all of them together. The zero Unpacker is ready.
type Unpacker struct{ bytes, names int }

// Unpack returns the contents of a zip or a tar, which may be gzipped. It goes by the contents, not by a name.
func (u *Unpacker) Unpack(archive io.Reader) (Node, error) {
	data, err := u.read(io.LimitReader(archive, MaxArchive+1))
	switch {
	case err != nil:
		return Node{}, err
	case len(data) > MaxArchive:
		return Node{}, fmt.Errorf("it is larger than the limit of %d MB", MaxArchive>>20)
	case IsLFSPointer(string(data[:min(len(data), 100)])):
		return Node{}, ErrLFSPointer
	}
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		if data, err = u.read(unzipped); err != nil {
			return Node{}, err
		}
	}
	top := &entry{}
	if _, notTar := tar.NewReader(bytes.NewReader(data)).Next(); notTar == nil {
		err = u.untar(top, data)
	} else {
		err = u.unzip(top, data)
	}
	return top.node("."), err
}

func (u *Unpacker) read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(maxUnpacked-u.bytes+1)))
	if u.bytes += len(data); u.bytes > maxUnpacked {
		return nil, fmt.Errorf("it passes the limit of %d MB for one student's archives", maxUnpacked>>20)
	}
	return data, err
}

var errNoArchive = errors.New("it is damaged, or is neither a zip nor a tar")

func (u *Unpacker) unzip(top *entry, data []byte) error {
	// The headers are counted first, since each takes far more memory than it does space.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxNames {
		return errTooManyNames()
	}
	files, err := zipFiles(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNoArchive
	}
	for _, file := range files {
		if err := u.add(top, file.Name, zipNode(file)); err != nil {
			return err
		}
	}
	return nil
}

func (u *Unpacker) untar(top *entry, data []byte) error {
	rest := bytes.NewReader(data)
	for archive := tar.NewReader(rest); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return errNoArchive
		}
		file := &Node{}
		switch start := int64(len(data) - rest.Len()); header.Typeflag {
		case tar.TypeDir, tar.TypeXGlobalHeader:
			continue
		case tar.TypeReg:
			contents := data[start:][:min(header.Size, int64(rest.Len()))]
			file.Open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(contents)), nil }
		}
		if err := u.add(top, header.Name, file); err != nil {
			return err
		}
	}
}

func errTooManyNames() error {
	return fmt.Errorf("it passes the limit of %d names for one student's archives", maxNames)
}

// add puts a name that leads outside the archive inside it, and keeps a trace of one that is taken.
func (u *Unpacker) add(top *entry, name string, file *Node) error {
	name = path.Clean("/" + slashed(name))[1:]
	if u.names += 1 + strings.Count(name, "/"); u.names > maxNames {
		return errTooManyNames()
	}
	if name != "" && !top.add(name, file) {
		top.add(strings.ReplaceAll(name, "/", `\`)+" (again)", &Node{Unread: "its name is in the archive twice, or is too long"})
	}
	return nil
}

// ErrLFSPointer says why a file for which IsLFSPointer holds cannot be used.
var ErrLFSPointer = errors.New("it is only a pointer to a file in Git LFS")

// IsLFSPointer reports whether text stands for a file that is kept outside the repository.
func IsLFSPointer(text string) bool { return strings.HasPrefix(text, "version https://git-lfs.") }
