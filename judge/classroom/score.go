package classroom

import (
	"slices"

	"github.com/judge/judge/judge"
)

// score puts a student's row together from the verdicts, the weights and the overrides.
func (g *grader) score(e *enrolled, verdicts verdicts) Student {
	student := e.Student
	student.Levels = make([]LevelResult, len(g.tasks))
	for i, t := range g.tasks {
		w := e.work[i]
		result := LevelResult{LevelResult: t.weigh(verdicts[job{t, w.graded}]), SourceHash: w.graded, Commit: w.commit, Extension: w.extension}
		if e.unreadable != nil {
			result.LevelResult = ungraded(result.LevelResult, "the work could not be read: "+e.unreadable.Error())
		}
		if student.Later != nil {
			latest := LevelResult{LevelResult: t.weigh(verdicts[job{t, w.latest}])}.Total()
			student.Later.add(latest)
			if w.latest != w.graded {
				result.Later = &Later{student.Later.Commit, latest}
			}
		}
		total := e.override(scope{level: t.ID}, result.Total())
		result.Score, result.Override = total.Score, total.Override
		student.Levels[i] = result
		student.MaxScore += t.MaxScore
	}

	var settled []string // levels for which an assignment's override stands
	for _, assignment := range g.class.Assignments {
		total := e.override(scope{assignment: assignment.Name}, sum(student.Levels, assignment.Levels))
		student.Assignments = append(student.Assignments, total)
		if total.Override != nil {
			student.Score += total.Score - total.Override.Judged
			settled = append(settled, assignment.Levels...)
		}
	}
	for _, result := range student.Levels {
		student.add(Total{Score: result.Score, Ungraded: result.Total().Ungraded && !slices.Contains(settled, result.ID)})
	}
	student.Score = min(max(student.Score, 0), student.MaxScore) // overridden assignments may overlap
	student.Total = e.override(scope{}, student.Total)
	student.gradeAsScored()
	return student
}

func (t *task) weigh(result *judge.LevelResult) judge.LevelResult {
	if t.weight == 1 {
		return *result
	}
	return result.Weighted(t.weight)
}

func (t *Total) add(part Total) {
	t.Score += part.Score
	t.Ungraded = t.Ungraded || part.Ungraded
}

func sum(results []LevelResult, ids []string) (total Total) {
	for _, result := range results {
		if slices.Contains(ids, result.ID) {
			total.add(result.Total())
		}
	}
	return total
}

// ungraded turns the result of a missing solution into a judge-error.
func ungraded(result judge.LevelResult, why string) judge.LevelResult {
	result.Verdict, result.Groups = judge.JudgeError, slices.Clone(result.Groups)
	for i := range result.Groups {
		result.Groups[i].Verdict, result.Groups[i].Failure = judge.JudgeError, &judge.Failure{Message: why}
	}
	return result
}
