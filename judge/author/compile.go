package author

import (
	"context"
	"strings"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/typecheck"
	"github.com/judge/judge/levels"
)

// checkBroken looks for more faults in a level that is known to have some, so
// that the teacher can mend them all at once. It leaves out the part that each
// fault is in, and examines the rest.
func (c *checker) checkBroken(ctx context.Context) {
	withExamples := *c.level
	withExamples.Inputs, withExamples.Generate = nil, levels.Code{}
	withExamples.HasTests, withExamples.Groups = true, []levels.Group{{Name: "none", Points: 1}}
	alone := withExamples
	alone.Examples, alone.Mistakes = nil, nil
	alone.Check, alone.Solution, alone.Starter = levels.Code{}, levels.Code{}, levels.Code{}

	for i, level := range []*levels.Level{c.level, &withExamples, &alone} {
		e, err := exam.New(level, c.seed)
		if err == nil {
			defer e.Close()
			c.compileAll(e)
			if e.Groups[0].Examples {
				_, err = e.Groups[0].Cases(ctx)
				_ = c.report.absorb(err) // any other error comes again once the level is mended
			}
			return
		}
		if i == 0 {
			_ = c.report.absorb(err)
		}
	}
	c.compileAlone()
}

// solutions returns the Go of the level that is run as a student's would be.
func (c *checker) solutions() []levels.Code {
	var all []levels.Code
	add := func(code levels.Code) {
		if code.Source != "" {
			all = append(all, code)
		}
	}
	add(c.level.Solution)
	add(c.level.Starter)
	for _, mistake := range c.level.Mistakes {
		add(mistake.Code)
	}
	return all
}

// compileAll reports the compile errors of the solution, the starter and the mistakes.
func (c *checker) compileAll(e *exam.Exam) {
	for _, code := range c.solutions() {
		_, diagnostics := typecheck.Check(e.Source(exam.Trusted(code)))
		c.report.addProblems(located(c.level, code, diagnostics))
	}
}

// compileAlone is compileAll where the given types are not known, because the
// reference does not compile.
func (c *checker) compileAlone() {
	for _, code := range c.solutions() {
		_, diagnostics := typecheck.Check(typecheck.Source{Files: []typecheck.File{exam.Trusted(code)}})
		if problems := located(c.level, code, diagnostics); !strings.Contains(problems.Error(), "undefined") {
			c.report.addProblems(problems)
		}
	}
}

// located gives compile errors in a level's Go their places in its file.
func located(level *levels.Level, code levels.Code, diagnostics []typecheck.Diagnostic) levels.Problems {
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
func (c *checker) checkForbidden() error {
	if c.level.Solution.Source == "" || len(c.level.Forbid) == 0 {
		return nil
	}
	task, err := judge.Prepare(c.level, c.seed)
	if err != nil {
		return err
	}
	defer task.Close()
	var files []typecheck.File
	for _, file := range task.Model().Files {
		files = append(files, typecheck.File{Name: file.Name, Text: file.Text})
	}
	if _, diagnostics := typecheck.Check(c.exam.Source(files...)); len(diagnostics) > 0 {
		c.report.say(Fault, c.level.Solution.Pos, "a student could not hand in this solution: %s", diagnostics[0].Message)
	}
	return nil
}
