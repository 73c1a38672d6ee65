package exam

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/mutate"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/gotest"
)

// A student's tests must tell a bug by what the code does, and by nothing else. So
// the code is a package of its own, whose files and private names they cannot see,
// and they cannot ask for a stack or the time. In case they find another way to
// count steps, the right code is run as slowly as the bugs are, and also quicker and slower.
const (
	subjectPath             = "level/solution"
	bugPadding, slowPadding = 8, 16 // rounds of an empty loop in each function
)

var probes = []string{"runtime", "runtime/debug", "reflect.TypeOf", "reflect.TypeFor", "reflect.ValueOf", "testing.Benchmark", "testing.AllocsPerRun"}

// testSuffix is added to the name of a student's file that Go would not take for a test.
const testSuffix = ".as_test.go"

const noTests = "Your file has no test. A test is a function such as func TestSmall(t *testing.T), whose name begins with Test and then a capital letter."

// A trial is what a student's tests have done so far.
type trial struct {
	files  []protocol.File
	wrong  *Attempt // on the right code
	steps  int64    // of the longest test on the right code, once it has run
	empty  bool     // there is no test to run
	caught map[*bug]bool
}

func (k *testsKind) load(r *Runner, files []protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	r.trial = &trial{files: files}
	return k.loadWith(r, k.e.Level.Reference.Source, 0)
}

// loadWith compiles the student's tests with one form of the code.
func (k *testsKind) loadWith(r *Runner, code string, padding int) (diagnostics []protocol.Diagnostic, fault *protocol.Fault, err error) {
	const linked = "Linkedˑ" // keeps the import in use
	level := k.e.Level
	if code, err = mutate.Padded(code, padding); err != nil {
		return nil, nil, err
	}
	source := protocol.Source{Tests: &protocol.Tests{Path: "tests"}, Forbid: slices.Concat(level.Forbid, probes)}
	if !strings.Contains(level.Reference.Source, `"time"`) {
		source.Forbid = append(source.Forbid, "time.Now", "time.Since", "time.Until")
	}
	code = outline.WithPackage(code, k.PackageName())
	source.Packages = []protocol.Package{{Path: subjectPath, Owner: protocol.Level, Files: []protocol.File{
		{Name: "(code)", Text: code + "\nconst " + linked + " = 0\n"},
		{Name: "(given)", Text: outline.WithPackage(k.subject.Outline.GivenBeside(code), k.PackageName())},
	}}}
	for _, file := range r.trial.files {
		if file.Text = outline.WithDotImport(file.Text, k.PackageName(), subjectPath, linked); !file.IsTest() {
			file.Name += testSuffix
		}
		source.Files = append(source.Files, file)
	}
	r.suite, diagnostics, fault, err = gotest.Load(r.worker, source)
	for i := range diagnostics {
		diagnostics[i].File = strings.TrimSuffix(diagnostics[i].File, testSuffix)
	}
	return diagnostics, fault, err
}

// run runs the tests on one form of the code, up to the first that fails.
func (k *testsKind) run(r *Runner, code string, padding int, steps int64) (*gotest.Result, error) {
	switch diagnostics, fault, err := k.loadWith(r, code, padding); {
	case err != nil:
		return nil, err
	case fault != nil:
		return nil, errors.New(fault.Message)
	case len(diagnostics) > 0:
		return &gotest.Result{ExitCode: protocol.ExitCompileError}, nil // as a changed constant can bring about
	}
	options := gotest.Options{Call: k.request(nil), Plan: protocol.TestPlan{FailFast: true}}
	options.Call.Limits.Steps = steps
	result, err := r.suite.Run(options)
	if err == nil && result.Fault != nil && result.Fault.Kind == protocol.JudgeError {
		err = errors.New(result.Fault.Message)
	}
	return result, err
}

// verify runs the tests on the right code.
func (k *testsKind) verify(r *Runner) error {
	t, steps := r.trial, k.e.Limits.Steps
	for _, padding := range []int{0, bugPadding, slowPadding} {
		result, err := k.run(r, k.e.Level.Reference.Source, padding, steps*int64(1+padding))
		if err != nil {
			return err
		}
		if !result.Passed() {
			t.wrong = t.failure(result)
			break
		}
		t.empty = result.Empty
		for _, test := range result.Tests {
			t.steps = max(t.steps, test.Steps)
		}
	}
	t.caught = map[*bug]bool{}
	return nil
}

// failure tells of the first test that failed on the right code.
func (t *trial) failure(result *gotest.Result) *Attempt {
	const lead = "A test must pass on the right code, so no bug counts until this one does. Check what it expects against the task."
	a := &Attempt{test: "The tests", Fault: result.Fault, Output: result.Output, Goroutines: result.Goroutines}
	a.Why = lead
	if i := slices.IndexFunc(result.Tests, func(test *gotest.Test) bool { return test.Status == gotest.Fail }); i >= 0 {
		failed := result.Tests[i].FirstFailure()
		a.test, a.Output, a.Fault = failed.Name, failed.Output, cmp.Or(failed.Fault, a.Fault)
		if n := len(failed.Messages); n > 0 && a.Fault == nil {
			last := failed.Messages[n-1] // what a test merely logs comes before its complaint
			a.Why, a.at = strings.TrimSpace(last.Text)+"\n\n"+lead, t.quote(last.File, last.Line)
		}
	}
	for i := 0; a.Fault != nil && i < len(a.Fault.Trace); i++ {
		a.Fault.Trace[i].File = strings.TrimSuffix(a.Fault.Trace[i].File, testSuffix)
	}
	return a
}

func (t *trial) quote(name string, line int) Quote {
	for _, file := range t.files {
		if lines := strings.Split(file.Text, "\n"); strings.HasSuffix(file.Name, strings.TrimSuffix(name, testSuffix)) && 0 < line && line <= len(lines) {
			return Quote{File: file.Name, Line: line, Text: lines[line-1]}
		}
	}
	return Quote{}
}

// try runs the tests on all the bugs of a case's group, so that it can say how many they catch.
func (k *testsKind) try(r *Runner, cases []*Case, _, _ int64) ([]Attempt, error) {
	t, c := r.trial, cases[0]
	if t.caught == nil {
		if err := k.verify(r); err != nil {
			return nil, err
		}
	}
	if t.wrong != nil {
		attempt := *t.wrong
		attempt.Case = c
		return []Attempt{attempt}, nil
	}
	if t.empty {
		return []Attempt{{Case: c, Mark: game.Mark{Why: noTests}}}, nil
	}
	all, err := c.group.Cases(r.ctx)
	caught := 0
	for i := 0; err == nil && i < len(all); i++ {
		if err = k.tryBug(r, all[i].bug); t.caught[all[i].bug] {
			caught++
		}
	}
	if !t.caught[c.bug] {
		return []Attempt{{Case: c, Mark: game.Mark{Why: c.bug.slipped(caught, len(all))}}}, err
	}
	return []Attempt{{Case: c, Mark: game.Mark{Share: game.Full}}}, err
}

// tryBug takes a test that runs on for many times as long as on the right code for one that never ends.
func (k *testsKind) tryBug(r *Runner, b *bug) error {
	const slowdown, least = 10, 200_000
	if _, known := r.trial.caught[b]; known {
		return nil
	}
	result, err := k.run(r, b.source, bugPadding, slowdown*r.trial.steps+least)
	if err == nil {
		r.trial.caught[b] = !result.Passed()
	}
	return err
}
