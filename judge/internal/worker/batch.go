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
// with prompt set. A heartbeat saves it that: nothing is held back before one,
// and the outcome after one is written at once.
//
// Its message holds prompt, and then each call after its Resume. They are decoded
// one by one, so that only the running one takes up memory.
type batch struct {
	calls []protocol.Call
	// prompt has each outcome written before the next call starts.
	prompt bool
}

// append encodes as many of the calls, from the first, as make a message of a modest size, and drops the others.
func (b *batch) append(data []byte) []byte {
	const enough = 256 << 10
	start, n := len(data), 0
	for data = appendBool(data, b.prompt); n < len(b.calls) && len(data)-start < enough; n++ {
		data = encode(appendBool(data, b.calls[n].Resume), &b.calls[n])
	}
	b.calls = b.calls[:n]
	return data
}

// needsPrompt reports whether a call could not be repeated in a new child, or
// has a time limit so short that holding outcomes back would distort it.
func needsPrompt(c protocol.Call) bool {
	return c.Resume || c.Limits.Time > 0 && c.Limits.Time < 20*heartbeatInterval
}

// runBatch sends some of calls, and adds their outcomes to those given. doubt
// means that the child died, and that it is not known in which call.
func (w *Worker) runBatch(outcomes []protocol.Outcome, calls []protocol.Call, prompt bool) (_ []protocol.Outcome, doubt bool, _ error) {
	b := &batch{calls, prompt}
	for i := 0; i < len(b.calls); i++ {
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
		case death != nil && !prompt && !heard && i < len(b.calls)-1:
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
func (s *server) serveBatch(body []byte) error {
	var (
		call    protocol.Call
		outcome protocol.Outcome
	)
	d := decoder{data: body, shelf: &s.shelf}
	for prompt := d.int() != 0; ; {
		if resumes := d.int() != 0; !resumes {
			s.shelf.empty() // the program needs no earlier call
		}
		if call = (protocol.Call{}); !d.next(&call) {
			return errMalformed
		}
		outcome = s.call(call)
		last := outcome.Fault != nil || len(d.data) == 0
		if err := s.sendOutcome(&outcome, prompt || last); err != nil || last {
			return err
		}
	}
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
