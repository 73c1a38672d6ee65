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
		if w.rival != "" {
			g.weighRival(student, t, w, verdicts)
		}
		if verdicts[job{t, w.graded}].Verdict == judge.Passed {
			w.doubt, w.started = "", true // nothing that is elsewhere could score more
		}
	}
}

// weighRival keeps the solution that the search chose, unless it earns nothing and the other does.
// That is how a starter is told from work when it is another edition's, and does something.
func (g *grader) weighRival(student *enrolled, t *task, w *work, verdicts verdicts) {
	chosen, other := t.weigh(verdicts[job{t, w.graded}]), t.weigh(verdicts[job{t, w.rival}])
	chosenFiles, otherFiles := g.class.solution(w.graded).Files, g.class.solution(w.rival).Files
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
			if !g.isGraded(student, name, w) {
				student.Unmatched = append(student.Unmatched, Unmatched{name, fmt.Sprintf("%s is judged as the solution to %s instead", b[0], t.ID)})
			}
		}
		w.replace(w.graded, w.rival)
	}
	student.Notes = append(student.Notes, note)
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

// replace puts one solution wherever the work has another.
func (w *work) replace(old, with string) {
	hashes := []*string{&w.graded, &w.latest}
	for i := range w.late {
		hashes = append(hashes, &w.late[i].solution)
	}
	for _, hash := range hashes {
		if *hash == old {
			*hash = with
		}
	}
}
