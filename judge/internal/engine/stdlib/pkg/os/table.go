// Package os offers os, on the files and the environment of a system.System.
package os

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/system"
	"github.com/judge/judge/judge/internal/engine/system/syscall"
)

// Only types, constants, errors and one function of strings are Go's own.
//
//bind:only DirEntry FileInfo FileMode Mode* SEEK_* PathError LinkError SyscallError NewSyscallError Expand
//bind:only ErrClosed ErrDeadlineExceeded ErrExist ErrInvalid ErrNoDeadline ErrNotExist ErrPermission
//bind:omit File.Chown File.SetDeadline File.SetReadDeadline File.SetWriteDeadline File.SyscallConn

// A File is an open file, a standard stream or an end of a pipe. The zero File is invalid.
type File struct{ file *file }

func table(r bind.Runtime) bind.Table {
	disk, env := Disk{r}, func() *system.Env { return &r.System().Env }
	number := func(n int) func() int { return func() int { return n } }
	home := func() string { return cmp.Or(env().Get("HOME"), system.HomeDir) }
	return bind.Table{
		Funcs: map[string]any{
			"Exit":        r.Exit,
			"Executable":  func() (string, error) { return "/usr/local/bin/solution", nil },
			"Hostname":    func() (string, error) { return "judge", nil },
			"Getpid":      number(4242),
			"Getppid":     number(1),
			"Getuid":      number(1000),
			"Geteuid":     number(1000),
			"Getgid":      number(1000),
			"Getegid":     number(1000),
			"Getpagesize": number(4096),

			"Clearenv":      func() { *env() = system.Env{} },
			"Environ":       func() []string { return environ(r) },
			"ExpandEnv":     func(s string) string { return os.Expand(s, env().Get) },
			"Getenv":        func(name string) string { return env().Get(name) },
			"LookupEnv":     func(name string) (string, bool) { return env().Lookup(name) },
			"Setenv":        func(name, value string) error { return os.NewSyscallError("setenv", env().Set(name, value)) },
			"Unsetenv":      func(name string) error { env().Unset(name); return nil },
			"TempDir":       disk.tempDir,
			"UserHomeDir":   func() (string, error) { return home(), nil },
			"UserCacheDir":  func() (string, error) { return cmp.Or(env().Get("XDG_CACHE_HOME"), home()+"/.cache"), nil },
			"UserConfigDir": func() (string, error) { return cmp.Or(env().Get("XDG_CONFIG_HOME"), home()+"/.config"), nil },

			"IsExist":         func(err error) bool { return is(err, fs.ErrExist) },
			"IsNotExist":      func(err error) bool { return is(err, fs.ErrNotExist) },
			"IsPermission":    func(err error) bool { return is(err, fs.ErrPermission) },
			"IsPathSeparator": func(c uint8) bool { return c == '/' },
			"SameFile":        system.SameFile,

			"Chdir":      disk.chdir,
			"Chmod":      disk.chmod,
			"Chtimes":    func(name string, _, modTime time.Time) error { return disk.touch(name, modTime) },
			"CopyFS":     disk.copyFS,
			"Create":     func(name string) (*File, error) { return disk.openFile(name, system.ReadWrite|emptied, 0o666) },
			"CreateTemp": disk.createTemp,
			"DirFS":      func(dir string) fs.FS { return &dirFS{dir, &disk} },
			"Getwd":      disk.Getwd,
			"Lstat":      disk.Lstat,
			"Mkdir":      disk.mkdir,
			"MkdirAll":   disk.mkdirAll,
			"MkdirTemp":  disk.mkdirTemp,
			"Open":       disk.Open,
			"OpenFile":   disk.openFile,
			"ReadDir":    disk.ReadDir,
			"ReadFile":   disk.ReadFile,
			"Readlink":   disk.Readlink,
			"Remove":     disk.remove,
			"RemoveAll":  disk.removeAll,
			"Rename":     disk.rename,
			"Stat":       disk.Stat,
			"Symlink":    disk.symlink,
			"Truncate":   disk.truncate,
			"WriteFile":  disk.writeFile,
			"pipe":       pipe,
		},
		Vars: map[string]func() any{
			"Args":   func() any { return slices.Clone(r.Args()) },
			"Stdin":  func() any { return newFile("/dev/stdin", 0, system.Stream(r.Stdin(), nil)) },
			"Stdout": func() any { return newFile("/dev/stdout", 1, system.Stream(nil, r.Stdout())) },
			"Stderr": func() any { return newStderr(r) },
		},
		Costs: map[string]bind.Cost{
			"File.Read": bind.Counted(), "File.ReadAt": bind.Counted(), "File.ReadFrom": bind.Counted(), "File.WriteTo": bind.Counted(),
		},
	}
}

func environ(r bind.Runtime) []string {
	pairs := r.System().Env.All()
	r.Charge(bind.ItemSteps*len(pairs), 0)
	return pairs
}

func pipe(wait func(done func() bool), changed func()) (r, w *File) {
	reader, writer := system.Pipe(system.Signal{Wait: wait, Changed: changed})
	return newFile("|0", otherFd, reader), newFile("|1", otherFd, writer)
}

// is looks through one error of this package, and unlike errors.Is through no other.
//
//nolint:errorlint // for that reason
func is(err, target error) bool {
	switch err.(type) {
	case *fs.PathError, *os.LinkError, *os.SyscallError:
		err = err.(interface{ Unwrap() error }).Unwrap()
	}
	errno, _ := err.(syscall.Errno)
	return err == target || errno.Is(target)
}

func newStderr(r bind.Runtime) *File {
	return newFile("/dev/stderr", 2, system.Stream(nil, r.Stderr()))
}

// Stdin is what os.Stdin holds now, which the program may have replaced.
func Stdin(r bind.Runtime) io.Reader {
	if f := new(*File); r.Variable("os", "Stdin", f) {
		return *f
	}
	return r.Stdin()
}

// Stdout is what os.Stdout holds now.
func Stdout(r bind.Runtime) io.Writer {
	if f := new(*File); r.Variable("os", "Stdout", f) {
		return *f
	}
	return r.Stdout()
}

// Stderr is what os.Stderr holds now.
func Stderr(r bind.Runtime) *File {
	if f := new(*File); r.Variable("os", "Stderr", f) {
		return *f
	}
	return newStderr(r)
}

// FirstStderr is what os.Stderr held when the program started.
func FirstStderr(r bind.Runtime) *File {
	if f := Stderr(r); f.Fd() == 2 {
		return f
	}
	return newStderr(r)
}

// Args is what os.Args holds now.
func Args(r bind.Runtime) []string {
	args := r.Args()
	r.Variable("os", "Args", &args)
	return args
}
