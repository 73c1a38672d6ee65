package protocol

import (
	"io"
	"time"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/value"
)

// Limits bound one call. A zero field means no limit.
type Limits struct {
	Steps  int64
	Output int           // bytes printed
	Time   time.Duration // in case the steps do not run out first
}

// A Call asks for one function to be run.
type Call struct {
	Func   string // a package-level function; "main" runs a program
	Args   []value.Value
	Stdin  string
	Seed   uint64 // for map order, the random source and the clock
	Limits Limits
	// CommandLine is os.Args after the program's name.
	CommandLine []string
	// System is made afresh for each call that does not Resume.
	System System
	// WantFiles asks for Outcome.Files.
	WantFiles bool
	// MayExit makes os.Exit an answer, in Outcome.ExitCode, and not a Fault.
	MayExit bool
	// MayPanic says which panics are an answer, in Outcome.Panic, and not a Fault.
	MayPanic Panics
	// Resume keeps the package state of the call before, as a bot needs.
	// Otherwise the package is initialised afresh.
	Resume bool
	// WantArgs asks for the arguments as the function left them.
	WantArgs bool
	// Observe asks for Outcome.Seen, and ListForks for its Forks too.
	Observe, ListForks bool
	// FullCost charges a library call the steps of the work that it does, such as
	// n log n for a sort. Otherwise it costs less than the same work written out.
	FullCost bool
	Schedule Schedule
	// FindRaces looks for data races. FindLeaks lets the goroutines that are left
	// when the function returns run on, and reports those that can never end.
	// Tell asks for the Story. None of them changes a program that starts no goroutine.
	FindRaces, FindLeaks, Tell bool
	// Trace asks for Outcome.Trace, of the files that are not Trusted. It changes
	// neither answers nor steps, but the call takes many times as long.
	// No later call can Resume it.
	Trace trace.Window
}

// Panics is a set of the panics that a function's caller could recover from.
type Panics uint8

// The sets of panics.
const (
	NoPanics  Panics = iota
	OwnPanics        // those whose Cause is OwnPanic
	AllPanics
)

// An Outcome is what a Call did.
type Outcome struct {
	Results    []value.Value
	Args       []value.Value
	Stdout     string
	Output     string // standard output and standard error together, in order
	Steps      int64
	Fault      *Fault // nil when the function returned, or main exited with 0
	ExitCode   int    // see Call.MayExit
	Panic      *Fault // see Call.MayPanic
	Seen       Observation
	Goroutines Goroutines
	// Files are the regular files as the call left them, sorted by path. The paths
	// of those under System.Dir are relative to it.
	Files []DataFile
	// See SnippetFunc and SnippetArgsFunc.
	Shown  []Shown
	Ending Ending
	Trace  *trace.Trace // see Call.Trace
}

// Streams are the standard streams and the arguments of a program.
type Streams struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	System         System
	// Raced, unless it is nil, asks to look for data races, and is told of the first at once.
	Raced func(Race)
	// Crashed, unless it is nil, is told of a fault once that has been written to Stderr.
	Crashed func(*Fault)
}

// The exit codes of a program that did not choose its own.
const (
	ExitCompileError = 1
	ExitPanic        = 2
	ExitRace         = 66 // in place of 0
)
