// Package worker runs Go source in a confined child process.
//
// The child is the running executable, started again. Importing this package
// is all that a program or a test needs for that to work.
package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// DefaultMemory is the memory limit of a worker, in bytes.
const DefaultMemory = 512 << 20

// compileTime is hundreds of times what a solution needs.
const compileTime = 10 * time.Second

// A Worker is one child process. It serves one goroutine at a time.
type Worker struct {
	ctx    context.Context
	memory int64
	child  *child // nil once it has died
	source protocol.Source
}

// Start launches a worker that may use memory bytes, or DefaultMemory if that
// is 0. It returns before the child is ready, so that the caller can work
// meanwhile. Cancelling ctx kills the child.
func Start(ctx context.Context, memory int64) (*Worker, error) {
	if memory == 0 {
		memory = DefaultMemory
	}
	c, err := spawn(ctx, memory)
	if err != nil {
		return nil, err
	}
	return &Worker{ctx: ctx, memory: memory, child: c}, nil
}

// Load compiles src in place of any earlier source. Source that does not
// compile gives diagnostics; source that exhausts the compiler gives a Fault.
func (w *Worker) Load(src protocol.Source) ([]protocol.Diagnostic, *protocol.Fault, error) {
	w.source = src
	if w.child == nil {
		c, err := spawn(w.ctx, w.memory)
		if err != nil {
			return nil, nil, err
		}
		w.child = c
	}
	reply, err := w.exchange(&message{Kind: load, Source: src}, compileTime)
	if fault := reply.Outcome.Fault; fault != nil && fault.Kind != protocol.JudgeError {
		fault.Message = "the source is too complex to compile: " + fault.Message
	}
	return reply.Diagnostics, reply.Outcome.Fault, err
}

// Call runs one function of the loaded source. If the child dies, that is the
// Outcome's Fault, and the next Call starts and loads a new child. An error
// means that the context ended or that no child could be started.
func (w *Worker) Call(c protocol.Call) (protocol.Outcome, error) {
	if w.child == nil {
		if _, fault, err := w.Load(w.source); fault != nil || err != nil {
			return protocol.Outcome{Fault: fault}, err
		}
	}
	reply, err := w.exchange(&message{Kind: call, Call: c}, c.Limits.Time)
	return reply.Outcome, err
}

// Close ends the child and waits for it.
func (w *Worker) Close() {
	if w.child != nil {
		w.child.bury()
		w.child = nil
	}
}

// exchange sends a request and reads the reply, within limit unless that is 0.
func (w *Worker) exchange(request *message, limit time.Duration) (message, error) {
	c := w.child
	inTime := func() bool { return true }
	if limit > 0 {
		inTime = time.AfterFunc(limit, c.kill).Stop
	}
	var reply message
	err := c.send(request)
	if err == nil {
		reply, err = c.receive()
	}
	late := !inTime()
	if err == nil && !late {
		return reply, nil
	}
	w.Close()
	if w.ctx.Err() != nil {
		return message{}, context.Cause(w.ctx)
	}
	fault := c.causeOfDeath(err)
	if late {
		fault = &protocol.Fault{Kind: protocol.TimeLimit, Message: fmt.Sprintf("still running after %v", limit)}
	}
	return message{Outcome: protocol.Outcome{Fault: fault}}, nil
}

// Protections names the confinement that workers get on this machine, and
// what they lack.
func Protections(ctx context.Context) (active, missing []string, err error) {
	w, err := Start(ctx, 0)
	if err != nil {
		return nil, nil, err
	}
	defer w.Close()
	reply, err := w.exchange(&message{Kind: describe}, compileTime)
	if fault := reply.Outcome.Fault; fault != nil {
		err = errors.New(fault.Message)
	}
	return reply.Confinement.Active, reply.Confinement.Missing, err
}

// CallEach is Call for each of calls in turn, up to and including the first that
// has a Fault. It returns the outcomes of those that it ran.
func (w *Worker) CallEach(calls []protocol.Call) ([]protocol.Outcome, error) {
	var outcomes []protocol.Outcome
	for _, c := range calls {
		outcome, err := w.Call(c)
		if err != nil {
			return nil, err
		}
		if outcomes = append(outcomes, outcome); outcome.Fault != nil {
			break
		}
	}
	return outcomes, nil
}
