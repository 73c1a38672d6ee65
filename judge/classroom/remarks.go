package classroom

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/english"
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
	if student.Team != "" {
		remarks = append(remarks, fmt.Sprintf("This is the work of the team %q.", student.Team))
	}
	remarks = append(remarks, student.Notes...)
	remarks = append(remarks, byLevel(student, func(i int, level LevelResult) string { return commitRemark(r.Levels[i], level) })...)
	remarks = append(remarks, byLevel(student, func(i int, level LevelResult) string { return lateRemark(r.Levels[i], level) })...)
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
		switch {
		case !level.Total().Ungraded:
			return overrideRemark(level.Total())
		case level.Doubt != "":
			return "Ungraded because " + level.Doubt
		case level.Late.doubted():
			return "Ungraded because " + level.Late.Doubt
		}
		return "Ungraded because of a judge-error"
	})...)
	return append(remarks, r.adjustmentRemarks(student)...)
}

// adjustmentRemarks are those on what the teacher did, but for the scores and excuses of levels.
func (r *Results) adjustmentRemarks(student *Student) (remarks []string) {
	say := func(remark string, of scope) {
		if remark != "" && of != (scope{}) {
			remark += ": " + of.String()
		}
		if remark != "" {
			remarks = append(remarks, remark+".")
		}
	}
	totals := map[scope]Total{{}: student.Total}
	for _, level := range student.Levels {
		totals[scope{level: level.ID}] = level.Total()
	}
	for i, total := range student.Assignments {
		of := scope{assignment: r.Assignments[i].Name}
		totals[of] = total
		say(overrideRemark(total), of)
	}
	say(overrideRemark(student.Total), scope{})
	for _, change := range student.Changes {
		remark := fmt.Sprintf("Changed by %s by the teacher (%s)", change.Change, change.Reason)
		if !totals[change.scope()].Counts() {
			remark = fmt.Sprintf("The teacher's change of %s (%s) has no grade to apply to", change.Change, change.Reason)
		}
		say(remark, change.scope())
	}
	for _, comment := range student.Comments {
		on := ""
		if comment.scope() != (scope{}) {
			on = ", on " + comment.scope().String()
		}
		if remark := fmt.Sprintf("From the teacher%s: %s", on, comment.Reason); strings.TrimRight(remark, ".!?") == remark {
			remarks = append(remarks, remark+".")
		} else {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

func lateRemark(level Level, result LevelResult) string {
	late := result.Late
	if late == nil || late.Doubt != "" || result.Excused {
		return ""
	}
	when := fmt.Sprintf("%s, %s late", formatTime(late.HandedIn), english.Count(late.Days, "day"))
	switch {
	case !late.Counts:
		return fmt.Sprintf("The work of %s, is worth no more than the work on time", when)
	case level.Late != nil && late.Days > level.Late.Days:
		return fmt.Sprintf("Handed in at %s, which is past the last late day", when)
	}
	return "Handed in at " + when
}

// LateRules says, for a student with late work, when it was due and what the late policy is.
func (r *Results) LateRules(student *Student) (rules []string) {
	for i, result := range student.Levels {
		if level := r.Levels[i]; level.Late != nil && (result.Late != nil || result.Later != nil) {
			rule := fmt.Sprintf("The due date is %s. %s", formatTime(result.due(level)), level.Late.Explain())
			if !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

// due returns the student's own due date for the level.
func (r LevelResult) due(level Level) time.Time {
	if r.Extension != nil {
		return r.Extension.Due
	}
	return level.Due
}

func commitRemark(level Level, result LevelResult) string {
	due := result.due(level)
	switch {
	case result.Hash == "":
		return ""
	case due.IsZero() || result.Late.counts():
		return fmt.Sprintf("Graded commit %s", result.Commit)
	}
	return fmt.Sprintf("Graded commit %s, the last one by %s", result.Commit, formatTime(level.deadline(due, 0)))
}

// overrideRemark tells of the score or the excuse that the teacher gave.
func overrideRemark(total Total) string {
	switch {
	case total.Excuse != "":
		return fmt.Sprintf("Excused (%s)", total.Excuse)
	case total.Override == nil || total.Excused:
		return ""
	}
	return fmt.Sprintf("Score set to %s by the teacher, in place of %d (%s)", whole(total.Score)+total.Override.Fraction, total.Override.Judged, total.Override.Reason)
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
