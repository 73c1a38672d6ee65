package gotest

import (
	"iter"
	"slices"
	"time"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Result is one run of a package's tests.
type Result struct {
	Tests []*Test // the top-level ones, in the order in which they started
	// Fault is what ended the run before its time, or after the tests. It is nil
	// if TestMain chose the ExitCode.
	Fault    *protocol.Fault
	ExitCode int
	// Output is what was printed outside every test.
	Output string
	// Empty says that the run came to its end and found no test to run.
	Empty bool
	// Covered of Statements ran, for protocol.Tests.Cover.
	Covered, Statements int
	// Concurrent says that there were goroutines besides one test at a time. If it
	// is false, no Schedule matters and there can be no race.
	Concurrent bool
	Goroutines protocol.Goroutines
	Seen       protocol.Observation
	Trace      *trace.Trace // see protocol.Call.Trace
}

// Passed reports whether "go test" would say ok.
func (r *Result) Passed() bool {
	return r.Fault == nil && r.ExitCode == 0 && r.Goroutines.Race == nil &&
		!slices.ContainsFunc(r.Tests, func(t *Test) bool { return t.Status != Pass && t.Status != Skip })
}

// A Status says how a test ended.
type Status string

// The statuses. A test fails if one of its subtests does.
const (
	Pass Status = "pass"
	Fail Status = "fail"
	Skip Status = "skip"
	// Unfinished is a test that was under way when a fault ended the run, and may not be its cause.
	Unfinished Status = "unfinished"
	// NotRun is a test that a pattern or TestMain left out.
	NotRun Status = "not run"
)

// A Test is a test, a subtest, an example or a benchmark.
type Test struct {
	// TestFunc has the full name. Its other fields are those of the top-level test.
	protocol.TestFunc
	Status   Status
	Messages []Message
	// Output is what was printed while this was the latest test to start or continue.
	Output  string
	Steps   int64         // with its subtests'; 0 if a fault other than a panic ended it
	Elapsed time.Duration // on the program's clock
	// Fault is what ended the run, if that was in this test or one of its subtests.
	Fault *protocol.Fault
	// Race is the run's first data race, if that failed this test or one of its subtests.
	Race     *protocol.Race
	Parent   *Test
	Subtests []*Test
}

// A Message is what a test logged. That of a failed example compares the outputs.
type Message struct {
	File string
	Line int // 0 for a line that was written to t.Output
	Text string
}

// All yields t and then all the tests below it.
func (t *Test) All() iter.Seq[*Test] {
	return func(yield func(*Test) bool) { t.walk(yield) }
}

func (t *Test) walk(yield func(*Test) bool) bool {
	return yield(t) && !slices.ContainsFunc(t.Subtests, func(sub *Test) bool { return !sub.walk(yield) })
}

// FirstFailure returns the first test, of t and those below it, that failed and
// has no subtest that did. It is nil unless t failed.
func (t *Test) FirstFailure() *Test {
	if t.Status != Fail {
		return nil
	}
	for _, sub := range t.Subtests {
		if first := sub.FirstFailure(); first != nil {
			return first
		}
	}
	return t
}

// giveUp blames a fault on t, if that is unfinished.
func (t *Test) giveUp(fault *protocol.Fault) {
	if t.Status == Unfinished {
		t.blame(fault)
	}
}

// blame fails t and the tests above it.
func (t *Test) blame(fault *protocol.Fault) {
	for ; t != nil; t = t.Parent {
		t.Status, t.Fault = Fail, fault
	}
}

func (t *Test) isAbove(other *Test) bool {
	return other != nil && (other == t || t.isAbove(other.Parent))
}
