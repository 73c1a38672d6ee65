package worker

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/review"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// Review returns the remarks on the student's files in the loaded source, the most useful
// first. A source that is too much for the review has none, since no grade rests on them.
func (w *Worker) Review() (remarks []protocol.Remark, _ error) {
	if fault, err := w.revive(); fault != nil || err != nil {
		return nil, err
	}
	if death, err := w.exchange(reviewSource, nil, &remarks); death != nil || err != nil {
		return nil, err
	}
	return remarks, nil
}

func (s *server) review() error {
	var remarks []protocol.Remark
	if s.program != nil {
		remarks = s.program.Review()
	}
	return s.send(reply, &remarks)
}

// ReviewModel is Review for a level's own Go, which it checks in this process as Check does.
func ReviewModel(src protocol.Source) []protocol.Remark {
	program, _ := typecheck.Check(src)
	if program == nil {
		return nil
	}
	return review.Of(program, src)
}
