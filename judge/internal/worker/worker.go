// Package worker runs Go source in a confined child process.
//
// The child is the running executable, started again. Importing this package
// is all that a program or a test needs for that to work.
package worker

import (
	"context"
	"io"
	"time"

	"github.com/judge/judge/judge/internal/typecheck"
	"github.com/judge/judge/judge/internal/value"
)

// Limits bound one call. A zero field means no limit. A step is about one
// operation; the engine runs some 20 million of them a second.
type Limits struct {
	Steps  int64
	Output int           // bytes printed
	Time   time.Duration // the backstop
}

// A Call asks for one function to be run.
type Call struct {
	Func   string // a package-level function; "main" runs a program
	Args   []value.Value
	Stdin  string
	Seed   uint64 // for map order, the random source and the clock
	Limits Limits
	// Resume keeps the package state of the call before, as a bot needs.
	// Otherwise the package is initialised afresh.
	Resume bool
	// WantArgs asks for the arguments as the function left them.
	WantArgs bool
}

// An Outcome is what a Call did.
type Outcome struct {
	Results []value.Value
	Args    []value.Value
	Stdout  string
	Output  string // standard output and standard error together, in order
	Steps   int64
	Fault   *Fault // nil when the function returned, or main exited with 0
}

// FaultKind is the verdict that a Fault leads to.
type FaultKind string

// The ways in which a call can end without an answer.
const (
	RuntimeError FaultKind = "runtime-error"
	StepLimit    FaultKind = "step-limit"
	MemoryLimit  FaultKind = "memory-limit"
	OutputLimit  FaultKind = "output-limit" // also a huge or cyclic answer
	TimeLimit    FaultKind = "time-limit"
	JudgeError   FaultKind = "judge-error"
)

// A Fault is a call that ended without an answer.
type Fault struct {
	Kind    FaultKind
	Message string  // Go's own text where Go has one: "panic: runtime error: …"
	Trace   []Frame // innermost first, a few at most; may be empty
}

// A Frame is a place in the source.
type Frame struct {
	Func string
	File string
	Line int
}

// A Worker is one child process. It serves one goroutine at a time.
type Worker struct{}

// Start launches a worker that may use memory bytes, or DefaultMemory if that
// is 0. It returns before the child is ready, so that the caller can work
// meanwhile. Cancelling ctx kills the child.
func Start(ctx context.Context, memory int64) (*Worker, error) { panic("being written") }

// DefaultMemory is the memory limit of a worker, in bytes.
const DefaultMemory = 512 << 20

// Load compiles src in place of any earlier source. Source that does not
// compile gives diagnostics; source that exhausts the compiler, or that the
// engine cannot run, gives a Fault.
func (w *Worker) Load(src typecheck.Source) ([]typecheck.Diagnostic, *Fault, error) {
	panic("being written")
}

// Call runs one function of the loaded source. If the child dies, that is the
// Outcome's Fault, and the next Call starts and loads a new child. An error
// means that the context ended or that no child could be started.
func (w *Worker) Call(call Call) (Outcome, error) { panic("being written") }

// Close ends the child and waits for it.
func (w *Worker) Close() { panic("being written") }

// Streams are the standard streams and the arguments of a program.
type Streams struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs a package main with no limit on steps, output or time, and returns
// its exit code. Compile errors (1) and panics (2) are written to Stderr.
func Run(ctx context.Context, files []typecheck.File, streams Streams) (int, error) {
	panic("being written")
}

// Protections names the confinement that workers get on this machine, and
// what they lack.
func Protections(ctx context.Context) (active, missing []string, err error) { panic("being written") }
