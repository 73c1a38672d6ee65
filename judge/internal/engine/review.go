package engine

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/review"
)

// Review returns the remarks on the student's files, the most useful first.
func (p *Program) Review() []protocol.Remark { return review.Of(p.typed, p.source) }
