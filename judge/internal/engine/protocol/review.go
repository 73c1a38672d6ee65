package protocol

// A Remark is one thing that a reviewer would say of the student's source.
type Remark struct {
	// Rule names what is remarked on: a check of go vet, a library function, or a habit.
	Rule string
	Vet  bool
	File string
	Line int
	Says string // whole sentences
	Edit Edit
}

// An Edit is another way to write part of a file, which behaves the same. The zero Edit is none.
type Edit struct {
	Start, End int    // the bytes that it replaces: whole lines, but for the first one's indent
	Lines      int    // how many lines those are on
	Go         string // empty to delete them
	// Uses lists what the new Go calls and the old did not, as Source.Forbid names things.
	Uses []string
	// Imports lists the packages that the file must now import, and Unused those that it must not.
	Imports, Unused []string
}
