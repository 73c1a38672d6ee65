package classroom

import (
	"fmt"
	"strings"
)

// Remarks says in sentences what a student's scores do not: which commit was
// graded, what was adjusted and why, and what is ungraded. They give away
// nothing hidden, and may hold the student's own text.
func (r *Results) Remarks(student *Student) []string {
	var remarks []string
	if student.NothingHandedIn {
		remarks = append(remarks, "Nothing was handed in.")
	} else if student.Empty() {
		remarks = append(remarks, "No solution was found.")
	}
	if student.NotOnRoster {
		remarks = append(remarks, "Not on the roster.")
	}
	remarks = append(remarks, student.Notes...)
	remarks = append(remarks, byLevel(student, func(i int, level LevelResult) string { return commitRemark(r.Levels[i], level) })...)
	if later := student.Later; later != nil && !later.Ungraded {
		remarks = append(remarks, fmt.Sprintf("The later commit %s would score %d/%d.", later.Commit, later.Score, student.MaxScore))
	}
	remarks = append(remarks, byLevel(student, func(_ int, level LevelResult) string {
		if level.Extension == nil {
			return ""
		}
		return fmt.Sprintf("Extension to %s (%s)", formatTime(level.Extension.Due), level.Extension.Reason)
	})...)
	remarks = append(remarks, byLevel(student, func(_ int, level LevelResult) string {
		if level.Total().Ungraded {
			return "Ungraded because of a judge-error"
		}
		return overrideRemark(level.Total())
	})...)
	for i, total := range student.Assignments {
		if total.Override != nil {
			remarks = append(remarks, fmt.Sprintf("%s: %s.", overrideRemark(total), r.Assignments[i].Name))
		}
	}
	if student.Override != nil {
		remarks = append(remarks, overrideRemark(student.Total)+".")
	}
	return remarks
}

func commitRemark(level Level, result LevelResult) string {
	due := level.Due
	if result.Extension != nil {
		due = result.Extension.Due
	}
	switch {
	case result.Hash == "":
		return ""
	case due.IsZero():
		return fmt.Sprintf("Graded commit %s", result.Commit)
	}
	return fmt.Sprintf("Graded commit %s, the last one by %s", result.Commit, formatTime(due))
}

func overrideRemark(total Total) string {
	if total.Override == nil {
		return ""
	}
	return fmt.Sprintf("Score set to %d by the teacher, in place of %d (%s)", total.Score, total.Override.Judged, total.Override.Reason)
}

// byLevel says each distinct remark once, and names its levels unless it is true of all.
func byLevel(student *Student, remark func(int, LevelResult) string) []string {
	var texts []string
	ids := map[string][]string{}
	for i, level := range student.Levels {
		if text := remark(i, level); text != "" {
			if ids[text] == nil {
				texts = append(texts, text)
			}
			ids[text] = append(ids[text], level.ID)
		}
	}
	for i, text := range texts {
		if len(ids[text]) < len(student.Levels) {
			texts[i] += ": " + strings.Join(ids[text], ", ")
		}
		texts[i] += "."
	}
	return texts
}

// Dated reports whether the date of a commit affected the student's score.
func (r *Results) Dated(student *Student) bool {
	for i, level := range student.Levels {
		if !r.Levels[i].Due.IsZero() && (level.Hash != "" || student.Later != nil) {
			return true
		}
	}
	return false
}
