package gotest

import (
	"fmt"
	"path"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// Result ends the output of a package whose tests ran.
func (p *Printer) Result(r *Result) {
	p.endLine()
	p.failUnended(r.Tests)
	p.race(nil, r.Goroutines.Race)
	if r.Fault != nil {
		fault := *r.Fault
		fault.Trace = nil
		for _, frame := range r.Fault.Trace {
			frame.File = path.Join(p.Dir, frame.File)
			fault.Trace = append(fault.Trace, frame)
		}
		p.output(nil, fault.String())
	}
	word, action, notes := "ok  ", "pass", p.coverage
	if !r.Passed() {
		word, action, notes = "FAIL", "fail", ""
		fmt.Fprint(p.Stdout, p.held.String())
	} else if r.Empty {
		notes += " [no tests to run]"
	}
	p.last(action, fmt.Sprintf("%s\t%s\t%.3fs%s\n", word, p.Path, p.elapsed.Seconds(), notes))
}

func (p *Printer) finished(ran int) {
	switch {
	case p.failed:
		p.output(nil, "FAIL\n")
	case ran == 0:
		p.output(nil, "testing: warning: no tests to run\nPASS\n")
	default:
		p.output(nil, "PASS\n")
	}
}

func (p *Printer) covered(n, of int) {
	text := "coverage: [no statements]"
	if of > 0 {
		text = fmt.Sprintf("coverage: %.1f%% of statements", 100*float64(n)/float64(of))
	}
	p.output(nil, text+"\n")
	p.coverage = "\t" + text
}

// List is the whole output of -list.
func (p *Printer) List(funcs []protocol.TestFunc) {
	p.Brief = false
	p.Start()
	for _, kind := range []protocol.TestKind{protocol.Test, protocol.Benchmark, protocol.Fuzz, protocol.Example} {
		for _, fn := range funcs {
			if fn.Kind == kind {
				p.output(nil, fn.Name+"\n")
			}
		}
	}
	p.last("pass", "ok  \t"+p.Path+"\t0.000s\n")
}

// NoTests is the whole output of a package with no test files.
func (p *Printer) NoTests() {
	p.Start()
	p.last("skip", "?   \t"+p.Path+"\t[no test files]\n")
}

// BuildFailed is the whole output of a package that does not compile.
func (p *Printer) BuildFailed(problems []protocol.Diagnostic, advice string) {
	var text strings.Builder
	for _, problem := range problems {
		if problem.File = path.Join(p.Dir, problem.File); !strings.Contains(problem.File, "/") {
			problem.File = "./" + problem.File
		}
		fmt.Fprintln(&text, problem)
	}
	p.notBuilt(text.String(), advice, "build")
}

// SetupFailed is the whole output of a package that could not be read or given to the compiler.
func (p *Printer) SetupFailed(why string) { p.notBuilt(why+"\n", "", "setup") }

// notBuilt writes advice, which must be safe to print, after the first line of why.
func (p *Printer) notBuilt(why, advice, stage string) {
	build := p.Path + " [" + p.Path + ".test]"
	first, rest, _ := strings.Cut(why, "\n")
	first = "# " + build + "\n" + first + "\n"
	for line := range strings.Lines(first + rest) {
		p.encode(jsonEvent{ImportPath: build, Action: "build-output", Output: line})
	}
	if p.encode(jsonEvent{ImportPath: build, Action: "build-fail"}); !p.JSON {
		if advice != "" {
			advice += "\n"
		}
		fmt.Fprint(p.Stderr, safetext.Clean(first), advice, safetext.Clean(rest))
	}
	p.Start()
	p.Brief = false
	p.output(nil, "FAIL\t"+p.Path+" ["+stage+" failed]\n")
	p.encode(jsonEvent{Action: "fail", Package: p.Path, Elapsed: seconds(0), FailedBuild: build})
}

// last writes the package's last line.
func (p *Printer) last(action, line string) {
	p.Brief = false
	p.output(nil, line)
	p.encode(jsonEvent{Action: action, Package: p.Path, Elapsed: seconds(p.elapsed)})
}
