package worker

import (
	"errors"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// TestList says what the loaded source holds. That must have Tests, and have compiled.
func (w *Worker) TestList() (list protocol.TestList, _ error) {
	if fault, err := w.revive(); fault != nil || err != nil {
		return list, asError(fault, err)
	}
	err := asError(w.exchange(listTests, nil, &list))
	return list, err
}

// A testRun asks for tests to be run.
type testRun struct {
	Call protocol.Call
	Plan protocol.TestPlan
}

// Test runs the tests of the loaded source from fresh package state, and hands
// each event to report as it arrives. Faults and errors are as for Call.
func (w *Worker) Test(call protocol.Call, plan protocol.TestPlan, report func(protocol.TestEvent)) (outcome protocol.Outcome, _ error) {
	if fault, err := w.revive(); fault != nil || err != nil {
		return protocol.Outcome{Fault: fault}, err
	}
	death, err := w.within(call.Limits.Time, func(c *child) error {
		if err := c.send(runTests, &testRun{call, plan}); err != nil {
			return err
		}
		for {
			m, err := c.receive()
			switch {
			case err != nil:
				return err
			case m.kind == reply:
				return decode(m.body, &outcome)
			case m.kind == heartbeat:
				continue
			}
			var event protocol.TestEvent
			if m.kind != testEvent || decode(m.body, &event) != nil {
				return errMalformed
			}
			if startsTopLevel(event) && call.Limits.Time > 0 && c.deadline.Stop() {
				c.deadline.Reset(call.Limits.Time)
			}
			report(event)
		}
	})
	if death != nil {
		outcome = protocol.Outcome{Fault: death}
	}
	if outcome.Fault != nil && outcome.Fault.Kind == protocol.MemoryLimit {
		w.Close() // as after any call
	}
	return outcome, err
}

func startsTopLevel(event protocol.TestEvent) bool {
	return event.Action == protocol.Started && event.Parent == 0
}

// serveTests is the child's side of Test. Most events wait for a heartbeat or a
// full buffer, but if the child dies, the parent knows which top-level test ran.
func (s *server) serveTests(run testRun) error {
	if s.program == nil {
		return errMalformed
	}
	var lost error
	outcome := s.program.Test(run.Call, run.Plan, func(event protocol.TestEvent) {
		s.sending.Lock()
		defer s.sending.Unlock()
		if s.queue(testEvent, &event); lost == nil && (startsTopLevel(event) || event.Action == protocol.Continued || len(s.unsent) >= bufferSize) {
			lost = s.flush()
		}
	})
	return errors.Join(lost, s.send(reply, &outcome))
}

func (s *server) listTests() error {
	if s.program == nil {
		return errMalformed
	}
	return s.send(reply, new(s.program.TestList()))
}
