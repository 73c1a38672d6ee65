package exam

import (
	"context"

	"github.com/judge/judge/internal/game"
	"github.com/judge/judge/judge/internal/typecheck"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// A Runner tries source on cases, in a worker of its own. It serves one goroutine at a time.
type Runner struct {
	exam   *Exam
	ctx    context.Context // the worker's life
	worker *worker.Worker

	longest int64 // the most steps in which the loaded source has answered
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
func (r *Runner) Load(files ...typecheck.File) ([]typecheck.Diagnostic, *worker.Fault, error) {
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
	Fault  *worker.Fault // set when there is no answer
	Output string
	Steps  int64
	Board  []string // of a match
	Turn   int      // how many times a bot was called
}

// Passed reports whether the attempt left nothing to be desired.
func (a Attempt) Passed() bool { return a.Fault == nil && a.Share == game.Full }

// ending is how an attempt ended: in a kind of fault, or with nothing but an answer.
func (a Attempt) ending() worker.FaultKind {
	if a.Fault == nil {
		return ""
	}
	return a.Fault.Kind
}

// Costly reports whether the attempt ran into a limit, or far into a recursion.
// Only a few such attempts can be afforded.
func (a Attempt) Costly() bool {
	const long = 50_000 // steps
	return a.Fault != nil && (a.Fault.Kind != worker.RuntimeError || a.Steps > long)
}

// Cost returns the work of an attempt in steps, reckoning with the new worker
// that running out of memory or time calls for.
func (a Attempt) Cost() int64 {
	const call, restart, wait = 1000, 4_000_000, 200_000_000
	switch a.ending() {
	case worker.MemoryLimit:
		return a.Steps + restart
	case worker.TimeLimit:
		return a.Steps + wait
	}
	return a.Steps + call
}

// Try runs the loaded source on a case, or plays a match with it, and marks it.
func (r *Runner) Try(c *Case) (Attempt, error) { return r.TryWithin(c, r.exam.Limits.Steps) }

// TryWithin is Try with another limit on steps.
func (r *Runner) TryWithin(c *Case, steps int64) (Attempt, error) {
	attempt, err := r.try(c, steps)
	if err == nil && attempt.Fault == nil {
		r.longest = max(r.longest, attempt.Steps)
	}
	return attempt, err
}

// Patience returns a limit on steps past which the loaded source, to go by its
// answers so far, is not going to answer.
func (r *Runner) Patience() int64 {
	const least, margin = 10_000, 8
	return min(r.exam.Limits.Steps, max(least, margin*r.longest))
}

func (r *Runner) try(c *Case, steps int64) (Attempt, error) {
	e := r.exam
	if e.Level.Kind == levels.Game {
		attempt, _, err := r.play(c, steps, false)
		return attempt, err
	}
	call := e.request(c)
	call.Limits = e.workerLimits(steps)
	outcome, err := r.worker.Call(call)
	attempt := Attempt{Case: c, Fault: outcome.Fault, Output: outcome.Output, Steps: outcome.Steps}
	if err != nil || outcome.Fault != nil {
		return attempt, err
	}
	if e.ShowsOutput() && outcome.Output == outcome.Stdout {
		attempt.Output = "" // it is the answer
	}
	if attempt.Got, err = e.answer(outcome); err == nil {
		attempt.Mark, err = e.Mark(r.ctx, c, attempt.Got)
	}
	return attempt, err
}

func (e *Exam) workerLimits(steps int64) worker.Limits {
	return worker.Limits{Steps: steps, Output: e.Limits.Output, Time: e.Limits.Time}
}
