package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// runFunctions judges each function of a level that has several, as if it were a level of its own.
func (j *judging) runFunctions(ctx context.Context) (groups []GroupResult, fault error) {
	var elsewhere *Failure
	for _, e := range j.exam.Functions {
		one := judging{exam: e, solution: j.solution, plain: j.plain}
		result, err := one.result(ctx)
		for _, group := range result.Groups {
			group.Name = e.Level.GroupName(group.Name)
			groups = append(groups, group)
		}
		for _, note := range result.Notes {
			if note.Kind == "growth" {
				note.Text = e.Level.Func + ": " + note.Text
			}
			if !slices.Contains(j.notes, note) {
				j.notes = append(j.notes, note)
			}
		}
		j.steps, elsewhere, fault = j.steps+result.Steps, cmp.Or(elsewhere, one.elsewhere), cmp.Or(fault, err)
	}
	if slices.ContainsFunc(groups, func(g GroupResult) bool { return g.Verdict != Passed }) {
		j.notes = slices.DeleteFunc(j.notes, func(note Note) bool { return note.Kind == "search" })
	} else if elsewhere != nil {
		// Every function is right, but the file as a whole is not Go. That rules out full marks.
		last := &groups[len(groups)-1]
		last.Verdict, last.Failure = CompileError, elsewhere
	}
	return groups, fault
}

// load compiles the solution. If that fails for one function of several, it tries the part that the function needs.
func (j *judging) load() ([]protocol.Diagnostic, *protocol.Fault, error) {
	files := untrusted(j.solution.Files)
	diagnostics, fault, err := j.runner.Load(files...)
	if len(diagnostics) == 0 || j.exam.Level.Func == "" {
		return diagnostics, fault, err
	}
	j.elsewhere = new(j.compileFailure(diagnostics[0]))
	return j.runner.Load(j.exam.Excerpt(files)...)
}
