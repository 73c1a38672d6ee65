package protocol

// A Snippet is Go that a student asks to have run: statements, of which the last
// may be any expression. It is compiled as the body of a function in the main
// package, and needs no imports.
type Snippet struct {
	Text string
	// Tasks are the functions that a level calls.
	Tasks []Task
}

// A Task is a function that a level calls.
type Task struct {
	Name string // as a Snippet calls it
	Func string // as it is declared
}

// SnippetFile is the name of a Snippet in diagnostics and traces.
const SnippetFile = "call"

// Unwritable is in each name that the judge adds to a program, so that none clashes with a student's.
const Unwritable = "ˑ"

// The functions that can be called in a Source with a Snippet. They take no Args.
const (
	// SnippetFunc runs the Snippet, and sets Outcome.Shown. For one that ends with
	// a call of a Task, Call.WantArgs asks for that call's Results too, and for
	// the Args that it could change. The other Args are nil, or left off the end.
	SnippetFunc = "call" + Unwritable
	// SnippetArgsFunc sets Outcome.Ending. If the Snippet ends with a call of a
	// Task, it runs all that comes before, and Outcome.Results are the arguments.
	SnippetArgsFunc = "arguments" + Unwritable
)

// An Ending describes the last statement of a Snippet.
type Ending struct {
	Task string // the Name of the one that it calls, or nothing
	// Plain says that the call is the whole Snippet, and that its arguments are
	// only values: copies of them would do as well.
	Plain bool
}

// A Shown is a value that a Snippet gave or left behind.
type Shown struct {
	Name string // of a variable, or of an argument that changed; a result has none
	Text string // as Go, where the value can be written
}
