package classroom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge"
)

// settle decides what only the verdicts can: which of two solutions counts, and whether a doubt matters.
func (g *grader) settle(student *enrolled, verdicts verdicts) {
	for i, t := range g.tasks {
		w := &student.work[i]
		g.settleRivals(student, i, verdicts)
		switch result := verdicts[job{t, w.graded}]; {
		case result.Verdict == judge.Passed:
			w.doubt, w.started = "", true // nothing that is elsewhere could score more
		case result.Verdict != judge.JudgeError && result.Score == 0 && w.allLate && w.late[0].doubt != "":
			w.late, w.allLate = nil, false // it earns nothing, however late it is
		}
	}
}

// settleRivals chooses between two solutions to a task, in the work on time and in that of each late day.
func (g *grader) settleRivals(student *enrolled, task int, verdicts verdicts) {
	w := &student.work[task]
	latest := w.latest
	choose := func(solution, rival string) string {
		chosen := g.weighRival(student, task, solution, rival, verdicts)
		if solution == latest {
			w.latest = chosen
		}
		return chosen
	}
	w.graded = choose(w.graded, w.rival)
	for i, l := range w.late {
		if w.allLate { // an upload has one version
			w.late[i].solution = w.graded
		} else {
			w.late[i].solution = choose(l.solution, l.rival)
		}
	}
}

// weighRival returns the solution that the search chose, unless it earns nothing and the other does.
// That is how a starter is told from work when it is another edition's, and does something.
func (g *grader) weighRival(student *enrolled, task int, solution, rival string, verdicts verdicts) string {
	if rival == "" {
		return solution
	}
	t, w := g.tasks[task], &student.work[task]
	chosen, other := t.weigh(verdicts[job{t, solution}]), t.weigh(verdicts[job{t, rival}])
	chosenFiles, otherFiles := g.class.solution(solution).Files, g.class.solution(rival).Files
	a, b := namesNotIn(chosenFiles, otherFiles), namesNotIn(otherFiles, chosenFiles)
	note := fmt.Sprintf("There are two solutions to %s: %s was graded, and %s was not.", t.ID, strings.Join(a, ", "), strings.Join(b, ", "))
	switch {
	case chosen.Verdict == judge.JudgeError || other.Score <= chosen.Score:
	case chosen.Score > 0:
		note += fmt.Sprintf(" It would score %d/%d.", other.Score, t.MaxScore)
	default:
		note = fmt.Sprintf("There are two solutions to %s: %s was graded, since %s earns no points.", t.ID, strings.Join(b, ", "), strings.Join(a, ", "))
		student.Unmatched = slices.DeleteFunc(student.Unmatched, func(file Unmatched) bool { return slices.Contains(b, file.Path) })
		for _, name := range a {
			file := Unmatched{name, fmt.Sprintf("%s is judged as the solution to %s instead", b[0], t.ID)}
			if !g.isGraded(student, name, w) && !slices.Contains(student.Unmatched, file) {
				student.Unmatched = append(student.Unmatched, file)
			}
		}
		solution = rival
	}
	if !slices.Contains(student.Notes, note) {
		student.Notes = append(student.Notes, note)
	}
	return solution
}

// isGraded reports whether a file is in the student's solution to another level than that of except.
func (g *grader) isGraded(student *enrolled, name string, except *work) bool {
	for i := range student.work {
		w := &student.work[i]
		if w != except && slices.ContainsFunc(g.class.solution(w.graded).Files, func(file judge.File) bool { return file.Name == name }) {
			return true
		}
	}
	return false
}

// namesNotIn names the files that are not among the others, or all of them if they all are.
func namesNotIn(files, others []judge.File) (names []string) {
	for _, file := range files {
		if !slices.Contains(others, file) {
			names = append(names, file.Name)
		}
	}
	if names == nil && others != nil {
		return namesNotIn(files, nil)
	}
	return names
}
