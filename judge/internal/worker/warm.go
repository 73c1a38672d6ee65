package worker

import "github.com/judge/judge/judge/internal/engine/protocol"

// A child compiles a function when it is first called. What is here has it do that while the parent is busy.

// warmingLimits take a call into most of its functions, and it is soon over.
var warmingLimits = protocol.Limits{Steps: 5000, Output: 4 << 10}

// warming says which replies have not been read.
type warming struct{ toLoad, toCall bool }

// Warm launches the child of a worker with a Memo ahead of need, and does not wait
// for it. If a call was recalled, the child begins that.
func (w *Worker) Warm() {
	if w.child != nil {
		return
	}
	c, err := spawn(w.ctx, w.memory)
	if err != nil {
		return // the first call tries again, and reports it
	}
	if w.child, w.stale = c, true; len(w.skipped) > 0 {
		w.stale, w.unread.toLoad = false, true
		_ = c.send(load, &w.source) // awaitWarm finds out
		w.Begin(w.skipped[0])
	}
}

// Begin has the child run the start of a call, and does not wait for it. No call can resume after it.
func (w *Worker) Begin(call protocol.Call) {
	if w.child != nil && !w.stale && !w.unread.toCall {
		call.Limits, w.unread.toCall = warmingLimits, true
		_ = w.child.send(runCalls, &batch{calls: []protocol.Call{call}}) // awaitWarm finds out
	}
}

// awaitWarm reads the replies to Warm and Begin. If that fails, there is no child.
func (w *Worker) awaitWarm() {
	unread := w.unread
	if w.unread = (warming{}); !unread.toCall {
		return
	}
	var outcome protocol.Outcome
	_, _ = w.within(compileTime, func(c *child) (err error) {
		if unread.toLoad {
			_, err = c.receiveReply(new([]protocol.Diagnostic))
		}
		if err == nil {
			_, err = c.receiveReply(&outcome)
		}
		return err
	})
	if !isRepeatable(outcome) { // the child may be short of memory from now on
		w.Close()
	}
}
