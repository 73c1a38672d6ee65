package os

// Most programs need only these, and so are spared the parsing of the rest.

var Stdin, Stdout, Stderr *File
var Args []string

func Exit(code int)

type File struct{ restOfFile int }

func (*File) Close() error
func (*File) Read(b []byte) (n int, err error)
func (*File) Write(b []byte) (n int, err error)
func (*File) WriteString(s string) (n int, err error)
