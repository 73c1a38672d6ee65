package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// RunMemory is the memory limit of a program or of tests that are not being judged.
const RunMemory = 1 << 30

// Run runs a package main with no limit on steps, output or time, and returns
// its exit code. Compile errors (1) and panics (2) are written to Stderr.
func Run(ctx context.Context, files []protocol.File, streams protocol.Streams, adviser Adviser) (int, error) {
	w, err := Start(ctx, RunMemory)
	if err != nil {
		return 0, err
	}
	defer w.Close()
	problems, fault, err := w.Load(protocol.Source{Files: files, Wanted: "func main()"})
	if err != nil {
		return 0, err
	}
	for i, problem := range problems {
		if fmt.Fprintln(streams.Stderr, problem); i > 0 {
			continue
		}
		advice := adviser.OnError(problem)
		if fmt.Fprint(streams.Stderr, advice); advice != "" && len(problems) > 1 {
			fmt.Fprintln(streams.Stderr)
		}
	}
	if fault != nil {
		fmt.Fprint(streams.Stderr, fault)
	}
	if problems != nil || fault != nil {
		return protocol.ExitCompileError, nil
	}
	warnings := adviser.Warnings(w)
	if fault, err = w.revive(); fault != nil || err != nil { // in case the worker died of looking for them
		return protocol.ExitCompileError, cmp.Or(err, errors.New("the program could not be loaded again"))
	}
	streams.Crashed = func(crash *protocol.Fault) { fault = crash }
	code, err := w.attend(streams)
	if fault != nil && err == nil {
		fmt.Fprint(streams.Stderr, adviser.OnFault(w, fault))
	} else if err == nil {
		fmt.Fprint(streams.Stderr, warnings)
	}
	return code, err
}

// An Adviser returns the text to write after a program's first compile error, after its crash, or after any other end.
type Adviser interface {
	OnError(protocol.Diagnostic) string
	OnFault(*Worker, *protocol.Fault) string
	Warnings(*Worker) string
}

// An invocation is the part of protocol.Streams that a message can carry.
type invocation struct {
	Args      []string
	System    protocol.System
	FindRaces bool
}

// attend starts the program, and serves its streams until it ends.
func (w *Worker) attend(streams protocol.Streams) (int, error) {
	c := w.child
	lost := c.send(runMain, &invocation{streams.Args, streams.System, streams.Raced != nil})
	for lost == nil {
		var m message
		if m, lost = c.receive(); lost != nil {
			break
		}
		var text string
		var err error
		switch m.kind {
		case reply:
			var code int
			if lost = decode(m.body, &code); lost == nil {
				return code, nil
			}
		case wrote:
			if lost = decode(m.body, &text); lost == nil {
				_, err = io.WriteString(streams.Stdout, text)
			}
		case wroteError:
			if lost = decode(m.body, &text); lost == nil {
				_, err = io.WriteString(streams.Stderr, text)
			}
		case raced:
			var race protocol.Race
			if lost = decode(m.body, &race); lost == nil && streams.Raced != nil {
				streams.Raced(race)
			}
		case crashed:
			fault := new(protocol.Fault)
			if lost = decode(m.body, fault); lost == nil {
				streams.Crashed(fault)
			}
		case wantsInput:
			if text, err = readSome(w.ctx, streams.Stdin); err == nil {
				lost = c.send(input, &text)
			}
		default:
		}
		if err != nil {
			return 0, err
		}
	}
	w.Close()
	if w.ctx.Err() != nil {
		return 0, context.Cause(w.ctx)
	}
	fmt.Fprint(streams.Stderr, c.causeOfDeath(lost))
	return protocol.ExitPanic, nil
}

// readSome returns "" at the end of the input. A terminal's read cannot be
// interrupted, so when ctx ends it is abandoned.
func readSome(ctx context.Context, r io.Reader) (string, error) {
	if r == nil {
		return "", nil
	}
	buffer := make([]byte, 64<<10)
	done := make(chan error, 1)
	go func() {
		n, err := io.ReadAtLeast(r, buffer, 1)
		buffer = buffer[:n]
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case err := <-done:
		if errors.Is(err, io.EOF) {
			return "", nil
		}
		return string(buffer), err
	}
}
