package classroom

import (
	"slices"

	"github.com/judge/judge/judge"
)

// score puts a student's row together from the verdicts, the weights, the late policies and the adjustments.
func (g *grader) score(e *enrolled, verdicts verdicts) Student {
	student := e.Student
	student.Levels = make([]LevelResult, len(g.tasks))
	for i, t := range g.tasks {
		student.Levels[i] = g.scoreLevel(e, t, e.work[i], verdicts)
		student.Score, student.MaxScore = student.Score+student.Levels[i].Score, student.MaxScore+t.MaxScore
	}
	if slices.ContainsFunc(student.Levels, func(l LevelResult) bool { return l.Late != nil }) &&
		!slices.ContainsFunc(student.Levels, func(l LevelResult) bool { return l.Later != nil }) {
		student.Later = nil // the late policy took account of the last commit
	}
	for _, assignment := range g.class.Assignments {
		total := e.override(scope{assignment: assignment.Name}, Total{Score: sum(student.Levels, assignment.Levels)})
		total.Excused = total.Excused || e.excused(scope{})
		student.Assignments = append(student.Assignments, total)
		if total.Override != nil {
			student.Score += total.Score - total.Override.Judged
		}
	}
	student.Score = min(max(student.Score, 0), student.MaxScore) // overridden assignments may overlap
	student.Total = e.override(scope{}, student.Total)
	student.Changes, student.Comments = e.changesAndComments()
	g.class.addUp(&student)
	return student
}

// scoreLevel also adds the level's part to e.Later.
func (g *grader) scoreLevel(e *enrolled, t *task, w work, verdicts verdicts) LevelResult {
	result := LevelResult{LevelResult: t.weigh(verdicts[job{t, w.graded}]), SourceHash: w.graded, Commit: w.commit, Extension: w.extension}
	if e.unreadable != nil {
		result.LevelResult = ungraded(result.LevelResult, "the work could not be read: "+e.unreadable.Error())
	} else if w.doubt != "" {
		result.LevelResult, result.Doubt = ungraded(result.LevelResult, w.doubt), w.doubt
	}
	t.weighLate(&result, w, verdicts)
	result.Untouched = w.graded != "" && result.SourceHash == w.graded && !w.started
	if e.Later != nil {
		latest := LevelResult{LevelResult: t.weigh(verdicts[job{t, w.latest}])}.Total()
		e.Later.Score, e.Later.Ungraded = e.Later.Score+latest.Score, e.Later.Ungraded || latest.Ungraded
		if !w.tried(w.latest) {
			result.Later = &Later{e.Later.Commit, latest}
		}
	}
	total := e.override(scope{level: t.ID}, result.Total())
	result.Score, result.Override, result.Outcome = total.Score, total.Override, total.Outcome
	// A level is excused with its assignment, unless another assignment still needs it.
	assignments := g.class.assignmentsOf(t.ID)
	needed := slices.ContainsFunc(assignments, func(i int) bool { return !e.excused(scope{assignment: g.class.Assignments[i].Name}) })
	result.Excused = result.Excused || e.excused(scope{}) || assignments != nil && !needed
	return result
}

//go:noinline // for size
func (t *task) weigh(result *judge.LevelResult) judge.LevelResult {
	if t.weight == 1 {
		return *result
	}
	return result.Weighted(t.weight)
}

func sum(results []LevelResult, ids []string) (score int) {
	for _, result := range results {
		if slices.Contains(ids, result.ID) {
			score += result.Score
		}
	}
	return score
}

// ungraded turns the result of a missing solution into a judge-error.
func ungraded(result judge.LevelResult, why string) judge.LevelResult {
	result.Verdict, result.Groups = judge.JudgeError, slices.Clone(result.Groups)
	for i := range result.Groups {
		result.Groups[i].Verdict, result.Groups[i].Failure = judge.JudgeError, &judge.Failure{Message: why}
	}
	return result
}
