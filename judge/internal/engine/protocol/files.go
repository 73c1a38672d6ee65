package protocol

// The bounds of a program's files. Past either, writing fails as on a full disk.
// Together they keep Outcome.Files within one message of a worker.
const (
	MaxFileBytes = 32 << 20
	MaxFiles     = 5000 // with folders and symbolic links
)

// DefaultDir is the working directory of a program that is given none.
const DefaultDir = "/app"

// A DataFile is a file that a program can read, as opposed to its source.
type DataFile struct {
	// Path is separated by slashes. One that ends in a slash is a folder.
	Path string
	Text string
}

// A System is what a program finds through package os. It is all in memory.
type System struct {
	// Files are relative to Dir, unless their paths are absolute. Their folders
	// need not be listed. There is always a /tmp.
	Files []DataFile
	Env   []string // as in "NAME=value"
	Dir   string   // absolute; empty means DefaultDir
}
