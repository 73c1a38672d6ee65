// Package worker runs Go source in a confined child process.
//
// The child is the running executable, started again. Its main function calls
// Main, or else this package takes it over while it is being initialised.
package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// DefaultMemory is the memory limit of a worker, in bytes.
const DefaultMemory = 512 << 20

// compileTime is hundreds of times what a solution needs.
const compileTime = 10 * time.Second

// A Worker is one child process. It serves one goroutine at a time.
type Worker struct {
	// Forget makes calls bypass the worker's Memo.
	Forget bool

	ctx    context.Context
	memory int64
	child  *child // nil once it has died
	source protocol.Source
	recall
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
// compile gives diagnostics, with advice; source that exhausts the compiler gives a Fault.
func (w *Worker) Load(src protocol.Source) ([]protocol.Diagnostic, *protocol.Fault, error) {
	if w.source = src; w.recallSource() {
		w.stale = true
		return nil, nil, nil
	}
	return w.compile()
}

// compile is Load that always uses the child.
func (w *Worker) compile() ([]protocol.Diagnostic, *protocol.Fault, error) {
	w.stale = false
	if w.awaitWarm(); w.child == nil {
		c, err := spawn(w.ctx, w.memory)
		if err != nil {
			return nil, nil, err
		}
		w.child = c
	}
	var diagnostics []protocol.Diagnostic
	death, err := w.exchange(load, &w.source, &diagnostics)
	if death == nil && err == nil {
		if w.advise(diagnostics); diagnostics == nil && w.memo != nil {
			w.memo.put(w.sourceKey, "")
		}
		return diagnostics, nil, nil
	}
	if death != nil && death.Kind != protocol.JudgeError {
		death.Message = "the source is too complex to compile: " + death.Message
	}
	return nil, death, err
}

// Call runs one function of the loaded source. If the child dies, that is the
// Outcome's Fault, and the next Call starts and loads a new child. An error
// means that the context ended or that no child could be started.
func (w *Worker) Call(c protocol.Call) (protocol.Outcome, error) {
	outcomes, err := w.CallEach([]protocol.Call{c})
	if err != nil {
		return protocol.Outcome{}, err
	}
	return outcomes[0], nil
}

// CallEach is Call for each of calls in turn, up to and including the first that
// has a Fault. It returns the outcomes of those that it ran. It is much quicker
// than Call where the calls are small and none of them resumes.
func (w *Worker) CallEach(calls []protocol.Call) ([]protocol.Outcome, error) {
	if w.memo != nil {
		return w.recallEach(calls)
	}
	return w.runEach(calls)
}

func (w *Worker) runEach(calls []protocol.Call) ([]protocol.Outcome, error) {
	outcomes := make([]protocol.Outcome, 0, len(calls))
	prompt := slices.ContainsFunc(calls, needsPrompt)
	for n := 0; n < len(calls) && (n == 0 || outcomes[n-1].Fault == nil); n = len(outcomes) {
		if fault, err := w.revive(); err != nil {
			return nil, err
		} else if fault != nil {
			return append(outcomes, protocol.Outcome{Fault: fault}), nil
		}
		more, doubt, err := w.runBatch(outcomes, calls[n:], prompt)
		if err != nil {
			return nil, err
		}
		outcomes, prompt = more, prompt || doubt
	}
	return outcomes, nil
}

// Close ends the child.
func (w *Worker) Close() {
	if w.child != nil {
		w.child.reap()
		w.child, w.warming = nil, false
	}
}

// exchange sends a request that runs none of the source, and reads its reply.
func (w *Worker) exchange(k kind, request, reply any) (death *protocol.Fault, err error) {
	return w.within(compileTime, func(c *child) error {
		if err := c.send(k, request); err != nil {
			return err
		}
		_, err := c.receiveReply(reply)
		return err
	})
}

// within runs talk, and ends the child if that fails, or takes longer than a
// limit that is not 0. Then death says why, unless the context has ended.
func (w *Worker) within(limit time.Duration, talk func(*child) error) (death *protocol.Fault, err error) {
	c := w.child
	if limit > 0 {
		c.deadline.Reset(limit)
	}
	lost := talk(c)
	late := limit > 0 && !c.deadline.Stop()
	if lost == nil && !late {
		return nil, nil
	}
	w.Close()
	switch {
	case w.ctx.Err() != nil:
		return nil, context.Cause(w.ctx)
	case late:
		return &protocol.Fault{Kind: protocol.TimeLimit, Cause: protocol.TooSlow, Message: fmt.Sprintf("still running after %v", limit)}, nil
	}
	return c.causeOfDeath(lost), nil
}

// Protections names the confinement that workers get on this machine, and
// what they lack.
func Protections(ctx context.Context) (active, missing []string, err error) {
	w, err := Start(ctx, 0)
	if err != nil {
		return nil, nil, err
	}
	defer w.Close()
	var c confinement
	err = asError(w.exchange(describe, nil, &c))
	return c.Active, c.Missing, err
}

func asError(death *protocol.Fault, err error) error {
	if death != nil {
		return errors.New(death.Message)
	}
	return err
}

// revive sees to it that there is a child, and that it has the source.
func (w *Worker) revive() (*protocol.Fault, error) {
	if w.awaitWarm(); w.child != nil && !w.stale {
		return nil, nil
	}
	_, fault, err := w.compile()
	return fault, err
}
