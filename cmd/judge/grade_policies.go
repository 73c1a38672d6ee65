package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/classroom"
)

// listPolicies lists the students whose grades a late policy or the teacher affected.
func (a *app) listPolicies(class *classroom.Class) {
	var late, excused, adjusted []string
	for _, s := range class.Students {
		if lateness := lateness(s); lateness != "" {
			late = append(late, fmt.Sprintf("%s: %s; %s", s.ID, shown(s.Total), lateness))
		}
		if names := namesWhere(class, s, func(t classroom.Total) bool { return t.Excuse != "" }); names != "" {
			excused = append(excused, s.ID+": "+names)
		}
		if names := namesWhere(class, s, classroom.Total.Adjusted); names != "" {
			adjusted = append(adjusted, fmt.Sprintf("%s: %s; %s", s.ID, shown(s.Total), names))
		}
	}
	a.section("Late", late)
	a.section("Excused", excused)
	a.section("Adjusted", adjusted)
}

// lateness says how late the latest work that counts is, and what all of it cost.
func lateness(s classroom.Student) string {
	days, cost := s.Lateness()
	if days == 0 {
		return ""
	}
	return fmt.Sprintf("%s late, %s off", english.Count(days, "day"), cost)
}

// namesWhere lists the student's levels and assignments, and "everything" for the total, that match.
func namesWhere(class *classroom.Class, s classroom.Student, match func(classroom.Total) bool) string {
	var names []string
	for _, level := range s.Levels {
		if match(level.Total()) {
			names = append(names, level.ID)
		}
	}
	for i, total := range s.Assignments {
		if match(total) {
			names = append(names, class.Assignments[i].Name)
		}
	}
	if match(s.Total) {
		names = append(names, "everything")
	}
	return strings.Join(slices.Compact(names), ", ")
}

func (a *app) showSum(steps []string) {
	if steps != nil {
		fmt.Fprintf(a.stdout, "\n%s\n", a.stdout.Look().Strong("How the grade adds up:"))
	}
	for _, step := range steps {
		fmt.Fprintf(a.stdout, "  - %s\n", inertLine(step))
	}
}
