package worker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A child is a worker's process, as its parent sees it.
type child struct {
	*conn
	cmd      *exec.Cmd
	replies  io.Closer
	stderr   head
	deadline *time.Timer // kills it
	release  func() bool // from its context; nil while it is a spare
	waited   bool        // as a spare, and has not been heard from since
}

// spawn returns a new child, which the end of ctx kills.
func spawn(ctx context.Context, memory int64) (c *child, err error) {
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("cannot start a worker: %w", err)
	}
	if c = takeSpare(func(*spare) bool { return memory == DefaultMemory }); c != nil {
		c.waited = true
	} else if c, err = newChild(memory); err != nil {
		return nil, err
	}
	c.release = context.AfterFunc(ctx, c.kill)
	return c, nil
}

func newChild(memory int64) (*child, error) {
	self, err := executable()
	if err != nil {
		return nil, fmt.Errorf("cannot start a worker: %w", err)
	}
	c := &child{cmd: exec.Command(self)}
	c.cmd.Args = []string{"judge-worker"}
	// This is the whole environment. One thread is all that the engine uses.
	c.cmd.Env = []string{memoryVariable + "=" + strconv.FormatInt(memory, 10), "GOMAXPROCS=1", "GOTRACEBACK=none", "GODEBUG=memprofilerate=0"}
	if mainServes.Load() {
		c.cmd.Env = append(c.cmd.Env, mainVariable+"=1")
	}
	c.cmd.Stderr = &c.stderr
	requests, inErr := c.cmd.StdinPipe()
	replies, outErr := c.cmd.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		err = start(c.cmd)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a worker: %w", err)
	}
	c.conn, c.replies = newConn(replies, requests), replies
	c.deadline = time.AfterFunc(math.MaxInt64, c.kill)
	c.deadline.Stop()
	return c, nil
}

func executable() (string, error) {
	// This name stays good when the file is replaced by an upgrade.
	const self = "/proc/self/exe"
	if _, err := os.Stat(self); err == nil && runtime.GOOS == "linux" {
		return self, nil
	}
	return os.Executable()
}

func (c *child) kill() { _ = c.cmd.Process.Kill() } // it fails only if the process is dead

// reap kills the child and waits for it.
func (c *child) reap() {
	if c.kill(); c.release != nil {
		c.release()
	}
	_ = c.cmd.Wait() // causeOfDeath reads the state
}

// causeOfDeath explains a reaped child. lost is the error that the connection gave.
func (c *child) causeOfDeath(lost error) *protocol.Fault {
	words := string(c.stderr)
	if ranOutOfMemory(words) {
		return &protocol.Fault{Kind: protocol.MemoryLimit, Cause: protocol.TooMuchMemory, Message: protocol.OutOfMemory}
	}
	cause, _, _ := strings.Cut(strings.TrimSpace(words), "\n")
	if cause == "" && errors.Is(lost, errMalformed) {
		cause = lost.Error()
	} else if cause == "" {
		cause = c.cmd.ProcessState.String()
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

// A head keeps the beginning of what is written to it.
type head []byte

func (h *head) Write(b []byte) (int, error) {
	const size = 4 << 10
	*h = append(*h, b[:min(len(b), size-len(*h))]...)
	return len(b), nil
}
