package exam

import (
	"context"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// A Runner tries source on cases, in a worker of its own. It serves one goroutine at a time.
type Runner struct {
	exam   *Exam
	ctx    context.Context // the worker's life
	worker *worker.Worker

	longest int64 // the most steps in which the loaded source has answered a call
}

// Start launches a Runner. Cancelling ctx ends it.
func (e *Exam) Start(ctx context.Context) (*Runner, error) {
	w, err := worker.Start(ctx, e.Limits.Memory)
	if err != nil {
		return nil, err
	}
	return &Runner{exam: e, ctx: ctx, worker: w}, nil
}

// Load compiles files in place of any earlier ones, as worker.Load does.
func (r *Runner) Load(files ...protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	r.longest = 0
	return r.worker.Load(r.exam.Source(files...))
}

// Close ends the worker.
func (r *Runner) Close() { r.worker.Close() }

// An Attempt is what source made of one case.
type Attempt struct {
	Case *Case
	game.Mark
	Got    Answer
	Fault  *protocol.Fault // set when there is no answer
	Output string
	Steps  int64
	Board  []string // of a match
	Turn   int      // how many times a bot was called
}

// Passed reports whether the attempt left nothing to be desired.
func (a Attempt) Passed() bool { return a.Fault == nil && a.Share == game.Full }

// ending is how an attempt ended: in a kind of fault, or with nothing but an answer.
func (a Attempt) ending() protocol.FaultKind {
	if a.Fault == nil {
		return ""
	}
	return a.Fault.Kind
}

// Costly reports whether the attempt ran into a limit, that on recursion included.
// Only a few such attempts can be afforded.
func (a Attempt) Costly() bool {
	return a.Fault != nil && (a.Fault.Kind != protocol.RuntimeError || strings.Contains(a.Fault.Message, "stack overflow"))
}

// Cost reckons the work of an attempt in steps. A huge stack or heap takes far
// longer than its steps say.
func (a Attempt) Cost() int64 {
	const call, hugeMemory, wait = 1000, 8_000_000, 200_000_000
	switch {
	case a.ending() == protocol.TimeLimit:
		return a.Steps + wait
	case a.ending() == protocol.MemoryLimit || a.ending() == protocol.RuntimeError && a.Costly():
		return a.Steps + hugeMemory
	}
	return a.Steps + call
}

// Try runs the loaded source on a case, or plays a match with it, and marks it.
func (r *Runner) Try(c *Case) (Attempt, error) { return r.TryWithin(c, r.exam.Limits.Steps) }

// TryWithin is Try with a lower limit on steps.
func (r *Runner) TryWithin(c *Case, steps int64) (Attempt, error) {
	return r.exam.try(r, c, steps, r.exam.callSteps())
}

// TryBriefly is Try for source that is known to run away. It gives up on a call
// that takes a twentieth of the limit, and far longer than any that has answered.
func (r *Runner) TryBriefly(c *Case) (Attempt, error) {
	const share = 20
	return r.exam.try(r, c, r.exam.Limits.Steps, r.patience(r.exam.callSteps()/share))
}

// Patience returns the steps past which the loaded source, to go by its answers
// so far, is not going to answer a small case.
func (r *Runner) Patience() int64 { return r.patience(10_000) }

func (r *Runner) patience(least int64) int64 {
	const margin = 8
	return min(r.exam.callSteps(), max(least, margin*r.longest, 1))
}

// call runs one function within the level's limits.
func (r *Runner) call(call protocol.Call, steps int64) (protocol.Outcome, error) {
	call.Limits = protocol.Limits{Steps: max(steps, 1), Output: r.exam.Limits.Output, Time: r.exam.Limits.Time}
	outcome, err := r.worker.Call(call)
	if outcome.Fault == nil {
		r.longest = max(r.longest, outcome.Steps)
	}
	return outcome, err
}
