package worker

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/slip"
)

// Advice has requests of its own, so that no verdict depends on it: if the
// child dies of one, there is no advice, and the next call starts a new child.

// advise adds advice to the first of the errors that are in a student's file.
func (w *Worker) advise(diagnostics []protocol.Diagnostic) {
	for i, d := range diagnostics {
		if slip.CanExplain(w.source, d) {
			var text string
			if w.ask(explainError, &d, &text) && text != "" {
				diagnostics[i].Advice = text
			}
			return
		}
	}
}

// Traps returns the lines of the loaded source that may explain a symptom, the likeliest first.
func (w *Worker) Traps(symptom protocol.Symptom) (traps []protocol.Trap) {
	if w.child == nil || !w.ask(findTraps, &symptom, &traps) {
		return nil
	}
	return traps
}

func (w *Worker) ask(k kind, request, reply any) (answered bool) {
	death, err := w.exchange(k, request, reply)
	return death == nil && err == nil
}

func (s *server) explainError(d protocol.Diagnostic) error {
	return s.send(reply, new(slip.Explain(s.source, d)))
}

func (s *server) findTraps(symptom protocol.Symptom) error {
	var traps []protocol.Trap
	if s.program != nil {
		traps = s.program.Traps(symptom)
	}
	return s.send(reply, &traps)
}
