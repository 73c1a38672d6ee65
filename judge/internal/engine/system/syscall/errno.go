// Package syscall has Linux's error numbers and their texts, on every system.
// It bears that name so that a program prints their type as compiled Go does.
package syscall

import "io/fs"

// An Errno is the reason why an operation failed.
type Errno uintptr

// The reasons that the files and the network in memory can give.
const (
	ENOENT        Errno = 2
	EBADF         Errno = 9
	EACCES        Errno = 13
	EBUSY         Errno = 16
	EEXIST        Errno = 17
	ENOTDIR       Errno = 20
	EISDIR        Errno = 21
	EINVAL        Errno = 22
	ENOSPC        Errno = 28
	ESPIPE        Errno = 29
	EPIPE         Errno = 32
	ENAMETOOLONG  Errno = 36
	ENOTEMPTY     Errno = 39
	ELOOP         Errno = 40
	EADDRINUSE    Errno = 98
	EADDRNOTAVAIL Errno = 99
	ECONNREFUSED  Errno = 111
)

var texts = [...]string{
	ENOENT:        "no such file or directory",
	EBADF:         "bad file descriptor",
	EACCES:        "permission denied",
	EBUSY:         "device or resource busy",
	EEXIST:        "file exists",
	ENOTDIR:       "not a directory",
	EISDIR:        "is a directory",
	EINVAL:        "invalid argument",
	ENOSPC:        "no space left on device",
	ESPIPE:        "illegal seek",
	EPIPE:         "broken pipe",
	ENAMETOOLONG:  "file name too long",
	ENOTEMPTY:     "directory not empty",
	ELOOP:         "too many levels of symbolic links",
	EADDRINUSE:    "address already in use",
	EADDRNOTAVAIL: "cannot assign requested address",
	ECONNREFUSED:  "connection refused",
}

func (e Errno) Error() string { return texts[e] }

// Is matches the errors of package fs.
func (e Errno) Is(target error) bool {
	kind := map[Errno]error{ENOENT: fs.ErrNotExist, EACCES: fs.ErrPermission, EEXIST: fs.ErrExist, ENOTEMPTY: fs.ErrExist}[e]
	return kind != nil && kind == target //nolint:errorlint // errors.Is does the unwrapping
}

// Timeout is false for all of these reasons.
func (Errno) Timeout() bool { return false }

// Temporary is false for all of these reasons.
func (Errno) Temporary() bool { return false }
