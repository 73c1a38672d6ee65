package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/classroom"
)

// grades returns the rows of grades.csv, the header first.
func grades(r *classroom.Results) [][]string {
	header := []string{"student", "name", "email", "score", "max_score"}
	for _, assignment := range r.Assignments {
		header = append(header, assignment.Name)
	}
	for _, level := range r.Levels {
		header = append(header, level.ID)
	}
	rows := [][]string{append(header, "later_score", "notes")}
	for i, s := range r.Students {
		row := []string{s.ID, s.Name, s.Email, s.Cell(), strconv.Itoa(s.MaxScore)}
		for _, total := range s.Assignments {
			row = append(row, total.Cell())
		}
		for _, level := range s.Levels {
			row = append(row, level.Total().Cell())
		}
		later := ""
		if s.Later != nil {
			later = s.Later.Cell()
		}
		rows = append(rows, append(row, later, strings.Join(r.Remarks(&r.Students[i]), " ")))
	}
	for _, extra := range extraColumns(r) {
		cells := make([]string, len(r.Students))
		for i := range r.Students {
			cells[i] = extra.cell(&r.Students[i])
		}
		if cmp.Or(cells...) == "" {
			continue
		}
		for i, cell := range slices.Insert(cells, 0, extra.heading) {
			rows[i] = append(rows[i], cell)
		}
	}
	return rows
}

type extraColumn struct {
	heading string
	cell    func(*classroom.Student) string
}

// extraColumns follow the others where any student has a value, so that no
// column moves, and no grade is anything but a number, a blank or EX.
func extraColumns(r *classroom.Results) []extraColumn {
	return []extraColumn{
		{"team", func(s *classroom.Student) string { return s.Team }},
		{"late_days", func(s *classroom.Student) string {
			if days, _ := s.Lateness(); days > 0 {
				return strconv.Itoa(days)
			}
			return ""
		}},
		{"late_penalty", func(s *classroom.Student) string {
			if days, penalty := s.Lateness(); days > 0 {
				return penalty.String()
			}
			return ""
		}},
		{"adjusted", func(s *classroom.Student) string { return marks(r, s) }},
		{"comments", func(s *classroom.Student) string {
			var reasons []string
			for _, comment := range s.Comments {
				reasons = append(reasons, comment.Reason)
			}
			return strings.Join(reasons, " | ")
		}},
	}
}

// marks names, each with a *, the columns whose grades the teacher set or changed.
func marks(r *classroom.Results, s *classroom.Student) string {
	var marked []string
	mark := func(heading string, total classroom.Total) {
		if total.Adjusted() {
			marked = append(marked, heading+"*")
		}
	}
	mark("score", s.Total)
	for i, total := range s.Assignments {
		mark(r.Assignments[i].Name, total)
	}
	for _, level := range s.Levels {
		mark(level.ID, level.Total())
	}
	return strings.Join(marked, " ")
}

func maxScore(r *classroom.Results) (sum int) {
	for _, level := range r.Levels {
		sum += level.MaxScore
	}
	return sum
}
