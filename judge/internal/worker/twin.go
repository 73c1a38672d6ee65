package worker

import "context"

// Twin returns another worker for the loaded source. It has no child until Ready.
func (w *Worker) Twin() *Worker { return &Worker{ctx: w.ctx, memory: w.memory, source: w.source} }

// Ready starts a twin's child, and reports whether that has compiled the source before ctx ends.
func (w *Worker) Ready(ctx context.Context) bool {
	c, err := spawn(w.ctx, w.memory)
	if err != nil {
		return false
	}
	w.child = c
	keep := context.AfterFunc(ctx, c.Kill)
	diagnostics, fault, err := w.compile()
	return keep() && diagnostics == nil && fault == nil && err == nil
}
