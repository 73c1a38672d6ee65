package gotest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A collector makes a Result of the events of one run.
type collector struct {
	*Result
	funcs []protocol.TestFunc
	watch func(protocol.TestEvent, *Test)

	all     []*Test // by ID, less 1
	running []*Test // neither paused nor ended; the latest to start or continue is last
	output  map[*Test]*strings.Builder
	crashed *Test
	seen    map[protocol.TestAction]int
}

func newCollector(funcs []protocol.TestFunc, watch func(protocol.TestEvent, *Test)) *collector {
	return &collector{Result: new(Result), funcs: funcs, watch: watch, output: map[*Test]*strings.Builder{}, seen: map[protocol.TestAction]int{}}
}

func (c *collector) byID(id int) *Test {
	if id < 1 || id > len(c.all) {
		return nil
	}
	return c.all[id-1]
}

func (c *collector) latest() *Test {
	if len(c.running) == 0 {
		return nil
	}
	return c.running[len(c.running)-1]
}

func (c *collector) add(event protocol.TestEvent) {
	c.seen[event.Action]++
	test := c.byID(event.ID)
	switch event.Action {
	case protocol.Started:
		test = c.start(event)
	case protocol.Printed:
		test = c.latest()
		c.output[test] = cmp.Or(c.output[test], new(strings.Builder))
		c.output[test].WriteString(event.Text)
	case protocol.Finished:
		c.Empty = event.N == 0
	case protocol.Covered:
		c.Covered, c.Statements = event.N, event.Of
	default:
		if test != nil {
			c.change(test, event)
		}
	}
	if c.watch != nil {
		c.watch(event, test)
	}
}

func (c *collector) start(event protocol.TestEvent) *Test {
	test := &Test{Status: Unfinished, Parent: c.byID(event.Parent)}
	if test.Parent != nil {
		test.TestFunc, test.Parent.Subtests = test.Parent.TestFunc, append(test.Parent.Subtests, test)
	} else {
		if i := slices.IndexFunc(c.funcs, func(fn protocol.TestFunc) bool { return fn.Name == event.Text }); i >= 0 {
			test.TestFunc = c.funcs[i]
		}
		c.Tests = append(c.Tests, test)
	}
	test.Name = event.Text
	c.all, c.running = append(c.all, test), append(c.running, test)
	return test
}

func (c *collector) change(test *Test, event protocol.TestEvent) {
	rest := func() { c.running = slices.DeleteFunc(c.running, func(t *Test) bool { return t == test }) }
	end := func(status Status) {
		test.Status, test.Steps, test.Elapsed = status, event.Steps, event.Elapsed
		rest()
	}
	switch event.Action {
	case protocol.Paused:
		rest()
	case protocol.Continued:
		c.running = append(c.running, test)
	case protocol.Logged:
		test.Messages = append(test.Messages, Message{event.File, event.Line, event.Text})
	case protocol.Raced:
		for above := test; above != nil; above = above.Parent {
			above.Race = event.Race
		}
	case protocol.Crashed:
		c.crashed = test
	case protocol.Passed:
		end(Pass)
	case protocol.Skipped:
		end(Skip)
	case protocol.Failed:
		if end(Fail); event.Text != "" {
			test.Messages = append(test.Messages, Message{test.File, test.Line, strings.TrimSuffix(event.Text, "\n")})
		}
	default:
	}
}

func (c *collector) end(outcome protocol.Outcome) {
	c.Goroutines, c.Seen, c.Fault = outcome.Goroutines, outcome.Seen, outcome.Fault
	c.Concurrent = c.seen[protocol.Paused] > 0 || c.Goroutines.Started > len(c.all)
	for test, text := range c.output {
		if test == nil {
			c.Output = text.String()
		} else {
			test.Output = text.String()
		}
	}
	if c.endedInOrder() {
		c.ExitCode, c.Fault = c.Fault.Code, nil
		c.Empty = c.Empty || len(c.all) == 0
		return
	}
	c.culprit().blame(c.Fault)
}

// endedInOrder reports whether the program exited after its tests, or TestMain chose to run none.
func (c *collector) endedInOrder() bool {
	if c.Fault.Cause != protocol.Exit || len(c.running) > 0 || c.crashed != nil {
		return false
	}
	if c.seen[protocol.Finished] > 0 {
		return true
	}
	inSolution := func(frame protocol.Frame) bool { return !(protocol.File{Name: frame.File}).IsTest() }
	return c.seen[protocol.Began] > 0 && len(c.all) == 0 && c.Fault.Trace != nil && !slices.ContainsFunc(c.Fault.Trace, inSolution)
}

// culprit returns the innermost test that the fault is known to have come from, or nil.
func (c *collector) culprit() *Test {
	if c.crashed != nil {
		return c.crashed
	}
	test := c.latest()
	for test != nil && slices.ContainsFunc(c.running, func(other *Test) bool { return !test.isAbove(other) && !other.isAbove(test) }) {
		test = test.Parent
	}
	return test
}
