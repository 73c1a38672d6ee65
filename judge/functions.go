package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// runFunctions judges each function of a level that has several, as if it were a level of its own.
func (j *judging) runFunctions(ctx context.Context) (groups []GroupResult, fault error) {
	var elsewhere *GroupResult
	for i, e := range j.exam.Functions {
		one := judging{exam: e, solution: j.solution, plain: j.plain}
		if i == len(j.exam.Functions)-1 && elsewhere == nil && allPassed(groups) {
			one.reviewAs = j.reviewAs
		}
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
	if !allPassed(groups) {
		j.notes = slices.DeleteFunc(j.notes, func(note Note) bool { return note.Kind == "search" })
	} else if elsewhere != nil {
		// Every function is right, but the file as a whole does not run. That rules out full marks.
		last := len(groups) - 1
		for last > 0 && groups[last].Hidden { // the student must see why
			last--
		}
		g := &groups[last]
		g.Verdict, g.Failure, g.Score = elsewhere.Verdict, elsewhere.Failure, max(g.Score-1, 0)
	}
	return groups, fault
}

// load compiles the solution. If that fails for one function of several, it tries the part that the function needs.
func (j *judging) load() ([]protocol.Diagnostic, *protocol.Fault, error) {
	j.loaded = untrusted(j.solution.Files)
	diagnostics, fault, err := j.runner.Load(j.loaded...)
	if len(diagnostics) == 0 || j.exam.Level.Func == "" {
		return diagnostics, fault, err
	}
	j.elsewhere = &GroupResult{Verdict: CompileError, Failure: new(j.compileFailure(diagnostics[0]))}
	j.loaded = j.exam.Excerpt(j.loaded)
	return j.runner.Load(j.loaded...)
}

// avoidCrash loads only the part that one function of several needs, if the whole solution
// crashes on a case and that part does not. The crash is then in setting up another function's variables.
func (j *judging) avoidCrash(ctx context.Context) error {
	if j.exam.Level.Func == "" || j.elsewhere != nil {
		return nil
	}
	probe, err := j.firstAnswered(ctx)
	if probe == nil {
		return err
	}
	whole, err := j.attempt(probe)
	if err != nil || whole.Fault == nil || whole.Hazard() != "" {
		return err
	}
	part := j.exam.Excerpt(j.loaded)
	diagnostics, fault, err := j.runner.Load(part...)
	if err == nil && diagnostics == nil && fault == nil {
		var alone exam.Attempt
		if alone, err = j.runner.Try(probe); err == nil && alone.Fault == nil {
			j.loaded, j.elsewhere = part, &GroupResult{Verdict: verdictOf(whole), Failure: new(j.faultFailure(whole.Fault))}
			return j.keep(alone)
		}
	}
	if err == nil {
		_, _, err = j.runner.Load(j.loaded...)
	}
	return err
}

// firstAnswered returns the first case that does not want a panic, or nil.
func (j *judging) firstAnswered(ctx context.Context) (*exam.Case, error) {
	for _, group := range j.exam.Groups {
		cases, err := group.Cases(ctx)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(cases, func(c *exam.Case) bool { return !j.exam.Panics(c.Want) }); i >= 0 {
			return cases[i], nil
		}
	}
	return nil, nil
}
