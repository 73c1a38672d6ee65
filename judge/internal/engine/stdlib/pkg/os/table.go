// Package os offers the arguments, the standard streams and Exit, and nothing else of os.
package os

import (
	"errors"
	"io"
	"slices"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{"Exit": r.Exit},
		Vars: map[string]func() any{
			"Args":   func() any { return slices.Clone(r.Args()) },
			"Stdin":  func() any { return &File{name: "/dev/stdin", in: r.Stdin()} },
			"Stdout": func() any { return &File{name: "/dev/stdout", out: r.Stdout()} },
			"Stderr": func() any { return &File{name: "/dev/stderr", out: r.Stderr()} },
		},
		Costs: map[string]bind.Cost{"File.Read": bind.Counted()},
	}
}

// A File is one of the standard streams.
type File struct {
	name string
	in   io.Reader
	out  io.Writer
}

func (f *File) refuse(operation string) error {
	return errors.New(operation + " " + f.name + ": bad file descriptor")
}

func (f *File) Read(b []byte) (int, error) {
	if f.in == nil {
		return 0, f.refuse("read")
	}
	return f.in.Read(b)
}

func (f *File) Write(b []byte) (int, error) {
	if f.out == nil {
		return 0, f.refuse("write")
	}
	return f.out.Write(b)
}

// WriteString is Write.
func (f *File) WriteString(s string) (int, error) { return f.Write([]byte(s)) }

// Name is the stream's path on Unix.
func (f *File) Name() string { return f.name }

// Close does nothing.
func (*File) Close() error { return nil }

// Sync does nothing.
func (*File) Sync() error { return nil }
