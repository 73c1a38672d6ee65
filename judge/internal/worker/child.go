package worker

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/launch"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A child is a worker's process, and the connection to it.
type child struct {
	*conn
	*launch.Process
	deadline *time.Timer // kills it
	release  func() bool // from its context
}

// spawn returns a new child, which the end of ctx kills.
func spawn(ctx context.Context, memory int64) (*child, error) {
	var p *launch.Process
	err := ctx.Err()
	if err == nil {
		p, err = launch.Start(memory)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a worker: %w", err)
	}
	c := &child{newConn(p.Replies, p.Requests), p, time.AfterFunc(math.MaxInt64, p.Kill), context.AfterFunc(ctx, p.Kill)}
	c.deadline.Stop()
	return c, nil
}

// reap ends the child.
func (c *child) reap() {
	c.release()
	c.End()
}

// causeOfDeath explains a reaped child. lost is the error that the connection gave.
func (c *child) causeOfDeath(lost error) *protocol.Fault {
	death := c.Wait()
	if ranOutOfMemory(death.Words) {
		return &protocol.Fault{Kind: protocol.MemoryLimit, Cause: protocol.TooMuchMemory, Message: protocol.OutOfMemory}
	}
	cause, _, _ := strings.Cut(strings.TrimSpace(death.Words), "\n")
	if cause == "" && errors.Is(lost, errMalformed) {
		cause = lost.Error()
	} else if cause == "" {
		cause = death.State
	}
	return &protocol.Fault{Kind: protocol.JudgeError, Message: "the worker process ended unexpectedly (" + cause + "); judge it again"}
}

// ranOutOfMemory knows the ways in which Go's runtime dies at the limit. It does
// not check every mapping, so one of them is a fault in the runtime's own code.
func ranOutOfMemory(stderr string) bool {
	signs := []string{"out of memory", "cannot allocate memory", "stack overflow", "failed to create new OS thread", "pthread_create"}
	return strings.HasPrefix(stderr, "SIGSEGV") ||
		slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(stderr, sign) })
}
