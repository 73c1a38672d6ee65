package engine

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Main runs the function main with no limit on steps or output, and returns
// the exit code. What ended it, if it failed, is written to Stderr.
func (p *Program) Main(streams protocol.Streams) int {
	// A repeated run must read the same input, and not print again what is out already.
	var consumed bytes.Buffer
	stdout, stderr := &onceWriter{w: streams.Stdout}, &onceWriter{w: streams.Stderr}
	env := rt.Env{Args: streams.Args, System: streams.System, Stdout: stdout, Stderr: stderr, Memory: p.memory}
	if streams.Stdin == nil {
		streams.Stdin = bytes.NewReader(nil)
	}
	success := 0
	found := func(race protocol.Race) {
		if success == 0 {
			success = protocol.ExitRace
			streams.Raced(race)
		}
	}
	p.watched = streams.Raced != nil
	for {
		env.Stdin = io.MultiReader(bytes.NewReader(consumed.Bytes()), io.TeeReader(streams.Stdin, &consumed))
		stdout.offset, stderr.offset = 0, 0
		in, fault := p.instance("main", false)
		if fault == nil {
			in.reset(env)
			in.Machine.Watch.Found = found
			stop := in.Machine.Run(rt.Budget{}, func() {
				in.initialise()
				if in.entry(nil); p.watched {
					in.Machine.Yield() // Go's detector, too, lets the others run on for a moment
				}
			})
			switch {
			case stop == nil:
				return success
			case stop.Reason == rt.Exited:
				return cmp.Or(stop.Code, success)
			case stop.Reason == rt.NeedsChecks:
				p.UseChecks()
				continue
			case stop.Reason == rt.NeedsFrames:
				p.useFrames()
				continue
			}
			fault = faultOf(stop, protocol.Call{})
		}
		if fault.Cause == protocol.Deadlock {
			fmt.Fprint(streams.Stderr, in.Machine.Goroutines().Deadlock(fault))
		} else {
			fmt.Fprint(streams.Stderr, fault)
		}
		if streams.Crashed != nil {
			streams.Crashed(fault)
		}
		return protocol.ExitPanic
	}
}

// An onceWriter passes on only what lies beyond the furthest offset so far.
type onceWriter struct {
	w               io.Writer
	offset, written int
}

func (o *onceWriter) Write(b []byte) (int, error) {
	fresh := b[min(len(b), o.written-o.offset):]
	o.offset += len(b)
	o.written = max(o.written, o.offset)
	if len(fresh) == 0 {
		return len(b), nil
	}
	_, err := o.w.Write(fresh)
	return len(b), err
}
