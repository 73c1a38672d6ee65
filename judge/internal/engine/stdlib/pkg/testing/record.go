package testing

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func (c *record) report(event protocol.TestEvent) {
	if event.ID = c.id; c.id != 0 {
		c.r.ReportTest(event)
	}
}

// Start returns the record of a subtest, or nil if the plan leaves it out.
func (c *record) Start(name string) *record {
	if c.forbidInBubble("Run"); c.plan.FailFast && c.anyFailed {
		return nil
	}
	return c.start(name, c.run)
}

func (c *record) start(name string, chosen pattern) *record {
	if c.cleaning != nil {
		c.misuse("testing: t.Run called during t.Cleanup")
	}
	if c.hasSubtests = true; !c.root {
		name = c.names.unique(c.name, name)
	}
	reported := c.root || c.id != 0
	if reported && !c.wanted(name, c.root, chosen) {
		return nil
	}
	sub := &record{session: c.session, parent: c, name: name, names: c.names, origin: c.callers(deepestHelper)}
	if c.root {
		c.r.RenewBudget()
	}
	if reported {
		c.started++
		sub.id = c.started
	}
	sub.report(protocol.TestEvent{Action: protocol.Started, Parent: c.id, Text: name})
	sub.spent.start(c.r)
	c.r.MarkTest(false)
	return sub
}

func (c *record) Name() string                { return c.name }
func (c *record) Failed() bool                { return c.failed }
func (c *record) Skipped() bool               { return c.skipped }
func (c *record) Deadline() (time.Time, bool) { return c.deadline, !c.deadline.IsZero() }

func (c *record) Fail() {
	c.markFailed()
	if c.ended {
		c.misuse("Fail in goroutine after " + c.name + " has completed")
	}
}

func (c *record) markFailed() {
	c.anyFailed = c.anyFailed || c.id != 0
	for ; c != nil; c = c.parent {
		c.failed = true
	}
}

func (c *record) FailNow() {
	c.Fail()
	c.finished = true
	c.r.Goexit()
}

func (c *record) SkipNow() {
	c.skipped, c.finished = true, true
	c.r.Goexit()
}

const parallelConflict = "testing: test using t.Setenv, t.Chdir, or cryptotest.SetGlobalRandom can not use t.Parallel"

// ForbidParallel is called by what changes the whole process.
func (c *record) ForbidParallel() {
	for above := c; above != nil; above = above.parent {
		if above.parallel {
			c.misuse(parallelConflict)
		}
	}
	c.serial = true
}

// Pause starts t.Parallel, and reports whether there is a parent to wait for.
func (c *record) Pause() bool {
	if c.forbidInBubble("Parallel"); c.parallel {
		c.misuse("testing: t.Parallel called multiple times")
	} else if c.serial {
		c.misuse(parallelConflict)
	}
	c.parallel = true
	c.r.MarkTest(false)
	c.spent.stop(c.r)
	c.report(protocol.TestEvent{Action: protocol.Paused})
	return c.parent != nil
}

// Continue ends t.Parallel.
func (c *record) Continue() {
	if c.parent.root {
		c.r.RenewBudget()
	}
	c.r.MarkTest(true)
	c.report(protocol.TestEvent{Action: protocol.Continued})
	c.spent.start(c.r)
}

// Enter is called first in the test's goroutine.
func (c *record) Enter() { c.r.MarkTest(true) }

// Returned is called when the test's function has.
func (c *record) Returned() { c.finished = true }

// Unwound is called when the test's function is over, in whatever way. It reports
// whether that was one of the ways that a test may take.
func (c *record) Unwound() (cleanly bool) {
	c.r.MarkTest(false)
	if c.finished && !c.r.Panicking() {
		return true
	}
	c.markFailed()
	for above := c.parent; above != nil && !c.parallel && !c.r.Panicking(); above = above.parent {
		if above.finished {
			c.log(abandoned + ": subtest may have called FailNow on a parent test")
			c.finished, c.endsParent = true, true
			return true
		}
	}
	return false
}

const abandoned = "test executed panic(nil) or runtime.Goexit"

// End reports the test's outcome, and whether the program goes on.
func (c *record) End() (goesOn bool) {
	if c.finished && !c.r.Panicking() {
		c.close()
		return true
	}
	c.markFailed()
	c.report(protocol.TestEvent{Action: protocol.Crashed})
	for above := c; above != nil && !above.ended; above = above.parent {
		above.close()
	}
	if !c.r.Panicking() {
		c.r.Raise(protocol.AbandonedTest, errors.New(abandoned))
	}
	return false
}

func (c *record) close() {
	if race := c.r.FirstRace(); race != nil && c.id != 0 && !c.raceBlamed {
		c.raceBlamed = true
		c.report(protocol.TestEvent{Action: protocol.Raced, Race: race})
		c.send("race detected during execution of test", protocol.Frame{})
		c.markFailed()
	}
	for above := c; above != nil; above = above.parent {
		above.flushLine()
	}
	c.spent.stop(c.r)
	if c.ended = true; c.id != 0 && !c.hasSubtests {
		c.leaves++
	}
	event := protocol.TestEvent{Action: c.verdict(), Steps: c.spent.steps, Elapsed: c.spent.elapsed}
	if c.example != nil {
		c.example.restore()
		event.Text = c.example.mismatch
	}
	c.report(event)
}

// Rejoin is called by the test that started c, once c has paused or ended.
func (c *record) Rejoin() (passed bool) {
	c.r.MarkTest(true)
	if c.endsParent {
		c.r.Goexit()
	}
	return !c.failed
}

// NewTempDir names a folder that no other test has.
func (c *record) NewTempDir() string {
	const longest = 64
	name := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' {
			return -1
		}
		return r
	}, c.name)
	c.tempDirs++
	return fmt.Sprintf("/tmp/%s%d/%03d", name[:min(len(name), longest)], c.id, c.tempDirs)
}

func (c *record) verdict() protocol.TestAction {
	switch {
	case c.failed:
		return protocol.Failed
	case c.skipped:
		return protocol.Skipped
	}
	return protocol.Passed
}
