package os

// A File is one of the three standard streams.
type File struct{ stream int }

var (
	Stdin, Stdout, Stderr *File
	Args                  []string
)

func Exit(code int)

func (*File) Read(b []byte) (n int, err error)
func (*File) Write(b []byte) (n int, err error)
func (*File) WriteString(s string) (n int, err error)
func (*File) Name() string
func (*File) Close() error
func (*File) Sync() error
