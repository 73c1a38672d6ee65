// Package testing offers testing. A test's outcome is kept here, in native code,
// and leaves as a protocol.TestEvent, so nothing that a program prints can change it.
package testing

import (
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// What Go allocates depends on its compiler's escape analysis, so nothing that counts it is offered.
//
//bind:only BenchmarkResult
//bind:omit BenchmarkResult.AllocsPerOp BenchmarkResult.AllocedBytesPerOp BenchmarkResult.MemAllocs BenchmarkResult.MemBytes

func table(r bind.Runtime) bind.Table {
	s := new(session)
	return bind.Table{
		Reset: func() { *s = newSession(r) },
		Funcs: map[string]any{
			"Short":       func() bool { return s.plan.Short },
			"Verbose":     func() bool { return s.plan.Verbose },
			"Testing":     func() bool { return r.TestPlan() != nil },
			"CoverMode":   s.coverMode,
			"Coverage":    s.coverage,
			"DriverCover": s.cover,
			"begin":       s.begin,
			"finish":      s.finish,
			"exit":        r.Exit,
			"newRoot":     func() *record { return &record{session: s, names: new(names), root: true} },
			"unreported":  func() *record { return &record{session: s, names: new(names)} },
			"newSeeds":    func() *seeds { return &seeds{r: r} },
		},
	}
}

// A record is the state of one test, example or benchmark.
type record struct {
	*session
	id     int     // 0 if it is not reported
	root   bool    // it stands above the top-level tests
	parent *record // nil for a root, and for one that the program made
	name   string
	names  *names // shared by all under one root

	failed, skipped  bool
	finished         bool // its function returned, or it called FailNow or SkipNow
	ended            bool
	parallel, serial bool // it has called Parallel; it has done what rules that out
	hasSubtests      bool
	endsParent       bool // it called FailNow on a test above it

	origin   []protocol.Frame   // of the call that started it
	cleanups [][]protocol.Frame // where each was registered
	cleaning []protocol.Frame   // that of the one which runs

	outside        *outside // nil but during a synctest.Test
	unfinishedLine []byte   // written to t.Output
	example        *example // nil for any other kind
	tempDirs       int
	watch          stopwatch
	spent          span // not counting a pause
}

// A span adds up the steps and the time between each start and stop.
type span struct {
	steps   int64
	elapsed time.Duration

	running    bool
	sinceSteps int64
	since      time.Time
}

// A stopwatch measures a benchmark, and decides how often it runs.
type stopwatch struct {
	rec        *record
	spent      span
	rounds     int
	iterations int
	looped     bool // it uses b.Loop
	metrics    map[string]float64
}

// seeds are the inputs of one fuzz test.
type seeds struct {
	r   bind.Runtime
	all []seed
}
