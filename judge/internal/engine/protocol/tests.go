package protocol

import (
	"strings"
	"time"
)

// TestsFunc is the one function that a Source with Tests has to call. It always
// ends the program, so the Outcome has a Fault, whose Cause is usually Exit.
const TestsFunc = "runTests"

// Tests makes a Source what "go test" would build. Its Files are then those of
// one folder: a package, and the files of its internal and external tests.
//
// If any test file is Trusted, the other files are kept from interfering with
// the tests. Test files that are not Trusted are left out. The student's files
// cannot use what the test files declare, and a predeclared name that they
// declare again, such as len or max, keeps Go's meaning in the Trusted files.
type Tests struct {
	Path string // the package's import path
	// Shared lists the names for which those rules do not hold. ShareAll lifts
	// them for every name, so that TestList.Shared tells which a model needs.
	Shared   []string
	ShareAll bool
	// Benchmarks makes them ready to run. They are type-checked in any case.
	Benchmarks bool
	// Vet makes compile errors of what the checks of "go test" find in the student's files.
	Vet bool
	// Cover counts the statements that run, outside the test files.
	Cover bool
}

// IsTest reports whether the go command takes f for a file of tests.
//
//go:noinline // for size
func (f File) IsTest() bool { return strings.HasSuffix(f.Name, "_test.go") }

// A TestList says what a Source with Tests holds.
type TestList struct {
	// Funcs are in the order in which they run. They leave out the examples that
	// state no output, which do not run.
	Funcs  []TestFunc
	Shared []string // see Tests.ShareAll
}

// A TestFunc is a top-level test, or the like.
type TestFunc struct {
	Name string
	Kind TestKind
	File string
	Line int
}

// A TestKind is how the name of a TestFunc starts.
type TestKind string

// The kinds, in the order in which they run.
const (
	Test      TestKind = "Test"
	Fuzz      TestKind = "Fuzz" // only its seeds run
	Example   TestKind = "Example"
	Benchmark TestKind = "Benchmark"
)

// A TestPlan stands for the flags of "go test". No program can change it.
//
// The Limits of its Call hold for each top-level test anew, and once more for
// what comes before the first. Parallel tests share them.
type TestPlan struct {
	// Only, unless it is empty, names the top-level tests that may run.
	Only []string
	// Run, Skip and Bench are patterns, as for the flags of those names.
	Run, Skip, Bench         string
	Count                    int // 0 means 1
	Short, Verbose, FailFast bool
	// NewestFirst changes the zero Schedule: as in Go's own runtime, the goroutine
	// that was started last goes ahead of those that are ready.
	NewestFirst bool
	// Collide changes what Call.FindRaces does. No race is reported, but one that happens
	// often has the effects that it has in Go: updates are lost, and a map crashes the program.
	Collide bool
	// Timeout is for all the tests together, on the program's own clock. 0 means none.
	Timeout time.Duration
	// Seeds are the files under testdata/fuzz, with paths such as "FuzzParse/empty".
	Seeds []DataFile
	// Traced narrows Call.Trace to the test or subtest of that full name. Its trace
	// ends early if it logs a message at the File and Line of TracedUntil.
	Traced      string
	TracedUntil Frame
}

// A TestEvent is one thing that happened while tests ran. Only the judge's own
// package testing can raise one, but for Printed.
type TestEvent struct {
	Action TestAction
	// ID numbers the tests of one call from 1. It is 0 where no test is meant.
	ID int
	// Parent is the ID of the test that started a subtest, for Started.
	Parent int
	Text   string
	File   string // with Line, where a message was logged
	Line   int
	// Steps and Elapsed are set when a test ends. They include its subtests, and
	// whatever ran beside it. For a benchmark, Steps are those of N iterations.
	Steps   int64
	Elapsed time.Duration
	N, Of   int
	Race    *Race
}

// A TestAction says what a TestEvent tells of.
type TestAction string

// The actions.
const (
	Began     TestAction = "began"     // the packages are initialised; TestMain, if any, comes next
	Started   TestAction = "started"   // Text is the test's full name
	Paused    TestAction = "paused"    // by t.Parallel
	Continued TestAction = "continued" // after Paused
	Logged    TestAction = "logged"    // Text is one message; with no Line, a line for t.Output
	Attribute TestAction = "attribute" // Text is the key, a space and the value
	Printed   TestAction = "printed"   // Text went to standard output or standard error
	Measured  TestAction = "measured"  // a benchmark's N and Steps; Text has its own metrics
	Passed    TestAction = "passed"
	Failed    TestAction = "failed" // for an example, Text compares the outputs
	Skipped   TestAction = "skipped"
	Raced     TestAction = "raced"    // Race, the first of the call, was found before this test ended, and fails it
	Crashed   TestAction = "crashed"  // the call's Fault is a panic in this test's own goroutine
	Finished  TestAction = "finished" // every test has ended; N of them had no subtests
	Covered   TestAction = "covered"  // N statements ran, out of Of
)
