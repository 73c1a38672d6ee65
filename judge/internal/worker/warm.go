package worker

import "github.com/judge/judge/judge/internal/engine/protocol"

// A child compiles a function when it is first called. What is here has it do that while the parent is busy.

// Warm launches the child of a worker with a Memo ahead of need, and does not wait
// for it. If a call was recalled, the child compiles its function.
func (w *Worker) Warm() {
	if w.child != nil {
		return
	}
	c, err := spawn(w.ctx, w.memory)
	if err != nil {
		return // the first call tries again, and reports it
	}
	if w.child, w.stale = c, true; len(w.skipped) > 0 {
		w.stale, w.warming = false, true
		_ = c.send(load, &w.source) // awaitWarm finds out
		w.CompileAhead(w.skipped[0].Func, w.skipped[0].Observe)
	}
}

// awaitWarm reads the reply to Warm. If that fails, there is no child.
func (w *Worker) awaitWarm() {
	if w.warming {
		w.warming = false
		_, _ = w.within(compileTime, func(c *child) error {
			_, err := c.receiveReply(new([]protocol.Diagnostic))
			return err
		})
	}
}

// An entryPoint is a function that will be called, and in which form.
type entryPoint struct {
	Func     string
	Observed bool
}

// CompileAhead has the child compile a function of the loaded source, and does not wait for that.
func (w *Worker) CompileAhead(function string, observed bool) {
	if w.child != nil && !w.stale {
		_ = w.child.send(compileAhead, &entryPoint{function, observed}) // the next request finds out
	}
}

func (s *server) compileAhead(e entryPoint) error {
	if s.program != nil {
		s.program.CompileAhead(e.Func, e.Observed)
	}
	return nil
}
