package gotest

import (
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Printer writes what "go test" would for one package. What came from the
// program cannot control a terminal, nor pass for an event of -json.
type Printer struct {
	Stdout, Stderr io.Writer
	Path           string // the package's import path
	Dir            string // from the current folder, with slashes
	Verbose, JSON  bool
	// Brief leaves only the last line of a package that passes.
	Brief bool
	// ExplainRace words a data race, for Call.FindRaces.
	ExplainRace func(protocol.Race) string

	held     strings.Builder            // for Brief
	reports  map[*Test]*strings.Builder // what goes under a test's "---" line, if that is shown
	named    *Test                      // the last that a "===" line named
	unended  strings.Builder            // the program's last line so far
	printing *Test                      // whose that is
	heading  bool                       // the benchmarks have theirs
	elapsed  time.Duration
	raced    bool
	failed   bool
	coverage string // for the last line
}

func (p *Printer) streams() bool { return p.Verbose || p.JSON }

// Start comes before Event, Result, and any other output of the package.
func (p *Printer) Start() {
	p.reports = map[*Test]*strings.Builder{}
	p.action("start", nil)
}

// Event is for Options.Watch.
func (p *Printer) Event(event protocol.TestEvent, test *Test) {
	if event.Action == protocol.Printed {
		p.printed(test, event.Text)
		return
	}
	p.endLine()
	switch event.Action {
	case protocol.Started:
		p.started(test)
	case protocol.Paused:
		p.progress("PAUSE", test, "")
		p.action("pause", test)
	case protocol.Continued:
		p.action("cont", test)
		p.progress("CONT ", test, "")
	case protocol.Attribute:
		key, value, _ := strings.Cut(event.Text, " ")
		p.encode(jsonEvent{Action: "attr", Package: p.Path, Test: test.Name, Key: key, Value: value})
		p.progress("ATTR ", test, " "+event.Text)
	case protocol.Logged:
		p.logged(test, event)
	case protocol.Measured:
		p.output(test, fmt.Sprintf("%-30s\t%8d\t%10d steps/op%s\n", test.Name, event.N, event.Steps/int64(max(event.N, 1)), event.Text))
	case protocol.Passed, protocol.Failed, protocol.Skipped:
		p.ended(test, event.Text)
	case protocol.Raced:
		p.race(test, event.Race)
	case protocol.Finished:
		p.finished(event.N)
	case protocol.Covered:
		p.covered(event.N, event.Of)
	default:
	}
}

func (p *Printer) printed(test *Test, text string) {
	if test != p.printing {
		p.endLine()
	}
	p.printing = test
	for line := range strings.Lines(text) {
		if p.unended.WriteString(line); strings.HasSuffix(line, "\n") {
			p.endLine()
		}
	}
}

func (p *Printer) endLine() {
	p.output(p.printing, p.unended.String())
	p.unended.Reset()
}

func (p *Printer) started(test *Test) {
	p.reports[test] = new(strings.Builder)
	if test.Kind == protocol.Benchmark && !p.heading {
		p.heading = true
		p.output(nil, "goos: linux\ngoarch: amd64\npkg: "+p.Path+"\n")
	}
	p.action("run", test)
	p.progress("RUN  ", test, "")
}

func (p *Printer) progress(word string, test *Test, rest string) {
	if p.named = test; p.streams() {
		p.output(test, "=== "+word+" "+test.Name+rest+"\n")
	}
}

const indent = "    "

func indented(text string) string {
	return indent + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+indent) + "\n"
}

func (p *Printer) logged(test *Test, event protocol.TestEvent) {
	text := event.Text + "\n"
	if event.Line != 0 {
		text = fmt.Sprintf("%s:%d: %s\n", path.Base(event.File), event.Line, strings.ReplaceAll(event.Text, "\n", "\n"+indent))
	}
	switch {
	case test == nil:
	case !p.streams():
		p.reports[test].WriteString(text)
		return
	case test != p.named && !p.JSON:
		p.progress("NAME ", test, "")
	}
	p.output(test, indented(text))
}

// ended writes a test's "---" line, with what belongs under it. That of a subtest
// goes under its parent's. details are those of an example.
func (p *Printer) ended(test *Test, details string) {
	report := fmt.Sprintf("--- %s: %s (%.2fs)\n", strings.ToUpper(string(test.Status)), test.Name, test.Elapsed.Seconds())
	if under := p.reports[test]; under != nil && under.Len() > 0 {
		report += indented(under.String())
	}
	delete(p.reports, test)
	p.failed = p.failed || test.Status == Fail
	switch {
	case test.Status != Fail && !p.streams(), test.Status == Pass && test.Kind == protocol.Benchmark:
	case p.reports[test.Parent] != nil && !p.JSON:
		p.reports[test.Parent].WriteString(report)
	default:
		p.named = test
		p.output(test, report+details)
	}
	p.encode(jsonEvent{Action: string(test.Status), Package: p.Path, Test: test.Name, Elapsed: seconds(test.Elapsed)})
	if test.Parent == nil {
		p.elapsed += test.Elapsed
	}
}

// failUnended gives a "---" line to each failed test that the run did not get to end.
func (p *Printer) failUnended(tests []*Test) {
	for _, test := range tests {
		if p.failUnended(test.Subtests); test.Status == Fail && p.reports[test] != nil {
			p.ended(test, "")
		}
	}
}

// race writes a race, unless that is nil or one has been written.
func (p *Printer) race(test *Test, race *protocol.Race) {
	if race != nil && !p.raced {
		const rule = "==================\n"
		p.raced = true
		p.output(test, rule+"WARNING: DATA RACE\n"+p.ExplainRace(*race)+rule)
	}
}
