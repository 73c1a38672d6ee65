package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
)

// A judging is one solution's way through an exam.
type judging struct {
	exam     *exam.Exam
	solution Solution
	plain    bool       // only the groups' own cases are run
	reviewAs *exam.Exam // the whole level, if a solution that passes is to be reviewed
	runner   *exam.Runner
	loaded   []protocol.File // the solution, or the part of it that one function needs
	mistakes *exam.MistakeRunner
	fixer    fixer

	attempts map[*exam.Case]exam.Attempt
	unlike   map[int]bool // the mistakes that the solution is known not to be
	steps    int64        // on the visible groups
	wasted   int64        // the cost of the attempts that ran into a limit
	playedOn int64        // about the cost of the matches that were played only to look for a crash
	notes    []Note
	ranAway  bool // a group has failed by such an attempt
	// elsewhere is what keeps a whole solution from compiling or starting, where one function of several is judged.
	elsewhere *GroupResult
}

// run judges each group. It returns none if it cannot begin.
func (j *judging) run(ctx context.Context) ([]GroupResult, error) {
	if j.exam.Functions != nil {
		return j.runFunctions(ctx)
	}
	defer j.close()
	verdict, failure, err := j.begin(ctx)
	switch {
	case err != nil:
		return nil, err
	case verdict == JudgeError:
		return j.everyGroup(verdict, failure), errors.New(failure.Message)
	case verdict != Passed:
		return j.everyGroup(verdict, failure), nil
	}
	results := make([]GroupResult, len(j.exam.Groups))
	var fault error
	for _, hidden := range []bool{false, true} {
		for i, group := range j.exam.Groups {
			if group.Hidden != hidden {
				continue
			}
			if results[i], err = j.judge(ctx, group); err != nil {
				results[i] = resultOf(group, JudgeError, &Failure{Message: err.Error()})
				fault = cmp.Or(fault, err)
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	if fault == nil && !j.plain {
		fault = j.search(ctx, results)
	}
	if fault == nil {
		fault = j.review(results)
	}
	if fault == nil && !j.plain {
		results, fault = j.checkRequired(results)
	}
	if j.fixer.suspects != nil {
		j.fixer.runner, j.runner = j.runner, nil // every verdict is settled, so its source can be replaced
		if j.blameTraps(ctx); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return results, fault
}

// checkRequired takes the points from a solution whose cases never run what the level requires.
func (j *judging) checkRequired(results []GroupResult) ([]GroupResult, error) {
	if !slices.ContainsFunc(results, func(g GroupResult) bool { return g.Score > 0 || g.Verdict == Passed }) {
		return results, nil
	}
	switch unused, err := j.runner.Unused(j.exam.Groups, j.loaded); {
	case err != nil:
		return nil, err
	case len(unused) > 0:
		j.notes = nil
		return j.everyGroup(CompileError, j.compileFailure(unused[0])), nil
	}
	return results, nil
}

// checkSource gives Passed if the solution has source to compile.
func (j *judging) checkSource() (Verdict, Failure) {
	switch {
	case j.solution.Unreadable != "":
		return CompileError, Failure{Message: j.solution.Unreadable}
	case len(j.solution.Files) == 0:
		return Missing, Failure{Message: "No solution to " + j.exam.Level.ID + " was found."}
	}
	return Passed, Failure{}
}

// begin compiles the solution while the cases are made. Its verdict is Passed if they can be run.
func (j *judging) begin(ctx context.Context) (Verdict, Failure, error) {
	if verdict, failure := j.checkSource(); verdict != Passed {
		return verdict, failure, nil
	}
	var err error
	if j.runner, err = j.exam.Start(ctx); err != nil {
		return JudgeError, Failure{}, err
	}
	j.mistakes, j.attempts, j.unlike = j.exam.MistakeRunner(ctx), map[*exam.Case]exam.Attempt{}, map[int]bool{}
	made := make(chan error, 1)
	go func() {
		if !j.plain && spareCores() > 0 {
			j.mistakes.Warm()
		}
		made <- contained(func() error { return j.exam.MakeCases(ctx) })
		if !j.plain {
			j.exam.Warm()
		}
	}()
	diagnostics, fault, err := j.load()
	j.runner.CompileAhead()
	switch err = cmp.Or(<-made, err); {
	case err != nil:
		return JudgeError, Failure{}, err
	case fault != nil:
		return Verdict(fault.Kind), j.faultFailure(fault), nil
	case len(diagnostics) > 0:
		return CompileError, j.compileFailure(diagnostics[0]), nil
	}
	return Passed, Failure{}, j.avoidCrash(ctx)
}

func (j *judging) close() {
	if j.mistakes != nil {
		j.mistakes.Close()
	}
	for _, runner := range []*exam.Runner{j.runner, j.fixer.runner} {
		if runner != nil {
			runner.Close()
		}
	}
}

// What a level can afford to spend on attempts that run into a limit, in steps.
// A group's first failure always gets the whole limit.
const (
	fullPatience = 5_000_000  // up to here, each case of a partial group gets the whole limit
	anyPatience  = 50_000_000 // from here, a partial group stops at the next such attempt
)

// judge runs one group.
func (j *judging) judge(ctx context.Context, group *exam.Group) (GroupResult, error) {
	cases, err := group.Cases(ctx)
	if err != nil {
		return GroupResult{}, err
	}
	var shares []int
	var failed *exam.Attempt
	for i, c := range cases {
		var attempt exam.Attempt
		if failed != nil && j.wasted > fullPatience {
			attempt, err = j.attemptBriefly(c)
		} else {
			attempt, err = j.attempt(cases[i:]...)
		}
		if err != nil {
			return GroupResult{}, err
		}
		shares = append(shares, attempt.Share)
		for _, allowed := range attempt.Allowed {
			j.noteHazard(allowed, group.Hidden)
		}
		if !group.Hidden {
			j.steps += attempt.Steps
		}
		if failed = graver(failed, attempt); failed != nil && (!group.Partial || attempt.Costly() && j.wasted > anyPatience) {
			break
		}
	}
	result := resultOf(group, Passed, nil)
	if failed != nil {
		if *failed, err = j.laterCrash(*failed, cases[len(shares):]); err != nil {
			return result, err
		}
		result.Verdict = verdictOf(*failed)
		if result.Failure, err = j.explain(ctx, group, *failed); err != nil {
			return result, err
		}
	}
	if result.Score, err = group.Score(ctx, shares); err != nil || failed != nil && result.Score == 0 {
		return result, err
	}
	return j.measureGrowth(group, result)
}

// attempt tries the first of cases, unless it has been tried. The others are
// those that will be asked for next, and some of them go in one batch with it.
func (j *judging) attempt(cases ...*exam.Case) (exam.Attempt, error) {
	if _, known := j.attempts[cases[0]]; !known {
		attempts, err := j.runner.TryFirst(cases)
		if err == nil {
			err = j.keep(attempts...)
		}
		if err != nil {
			return exam.Attempt{}, err
		}
	}
	return j.attempts[cases[0]], nil
}

// attemptBriefly is attempt for a solution that is known to run away.
func (j *judging) attemptBriefly(c *exam.Case) (exam.Attempt, error) {
	if attempt, known := j.attempts[c]; known {
		return attempt, nil
	}
	attempt, err := j.runner.TryBriefly(c)
	if err != nil {
		return attempt, err
	}
	return attempt, j.keep(attempt)
}

// keep remembers attempts. One that the judge itself failed in is an error.
func (j *judging) keep(attempts ...exam.Attempt) error {
	for _, attempt := range attempts {
		if attempt.Fault != nil && attempt.Fault.Kind == protocol.JudgeError {
			return errors.New(attempt.Fault.Message)
		}
		if attempt.Costly() {
			j.wasted += attempt.Cost()
		}
		if attempt.Passed() {
			attempt.Got, attempt.Output = nil, "" // nothing more is asked of it
		}
		j.attempts[attempt.Case] = attempt
	}
	return nil
}

func (j *judging) visibleCases(ctx context.Context) ([]*exam.Case, error) {
	var all []*exam.Case
	for _, group := range j.exam.Groups {
		if !group.Hidden {
			cases, err := group.Cases(ctx)
			if err != nil {
				return nil, err
			}
			all = append(all, cases...)
		}
	}
	return all, nil
}

func verdictOf(failed exam.Attempt) Verdict {
	if failed.Fault != nil {
		return Verdict(failed.Fault.Kind)
	}
	return WrongAnswer
}

func resultOf(group *exam.Group, verdict Verdict, failure *Failure) GroupResult {
	return GroupResult{Name: group.Name, Verdict: verdict, MaxScore: group.Points, Hidden: group.Hidden, Failure: failure}
}

// everyGroup fails all groups in one way.
func (j *judging) everyGroup(verdict Verdict, failure Failure) []GroupResult {
	var results []GroupResult
	for _, group := range j.exam.Groups {
		results = append(results, resultOf(group, verdict, new(failure)))
	}
	return results
}

// total adds up the groups.
func (j *judging) total(groups []GroupResult) LevelResult {
	level := j.exam.Level
	result := LevelResult{ID: level.ID, Verdict: Passed, Groups: groups, Withheld: slices.Clone(level.Withheld), Notes: append([]Note{}, j.notes...)}
	for _, group := range groups {
		result.Score += group.Score
		result.MaxScore += group.MaxScore
		if result.Verdict == Passed || group.Verdict == JudgeError {
			result.Verdict = group.Verdict
		}
	}
	if result.Verdict == Passed {
		result.Steps = j.steps
		return result
	}
	// Only a group worth nothing has failed, and that rules out full marks. The
	// point comes off a group, so that the groups still add up.
	for i := len(groups) - 1; i >= 0 && result.Score == result.MaxScore; i-- {
		if groups[i].Score > 0 {
			groups[i].Score--
			result.Score--
		}
	}
	return result
}
