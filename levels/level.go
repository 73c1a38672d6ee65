// Package levels reads level and course files, and holds the built-in levels.
// It checks a file's shape; package judge checks the Go inside it.
package levels

import (
	"time"

	"gopkg.in/yaml.v3"
)

// Kind says how a solution is run.
type Kind string

// The kinds of level.
const (
	Function Kind = "function" // arguments to results
	Program  Kind = "program"  // standard input to standard output
	Tests    Kind = "tests"    // a student's tests against the reference and its mutants
	Game     Kind = "game"     // a bot against a referee
	Package  Kind = "package"  // a Go package against its own tests
)

// FirstSteps is the track for those who know no Go, and the set of its built-in levels.
const FirstSteps = "first-steps"

// A Level is one level file, with its defaults filled in.
type Level struct {
	ID        string
	Pos       Pos
	Builtin   bool     // the level comes with the judge
	Hash      string   // of the file and the Go files that it names
	Files     []string // those files, the level's own first; none for a built-in level
	Title     string
	Track     string // "first-steps", "beginner" or "advanced"
	Kind      Kind
	Teaches   []string
	Statement string // Markdown, without the examples
	Hints     []string

	Reference Code // for a game, its arena: "gems.Match"
	Solution  Code // the model answer; empty means the reference, if that is source
	Starter   Code // empty means that it is derived
	Check     Code
	Generate  Code // for groups that have neither inputs nor a generator
	Driver    Code
	Valid     Code // a predicate that every generated input meets

	Folder *Folder // of a package level, which has none of the Code above

	Inputs   map[string]*Input // by parameter name
	Examples []Case
	// Groups is never empty. Without tests: it is one group worth 10, which
	// also runs the examples; with it, the examples are run as a group of their own.
	Groups   []Group
	HasTests bool
	Mistakes []Mistake
	// NoSearch keeps to the written and the random cases, in groups that do not say otherwise.
	NoSearch bool
	Growth   Growth
	Grown    []Grown
	// Allow lists which of "races", "leaks" and "schedules" are notes, and not
	// failures. It is nil if the level does not say.
	Allow []string

	// Functions has a level for each function of one that asks for several. Each has
	// its own cases, statement and Func. Groups then lists all of theirs.
	Functions []*Level
	Func      string

	// Panics says that a solution must panic wherever the reference calls panic.
	Panics bool

	// Axes label the grids in a failure.
	Axes []Axes
	// ShowSolution is nil if neither the level nor its course says; see ShowsSolution.
	ShowSolution *bool

	Compare   Compare
	Limits    Limits
	Forbid    []string
	ForbidPos Pos // of that list
	// Require lists "recursion", "goroutine" and the names that a solution must use.
	Require    []string
	RequirePos Pos
	Rules      Data // overrides the rules of a built-in game
	Game       Data // the map, opponents and goal

	// Signature is set in a students' edition, which has no Reference: the given
	// types, then the task without a body.
	Signature Code
	// Withheld names the hidden groups that a students' edition leaves out.
	Withheld []string
	// Searched says, in a students' edition, that grading searches for more cases.
	Searched bool
	// ShownModel is, in a students' edition, the model solution if students may see it. It is never run.
	ShownModel []File
}

// A Pos is a place in a file. Lines and columns count from 1.
type Pos struct {
	File         string
	Line, Column int
}

// Code is Go in a level: the name of a built-in, or source. The zero Code is absent.
type Code struct {
	Builtin string // "gems.IsPattern"
	Source  string
	// Pos is the place of the first character. In the file, every later line of
	// Source is indented as far as the first.
	Pos Pos
}

// Data is YAML whose meaning depends on a Go type. The zero Data is absent.
type Data struct {
	File string
	Node *yaml.Node // with aliases resolved
}

// An Input describes the generated values of one parameter, or of a part of one.
type Input struct {
	Pos             Pos
	Range           *Range // -5..20
	Choices         []Data // [red, blue]; a single value is one choice
	Len, Rows, Cols *Range
	Chars           string
	Each, Keys      *Input
	Fields          map[string]*Input
}

// A Range holds both its ends, as they were written, so that they can be read
// exactly as integers, as floats or as single characters.
type Range struct{ Min, Max string }

// A Group is a set of cases that earns its points together.
type Group struct {
	Pos      Pos
	Name     string
	Points   int
	Count    int // generated cases or matches, run after Cases
	Hidden   bool
	Partial  bool
	Inputs   map[string]*Input // overrides the level's
	Generate Code
	Valid    Code   // must hold as well as the level's
	NoSearch bool   // the level's, unless the group says
	Growth   Growth // the group's own
	Cases    []Case
	Game     Data     // overrides the level's
	Run      []string // in a package level, its top-level tests; Count is their number
}

// Growth is how quickly a solution's steps may grow with the size n of its
// input. The zero Growth allows any.
type Growth struct {
	Order string // "1", "log n", "n", "n log n" or "n^2"
	Pos   Pos
}

// Grown holds, in a students' edition, the inputs on which growth is measured.
type Grown struct {
	Pos    Pos
	Groups []string // the names of those that it serves
	Sizes  []int
	Packed string // the arguments, as judge level export compresses them
}

// A Case is one written input. A program's stdin and stdout arrive as its one
// argument and its Want.
type Case struct {
	Pos  Pos
	Args []Data
	Want Data // a list, if several things are compared
	// Stdout is what a function prints, where that is written apart from Want.
	Stdout Data
	// CommandLine, Files, Exit and Writes are a program's args, files, exit and writes.
	CommandLine, Files, Exit, Writes Data
	// Panics is present where the function must panic. It is the panic's text, or empty for any.
	Panics Data
	Note   string // why, shown beside an example
	// Wrong holds, in a students' edition, the answers that differ from Want,
	// by index into Level.Mistakes.
	Wrong map[int]Data
	// Found says, in a students' edition, that a search found the case.
	Found bool
}

// A Mistake is a wrong solution that the level recognises.
type Mistake struct {
	Pos  Pos
	Says string
	Code Code // absent in a students' edition
}

// Compare says what counts as the same answer.
type Compare struct {
	Unordered bool // the order of a result list is free
	Arguments bool // the arguments, as changed in place, are compared
	Output    bool // what is printed is compared
	ErrorText bool // errors compare by their text
	Exit      bool // a program's exit code is compared
	Files     bool // the files that a program leaves are compared
	Tolerance float64
	// ExactFiles, which goes with Files, counts the spaces and line breaks that end lines.
	ExactFiles bool
}

// Limits bound one case. A zero field means the judge's default.
type Limits struct {
	Steps  int64 // for a game, of the whole match
	Memory int64 // bytes
	Output int   // bytes
	Time   time.Duration
}

// A Course is a set of levels in the order in which they are taught.
type Course struct {
	Title       string
	Levels      []*Level
	Weights     map[string]int // by level id; a level's points are multiplied by it; absent means 1
	Assignments []Assignment
	// ShowSolution holds for the levels that do not say. It is nil if the course does not either.
	ShowSolution *bool
	// Problems are the faults of the files that could not be loaded.
	Problems Problems
	// Broken are the levels that have Problems, as far as they could be read.
	// They are fit for finding more faults, and not for judging.
	Broken []*Level
	// File is the course file, if Load read one.
	File string
}

// An Assignment is a named part of a course.
type Assignment struct {
	Name   string
	Levels []string
	Due    time.Time   // zero when there is no due date
	Late   *LatePolicy // nil when there is no late policy
}
