//bind:lazy

package os

import (
	"io"
	"io/fs"
	"sync"
	"time"
)

const (
	O_RDONLY int = 0
	O_WRONLY int = 1
	O_RDWR   int = 2
	O_CREATE int = 0x40
	O_EXCL   int = 0x80
	O_TRUNC  int = 0x200
	O_APPEND int = 0x400
	O_SYNC   int = 0x101000
)

const PathSeparator, PathListSeparator, DevNull = '/', ':', "/dev/null"

func Executable() (string, error)
func Getpid() int
func Getppid() int
func Getuid() int
func Geteuid() int
func Getgid() int
func Getegid() int
func Getpagesize() int
func Hostname() (name string, err error)

func Clearenv()
func Environ() []string
func ExpandEnv(s string) string
func Getenv(key string) string
func LookupEnv(key string) (string, bool)
func Setenv(key, value string) error
func Unsetenv(key string) error
func TempDir() string
func UserCacheDir() (string, error)
func UserConfigDir() (string, error)
func UserHomeDir() (string, error)

func IsExist(err error) bool
func IsNotExist(err error) bool
func IsPermission(err error) bool
func IsPathSeparator(c uint8) bool
func SameFile(fi1, fi2 FileInfo) bool

func IsTimeout(err error) bool {
	timed, ok := err.(interface{ Timeout() bool })
	return ok && timed.Timeout()
}

func Chdir(dir string) error
func Chmod(name string, mode FileMode) error
func Chtimes(name string, atime, mtime time.Time) error
func CopyFS(dir string, fsys fs.FS) error
func Create(name string) (*File, error)
func CreateTemp(dir, pattern string) (*File, error)
func DirFS(dir string) fs.FS
func Getwd() (dir string, err error)
func Lstat(name string) (FileInfo, error)
func Mkdir(name string, perm FileMode) error
func MkdirAll(path string, perm FileMode) error
func MkdirTemp(dir, pattern string) (string, error)
func Open(name string) (*File, error)
func OpenFile(name string, flag int, perm FileMode) (*File, error)
func ReadDir(name string) ([]DirEntry, error)
func ReadFile(name string) ([]byte, error)
func Readlink(name string) (string, error)
func Remove(name string) error
func RemoveAll(path string) error
func Rename(oldpath, newpath string) error
func Stat(name string) (FileInfo, error)
func Symlink(oldname, newname string) error
func Truncate(name string, size int64) error
func WriteFile(name string, data []byte, perm FileMode) error

func (*File) Chdir() error
func (*File) Chmod(mode FileMode) error
func (*File) Fd() uintptr
func (*File) Name() string
func (*File) ReadAt(b []byte, off int64) (n int, err error)
func (*File) ReadDir(n int) ([]DirEntry, error)
func (*File) ReadFrom(r io.Reader) (n int64, err error)
func (*File) Readdir(n int) ([]FileInfo, error)
func (*File) Readdirnames(n int) (names []string, err error)
func (*File) Seek(offset int64, whence int) (ret int64, err error)
func (*File) Stat() (FileInfo, error)
func (*File) Sync() error
func (*File) Truncate(size int64) error
func (*File) WriteAt(b []byte, off int64) (n int, err error)
func (*File) WriteTo(w io.Writer) (n int64, err error)

// pipe takes the functions of a system.Signal.
func pipe(wait func(done func() bool), changed func()) (r, w *File)

func Pipe() (r, w *File, err error) {
	var lock sync.Mutex
	change := sync.NewCond(&lock)
	r, w = pipe(func(done func() bool) {
		lock.Lock()
		for !done() {
			change.Wait()
		}
		lock.Unlock()
	}, func() {
		lock.Lock()
		change.Broadcast()
		lock.Unlock()
	})
	return r, w, nil
}
