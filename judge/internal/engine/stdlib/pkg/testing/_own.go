//bind:lazy

// A test is a goroutine, and tests wait for each other on channels, so that
// their order is what the race detector sees. All else is in a native record.
package testing

import (
	"context"
	"io"
	"time"
)

func Short() bool
func Verbose() bool
func Testing() bool
func CoverMode() string
func Coverage() float64

// The native types differ in their fields, by which the engine tells them apart.
type record struct{ record int }

// unreported returns the record of a T that the program made itself.
func unreported() *record

func (*record) Start(name string) *record
func (*record) Name() string
func (*record) Log(args []any)
func (*record) Logf(format string, args []any)
func (*record) Write(b []byte) (int, error)
func (*record) Attr(key, value string)
func (*record) Helper()
func (*record) NoteCleanup()
func (*record) NextCleanup()
func (*record) Fail()
func (*record) FailNow()
func (*record) SkipNow()
func (*record) Failed() bool
func (*record) Skipped() bool
func (*record) Deadline() (time.Time, bool)
func (*record) ForbidParallel()
func (*record) Pause() bool
func (*record) Continue()
func (*record) Enter()
func (*record) Returned()
func (*record) Unwound() (cleanly bool)
func (*record) End() (goesOn bool)
func (*record) Rejoin() (passed bool)

type TB interface {
	ArtifactDir() string
	Attr(key, value string)
	Chdir(dir string)
	Cleanup(func())
	Context() context.Context
	Error(args ...any)
	Errorf(format string, args ...any)
	Fail()
	FailNow()
	Failed() bool
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	Helper()
	Log(args ...any)
	Logf(format string, args ...any)
	Name() string
	Output() io.Writer
	Setenv(key, value string)
	Skip(args ...any)
	SkipNow()
	Skipf(format string, args ...any)
	Skipped() bool
	TempDir() string
	private()
}

type common struct {
	rec       *record
	parent    *common
	cleanups  []func()
	paused    []*common     // its parallel subtests
	release   chan struct{} // closed to let those continue
	rests     chan struct{} // tells its parent that it has paused or ended
	ctx       any           // a context, whose package few tests need
	cancel    func()
	closing   bool
	artifacts string
}

func (c *common) private() {}

func (c *common) record() *record {
	if c.rec == nil {
		c.rec = unreported()
	}
	return c.rec
}

func (c *common) Name() string           { return c.record().Name() }
func (c *common) Helper()                { c.record().Helper() }
func (c *common) Attr(key, value string) { c.record().Attr(key, value) }
func (c *common) Output() io.Writer      { return output{c.record()} }
func (c *common) Fail()                  { c.record().Fail() }
func (c *common) FailNow()               { c.record().FailNow() }
func (c *common) Failed() bool           { return c.record().Failed() }
func (c *common) SkipNow()               { c.record().SkipNow() }
func (c *common) Skipped() bool          { return c.record().Skipped() }

func (c *common) Log(args ...any)                   { c.record().Log(args) }
func (c *common) Logf(format string, args ...any)   { c.record().Logf(format, args) }
func (c *common) Error(args ...any)                 { c.record().Log(args); c.rec.Fail() }
func (c *common) Errorf(format string, args ...any) { c.record().Logf(format, args); c.rec.Fail() }
func (c *common) Fatal(args ...any)                 { c.record().Log(args); c.rec.FailNow() }
func (c *common) Fatalf(format string, args ...any) { c.record().Logf(format, args); c.rec.FailNow() }
func (c *common) Skip(args ...any)                  { c.record().Log(args); c.rec.SkipNow() }
func (c *common) Skipf(format string, args ...any)  { c.record().Logf(format, args); c.rec.SkipNow() }

// An output keeps the record itself out of the program's reach.
type output struct{ rec *record }

func (o output) Write(b []byte) (int, error) { return o.rec.Write(b) }

func (c *common) Cleanup(f func()) {
	c.record().NoteCleanup()
	c.cleanups = append(c.cleanups, f)
}

func (c *common) Context() context.Context {
	if c.ctx == nil {
		if c.ctx, c.cancel = context.WithCancel(context.Background()); c.closing {
			c.cancel()
		}
	}
	return c.ctx.(context.Context)
}

// run makes c the test with the record rec, unless that is nil, and waits until
// it ends or pauses.
func (c *common) run(parent *common, rec *record, body func()) (passed bool) {
	if rec == nil {
		return true
	}
	c.rec, c.parent, c.rests = rec, parent, make(chan struct{})
	go c.live(body)
	<-c.rests
	return rec.Rejoin()
}

// live defers each stage, since FailNow or a panic may cut the one before short.
func (c *common) live(body func()) {
	defer c.end()
	defer c.cleanUp()
	defer c.awaitSubtests()
	c.rec.Enter()
	body()
	c.rec.Returned()
}

func (c *common) awaitSubtests() {
	if c.rec.Unwound() && c.release != nil {
		close(c.release)
		for _, sub := range c.paused {
			<-sub.rests
		}
	}
}

func (c *common) cleanUp() {
	if c.closing = true; c.cancel != nil {
		c.cancel()
	}
	if last := len(c.cleanups) - 1; last >= 0 {
		f := c.cleanups[last]
		c.cleanups = c.cleanups[:last]
		c.rec.NextCleanup()
		defer c.cleanUp()
		f()
	}
}

func (c *common) end() {
	if c.rec.End() {
		close(c.rests)
	}
}

type T struct{ common }

func (t *T) Deadline() (deadline time.Time, ok bool) { return t.record().Deadline() }

func (t *T) Run(name string, f func(t *T)) bool {
	sub := new(T)
	return sub.run(&t.common, t.record().Start(name), func() { f(sub) })
}

func (t *T) Parallel() {
	if !t.record().Pause() {
		return
	}
	parent := t.parent
	if parent.release == nil {
		parent.release = make(chan struct{})
	}
	parent.paused = append(parent.paused, &t.common)
	t.rests <- struct{}{}
	<-parent.release
	t.rec.Continue()
}
