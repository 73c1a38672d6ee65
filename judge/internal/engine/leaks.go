package engine

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

var holdingForm = lower.Form{Checked: true, Holding: true}

// windDown lets the goroutines that a call has left run on, and completes its
// outcome. Only the holding form narrows those that are blocked down to the leaks.
func (in *instance) windDown(call protocol.Call, outcome *protocol.Outcome, holding bool) *rt.Stop {
	m := in.Machine
	stop := m.WindDown()
	outcome.Goroutines = m.Goroutines()
	if g := &outcome.Goroutines; stop != nil {
		outcome.Results, outcome.Args, outcome.Fault = nil, nil, faultOf(stop, call)
	} else if holding {
		g.Blocked, g.MoreBlocked = m.Leaks(slices.Concat(in.Variables(), in.answers), in.Owners.IsSolutions)
	}
	if in.Recorder != nil {
		in.Recorder.Discard(m.Sites) // it belongs to no call
	}
	in.stopped = true
	m.Close() // or their stacks would take memory from another form's
	return stop
}

// findLeaks repeats the history in the holding form. If that fails, there is no telling, and so no leak.
func (p *Program) findLeaks() (leaks []protocol.Wait, more int) {
	p.holding = true
	defer func() { p.holding = false }()
	var outcome protocol.Outcome
	for _, call := range p.history {
		call.FindRaces, call.Tell = false, false
		outcome, _ = p.attempt(call)
	}
	if outcome.Fault != nil {
		return nil, 0
	}
	return outcome.Goroutines.Blocked, outcome.Goroutines.MoreBlocked
}
