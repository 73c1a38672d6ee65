package worker

import (
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A batch is calls that are sent together. The child runs them in turn, and
// stops after the first that has a fault.
//
// Writing to a pipe takes longer than a small call does, so the child holds
// outcomes back and writes many at once. If it then dies, the parent may not know
// which call was running. It finds out by sending the unanswered calls again,
// with Prompt set. A heartbeat saves it that: nothing is held back before one,
// and the outcome after one is written at once.
type batch struct {
	// Calls are encoded one by one, so that only the running one takes up memory.
	Calls []string
	// Prompt has each outcome written before the next call starts.
	Prompt bool
}

// newBatch takes as many of calls, from the first, as make a message of a modest size.
func newBatch(calls []protocol.Call, prompt bool) *batch {
	const enough = 256 << 10
	b := &batch{Calls: make([]string, 0, len(calls)), Prompt: prompt}
	var data []byte
	for i, size := 0, 0; i < len(calls) && size < enough; i++ {
		data = encode(data[:0], &calls[i])
		b.Calls, size = append(b.Calls, string(data)), size+len(data)
	}
	return b
}

// needsPrompt reports whether a call could not be repeated in a new child, or
// has a time limit so short that holding outcomes back would distort it.
func needsPrompt(c protocol.Call) bool {
	return c.Resume || c.Limits.Time > 0 && c.Limits.Time < 20*heartbeatInterval
}

// runBatch sends some of calls, and adds their outcomes to those given. doubt
// means that the child died, and that it is not known in which call.
func (w *Worker) runBatch(outcomes []protocol.Outcome, calls []protocol.Call, prompt bool) (_ []protocol.Outcome, doubt bool, _ error) {
	b := newBatch(calls, prompt)
	for i := range b.Calls {
		outcomes = append(outcomes, protocol.Outcome{})
		outcome := &outcomes[len(outcomes)-1]
		var heard bool
		death, err := w.within(calls[i].Limits.Time, func(c *child) (err error) {
			if i == 0 {
				err = c.send(runCalls, b)
			}
			if err == nil {
				heard, err = c.receiveReply(outcome)
			}
			return err
		})
		switch {
		case err != nil:
			return nil, false, err
		case death != nil && !prompt && !heard && i < len(b.Calls)-1:
			return outcomes[:len(outcomes)-1], true, nil
		case death != nil:
			*outcome = protocol.Outcome{Fault: death}
		}
		if outcome.Fault != nil {
			if outcome.Fault.Kind == protocol.MemoryLimit {
				w.Close() // the child keeps what it has mapped, and the next call could die for lack of it
			}
			break
		}
	}
	return outcomes, false, nil
}

// serveBatch is the child's side of runBatch.
func (s *server) serveBatch(b batch) error {
	var (
		call    protocol.Call
		outcome protocol.Outcome
		data    []byte
	)
	for i := range b.Calls {
		call, outcome, data = protocol.Call{}, protocol.Outcome{}, append(reusable(data), b.Calls[i]...)
		if err := decode(data, &call); err != nil {
			return err
		}
		outcome = s.call(call)
		last := outcome.Fault != nil || i == len(b.Calls)-1
		if err := s.sendOutcome(&outcome, b.Prompt || last); err != nil || last {
			return err
		}
	}
	return nil
}

func (s *server) sendOutcome(outcome *protocol.Outcome, now bool) error {
	s.sending.Lock()
	defer s.sending.Unlock()
	if s.queue(reply, outcome); now || s.beat || len(s.unsent) >= bufferSize {
		s.beat = false
		return s.flush()
	}
	return nil
}

const heartbeatInterval = 50 * time.Millisecond

func (s *server) sendHeartbeat() error {
	s.sending.Lock()
	defer s.sending.Unlock()
	s.beat = true
	s.queue(heartbeat, nil)
	return s.flush()
}
