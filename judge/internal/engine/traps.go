package engine

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/slip"
)

// Traps returns the lines of the student's code that may explain a symptom, the likeliest first.
func (p *Program) Traps(symptom protocol.Symptom) []protocol.Trap {
	return slip.Traps(p.source, p.typed, symptom)
}
