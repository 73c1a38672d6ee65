// Package gotest runs the tests of one package in a worker. It gives typed
// results, and can write them as "go test" does.
//
// A test passes only if the judge's own package testing saw it end. What a
// program prints, and how it exits, can only make a test fail.
package gotest

import (
	"cmp"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// A Suite is a package's tests, compiled in a worker.
type Suite struct {
	protocol.TestList
	worker *worker.Worker
}

// Load compiles src, which must have Tests, in place of whatever w held. The
// Suite is nil if there are diagnostics, a fault or an error, which are as for w.Load.
func Load(w *worker.Worker, src protocol.Source) (*Suite, []protocol.Diagnostic, *protocol.Fault, error) {
	problems, fault, err := w.Load(src)
	if problems != nil || fault != nil || err != nil {
		return nil, problems, fault, err
	}
	list, err := w.TestList()
	if err != nil {
		return nil, nil, nil, err
	}
	return &Suite{list, w}, nil, nil, nil
}

// Options say which tests run, and how. The zero value runs them all, with no limits.
type Options struct {
	// Plan chooses the tests. To run one alone, name it in Plan.Only.
	Plan protocol.TestPlan
	// Call gives the seed, the limits of each top-level test, the files, the
	// schedule and what to look for. Its function and arguments are not used.
	Call protocol.Call
	// Watch, if it is set, sees each event as it happens, with the test that it
	// belongs to, which may be nil. The event has already changed that test.
	Watch func(protocol.TestEvent, *Test)
}

// Run runs the tests in order, from fresh package state. As under "go test", a
// fault ends the run, and the tests that have not started are not in the Result.
func (s *Suite) Run(options Options) (*Result, error) {
	c := newCollector(s.Funcs, options.Watch)
	outcome, err := s.worker.Test(options.Call, options.Plan, c.add)
	if err != nil {
		return nil, err
	}
	if outcome.Fault.Cause == protocol.TooManyGoroutines && len(outcome.Goroutines.Switches) > 0 {
		options.Call.Schedule = protocol.Schedule{} // as for any call, that is no fault of the program's
		return s.Run(options)
	}
	c.end(outcome)
	c.Trace = outcome.Trace
	return c.Result, nil
}

// RunAll is Run that goes on after a fault or a race, from fresh package state. It returns
// each top-level test in Plan.Only, or else all but the benchmarks, in their order,
// and the runs that it took. Each test has ended, and a Fault is its own, unless
// it came before the first test could start: then they all have it.
// A loop that has used up one test's steps gets a twentieth of them in the others.
// Of the Plan, Count and FailFast are not used.
func (s *Suite) RunAll(options Options) (tests []*Test, runs []*Result, _ error) {
	options.Plan.Count, options.Plan.FailFast = 1, false
	funcs := slices.DeleteFunc(slices.Clone(s.Funcs), func(fn protocol.TestFunc) bool {
		only := options.Plan.Only
		return fn.Kind == protocol.Benchmark || len(only) > 0 && !slices.Contains(only, fn.Name)
	})
	r := &rerunner{Suite: s, options: options, settled: map[string][]*Test{}, endless: map[protocol.Frame]string{}}
	var names []string
	for _, fn := range funcs {
		names = append(names, fn.Name)
	}
	if err := r.settle(names); err != nil {
		return nil, nil, err
	}
	for _, fn := range funcs {
		test := &Test{TestFunc: fn, Status: NotRun, Fault: r.early}
		if r.early != nil {
			test.Status = Fail
		}
		// An internal and an external test may have one name.
		if same := r.settled[fn.Name]; len(same) > 0 {
			test, r.settled[fn.Name] = same[0], same[1:]
		}
		tests = append(tests, test)
	}
	return tests, r.runs, nil
}

// A rerunner runs tests until each has an outcome of its own.
type rerunner struct {
	*Suite
	options Options
	settled map[string][]*Test
	early   *protocol.Fault // of a run in which no test started
	runs    []*Result
	endless map[protocol.Frame]string // the tests that ran out of steps, by where they did
}

// run spares most of the wait for a loop that is known not to end.
func (r *rerunner) run() (*Result, error) {
	const share, least = 20, 10_000_000
	brief := r.options
	brief.Call.Limits.Steps = max(brief.Call.Limits.Steps/share, least)
	if len(r.endless) == 0 || brief.Call.Limits.Steps >= r.options.Call.Limits.Steps {
		return r.Run(r.options)
	}
	result, err := r.Run(brief)
	if err != nil || result.Fault == nil || result.Fault.Cause != protocol.CallSteps {
		return result, err
	}
	if place, ok := loopOf(result.Fault); ok && r.endless[place] != "" {
		result.Fault.Message += ", in the loop that used up all the steps of " + r.endless[place]
		return result, nil
	}
	return r.Run(r.options)
}

// loopOf returns where the steps ran out, if they did and that was in the solution.
func loopOf(fault *protocol.Fault) (protocol.Frame, bool) {
	if fault == nil || fault.Cause != protocol.CallSteps || len(fault.Trace) == 0 {
		return protocol.Frame{}, false
	}
	return fault.Trace[0], !protocol.File{Name: fault.Trace[0].File}.IsTest()
}

func (r *rerunner) settle(names []string) error {
	for len(names) > 0 {
		r.options.Plan.Only = names
		result, err := r.run()
		if err != nil {
			return err
		}
		if r.runs = append(r.runs, result); len(result.Tests) == 0 {
			r.early = cmp.Or(r.early, result.Fault)
			return nil
		}
		ended, raced := result.Tests, slices.IndexFunc(result.Tests, func(t *Test) bool { return t.Race != nil })
		if raced >= 0 {
			ended = ended[:raced+1] // no race is looked for after the first
		}
		left := slices.Clone(names)
		for _, test := range ended {
			if test.Status != Unfinished || len(names) == 1 {
				test.giveUp(result.Fault)
				if place, ok := loopOf(test.Fault); ok {
					r.endless[place] = cmp.Or(r.endless[place], test.Name)
				}
				r.settled[test.Name] = append(r.settled[test.Name], test)
				left = slices.DeleteFunc(left, func(name string) bool { return name == test.Name })
			}
		}
		switch {
		case result.Fault == nil && raced < 0:
			return nil
		case len(left) == len(names): // parallel tests, and no telling whose fault it is
			for _, name := range names {
				if err := r.settle([]string{name}); err != nil {
					return err
				}
			}
			return nil
		}
		names = left
	}
	return nil
}
