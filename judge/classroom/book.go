package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// parts returns the assignments, or one for everything where there are none.
//
//go:noinline // for size
func (r *Results) parts() []Assignment {
	if len(r.Assignments) > 0 {
		return r.Assignments
	}
	all := Assignment{Name: cmp.Or(r.Title, "Total")}
	for _, level := range r.Levels {
		all.Levels, all.MaxScore = append(all.Levels, level.ID), all.MaxScore+level.MaxScore
	}
	return []Assignment{all}
}

// columns has a gradebook's column for each part.
func (r *Results) columns() (columns []gradebook.Column) {
	for _, part := range r.parts() {
		column := gradebook.Column{Name: part.Name, Max: float64(part.MaxScore)}
		if len(r.Assignments) == 0 && len(r.Levels) == 1 {
			column.Aliases = []string{r.Levels[0].ID, r.Levels[0].Title}
		}
		columns = append(columns, column)
	}
	return columns
}

// book returns the grades as a gradebook should have them at the time now,
// which tells the grades that belong there from the zeros that do not.
func (r *Results) book(now time.Time) *gradebook.Book {
	book := &gradebook.Book{Columns: r.columns()}
	anonymous, active := slices.ContainsFunc(r.Students, isAnonymous), 0
	for _, s := range r.Students {
		book.Students = append(book.Students, gradebook.Student{Person: s.person(), ID: s.ID, NotOnRoster: s.NotOnRoster || isAnonymous(s)})
		if slices.ContainsFunc(s.Levels, LevelResult.isWork) {
			active++
		}
	}
	for i, part := range r.parts() {
		outside := func(id string) bool { return !slices.Contains(part.Levels, id) }
		open := slices.ContainsFunc(r.Levels, func(l Level) bool { return !outside(l.ID) && l.Due.After(now) })
		worked, zeros := 0, 0
		for n, s := range r.Students {
			levels := slices.DeleteFunc(slices.Clone(s.Levels), func(l LevelResult) bool { return outside(l.ID) })
			grade := s.entry(i, levels)
			grade.Early = grade.NoWork && open
			switch {
			case grade.Excused || grade.Held != "":
			case anonymous && s.NothingHandedIn && s.part(i).Override == nil:
				grade.Held = "one of the anonymous uploads may be theirs"
			case grade.NoWork && !open && slices.ContainsFunc(levels, func(l LevelResult) bool { return l.Extension != nil && l.Extension.Due.After(now) }):
				grade.Held = "no work yet, and their extension has not ended"
			}
			book.Students[n].Grades = append(book.Students[n].Grades, grade)
			if slices.ContainsFunc(levels, LevelResult.isWork) {
				worked++
			} else if grade.NoWork {
				zeros++
			}
		}
		switch several := len(book.Columns) > 1; {
		case worked == 0 && (several && zeros > 0 || zeros == len(r.Students)):
			book.Columns[i].Skip = "no work on it was found"
		case several && open && 2*worked < active:
			book.Columns[i].Skip = fmt.Sprintf("it is not yet due, and has work from only %s; to count it, grade it alone, with --assignment", english.Count(worked, "student"))
		}
	}
	return book
}

// recall takes from the teacher's export who is excused, and who has a grade there but no work here.
// It is for a whole class, since in a part of one a student may be taken for a namesake.
func (c *Class) recall() {
	if c.destination.export == nil {
		return
	}
	book := c.book(time.Now())
	c.destination.choose(book)
	c.destination.export.Recall(book)
	for n, row := range book.Students {
		s := &c.Students[n]
		for i, grade := range row.Grades {
			if s.part(i).InGradebook = grade.There; grade.Excused && !s.part(i).Excused {
				c.excuse(s, i)
			}
		}
	}
}

// excuse excuses a student from one of the parts, and from the levels that no other needs.
func (r *Results) excuse(s *Student, part int) {
	s.part(part).Excused, s.part(part).Excuse = true, "as in the gradebook"
	for l, level := range r.Levels {
		needed := slices.ContainsFunc(r.assignmentsOf(level.ID), func(i int) bool { return !s.Assignments[i].Excused })
		if !needed && slices.Contains(r.parts()[part].Levels, level.ID) {
			s.Levels[l].Excused = true
		}
	}
	r.addUp(s)
}

// isAnonymous recognises an upload whose owner Canvas or Moodle hides, and the roster does not name.
func isAnonymous(s Student) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(s.ID, " ", "_"), "_")
	return s.Name+s.Username+s.CanvasID == "" && (word == "anon" || word == "Participant" && s.NotOnRoster)
}

func (s Student) person() roster.Person {
	return roster.Person{
		Label: s.ID, Login: s.Username, Name: s.Name, Email: s.Email, Section: s.Section, Identifier: s.Identifier,
		IDNumber: s.IDNumber, CanvasID: s.CanvasID, SISUserID: s.SISUserID, SISLoginID: s.SISLoginID,
	}
}

// part returns the student's total for one of Results.parts.
func (s *Student) part(i int) *Total {
	if len(s.Assignments) > 0 {
		return &s.Assignments[i]
	}
	return &s.Total
}

// entry returns the student's grade for a part, on whose levels they have these results.
func (s Student) entry(part int, levels []LevelResult) gradebook.Grade {
	total := s.part(part)
	grade := gradebook.Grade{Points: float64(total.Points()) / float64(Point), Excused: total.Excused, Set: total.Override != nil, There: total.InGradebook}
	grade.NoWork = total.Counts() && !total.Adjusted() && !slices.ContainsFunc(levels, func(l LevelResult) bool { return l.isWork() || l.Total().Adjusted() })
	if total.Ungraded {
		grade.Held = cmp.Or(s.Doubt, "ungraded")
	}
	return grade
}

// isWork reports whether the student has a solution of their own, on time or late.
func (r LevelResult) isWork() bool {
	unread := r.Verdict == judge.JudgeError && r.SourceHash == ""
	return r.Later != nil || r.Late != nil || r.Verdict != judge.Missing && !r.Untouched && !unread
}

// outsideParts lists what the total has, and no assignment.
func (r *Results) outsideParts() (items []string) {
	for _, level := range r.Levels {
		if !slices.ContainsFunc(r.parts(), func(part Assignment) bool { return slices.Contains(part.Levels, level.ID) }) {
			items = append(items, "the level "+level.ID)
		}
	}
	for _, s := range r.Students {
		if len(s.Assignments) > 0 && s.Adjusted() {
			items = append(items, "the adjustment to the total of "+s.ID)
		}
	}
	return items
}
