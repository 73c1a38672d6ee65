package author

import (
	"context"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// checkBroken looks for more faults in a level that is known to have some, so
// that the teacher can fix them all at once. An error that is not the level's
// fault is dropped; it comes again once the level is fixed.
func (c *checker) checkBroken(ctx context.Context) {
	e, err := exam.New(c.level, c.seed)
	if err == nil {
		e.Close()
	}
	_ = c.report.absorb(err)

	// Each example is tried alone, since a fault in one would keep all from running.
	for _, example := range c.level.Examples {
		alone := *c.level
		alone.Inputs, alone.Generate, alone.Solution, alone.Mistakes = nil, levels.Code{}, levels.Code{}, nil
		alone.Groups, alone.Examples, alone.Forbid = nil, []levels.Case{example}, nil
		if e, err := exam.New(&alone, c.seed); err == nil {
			_, err = e.Examples(ctx)
			_ = c.report.absorb(err)
			e.Close()
		}
	}
}

// located gives compile errors in a level's Go their places in its file.
func located(level *levels.Level, code levels.Code, diagnostics []protocol.Diagnostic) levels.Problems {
	var problems levels.Problems
	for _, d := range diagnostics {
		pos := code.Pos
		if d.File == exam.Trusted(code).Name && d.Line > 0 {
			pos = exam.Locate(code, d.Line, d.Column)
		}
		problems = append(problems, levels.Problem{Pos: pos, Level: level.ID, Message: d.Message})
	}
	return problems
}

// checkForbidden reports a model solution that a student could not hand in. A
// reference alone may use what is forbidden, as one that sorts with a library does.
func (c *checker) checkForbidden(context.Context) error {
	if c.level.Solution.Source == "" || len(c.level.Forbid) == 0 {
		return nil
	}
	task, err := judge.Prepare(c.level, c.seed)
	if err != nil {
		return err
	}
	defer task.Close()
	var files []protocol.File
	for _, file := range task.Model().Files {
		files = append(files, protocol.File{Name: file.Name, Text: file.Text})
	}
	if _, diagnostics := worker.Check(c.exam.Source(files...)); len(diagnostics) > 0 {
		c.report.say(Fault, c.level.Solution.Pos, "a student could not hand in this solution: %s", diagnostics[0].Message)
	}
	return nil
}
