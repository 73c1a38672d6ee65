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

// A bookkeeper tells the grades that belong in a gradebook from the zeros that do not.
type bookkeeper struct {
	*Class
	now       time.Time
	anonymous bool            // some uploads have no owner
	starters  [][]string      // by level
	own       map[string]bool // by hash: a solution is more than the starter
}

// book returns the class's grades as a gradebook should have them at the time now.
func (c *Class) book(now time.Time) *gradebook.Book {
	k := bookkeeper{Class: c, now: now, anonymous: slices.ContainsFunc(c.Students, isAnonymous), own: map[string]bool{}}
	for _, level := range c.Levels {
		var code given
		if c.saved != nil {
			c.saved.Get(givenKey(level, c.JudgeVersion), &code)
		}
		k.starters = append(k.starters, code.Starter)
	}
	book := &gradebook.Book{Columns: c.columns()}
	active := 0
	for _, s := range c.Students {
		book.Students = append(book.Students, gradebook.Student{Person: s.person(), ID: s.ID, NotOnRoster: s.NotOnRoster || isAnonymous(s)})
		if k.worked(&s, k.indexes(nil)) {
			active++
		}
	}
	for i, part := range c.parts() {
		levels := k.indexes(part.Levels)
		open := slices.ContainsFunc(levels, func(l int) bool { return c.Levels[l].Due.After(now) })
		worked, zeros := 0, 0
		for n := range c.Students {
			grade := k.grade(&c.Students[n], i, levels)
			grade.Early = grade.NoWork && open
			book.Students[n].Grades = append(book.Students[n].Grades, grade)
			if k.worked(&c.Students[n], levels) {
				worked++
			} else if grade.NoWork {
				zeros++
			}
		}
		switch several := len(book.Columns) > 1; {
		case worked == 0 && (several && zeros > 0 || zeros == len(c.Students)):
			book.Columns[i].Skip = "no work on it was found"
		case several && open && 2*worked < active:
			book.Columns[i].Skip = fmt.Sprintf("it is not yet due, and has work from only %s; to count it, grade it alone, with --assignment", english.Count(worked, "student"))
		}
	}
	return book
}

// indexes returns those of the levels with these ids, or of all for nil.
func (k bookkeeper) indexes(ids []string) (levels []int) {
	for l, level := range k.Levels {
		if ids == nil || slices.Contains(ids, level.ID) {
			levels = append(levels, l)
		}
	}
	return levels
}

// isAnonymous recognises an upload whose owner Canvas or Moodle hides, and the roster does not name.
func isAnonymous(s Student) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(s.ID, " ", "_"), "_")
	return s.Name+s.Username+s.CanvasID == "" && (word == "anon" || word == "Participant" && s.NotOnRoster)
}

func (s Student) person() roster.Person {
	return roster.Person{
		Label: s.ID, Login: s.Username, Name: s.Name, Email: s.Email, Section: s.Section,
		IDNumber: s.IDNumber, CanvasID: s.CanvasID, SISUserID: s.SISUserID, SISLoginID: s.SISLoginID,
	}
}

// grade returns a student's grade for a part, which has the levels with these indexes.
func (k bookkeeper) grade(s *Student, part int, levels []int) gradebook.Grade {
	total := s.Total
	if len(s.Assignments) > 0 {
		total = s.Assignments[part]
	}
	grade := gradebook.Grade{Points: float64(total.Points()) / float64(Point), Excused: total.Excused}
	adjusted := total.Adjusted() || slices.ContainsFunc(levels, func(l int) bool { return s.Levels[l].Total().Adjusted() })
	grade.NoWork = total.Counts() && !adjusted && !k.worked(s, levels)
	extended := func(l int) bool {
		extension := s.Levels[l].Extension
		return extension != nil && extension.Due.After(k.now) && !k.Levels[l].Due.After(k.now)
	}
	switch {
	case total.Excused:
	case total.Ungraded:
		grade.Held = cmp.Or(s.Doubt, "ungraded")
	case k.anonymous && s.NothingHandedIn && total.Override == nil:
		grade.Held = "one of the anonymous uploads may be theirs"
	case grade.NoWork && slices.ContainsFunc(levels, extended):
		grade.Held = "no work yet, and their extension has not ended"
	}
	return grade
}

// worked reports whether the student has a solution of their own, on time or late, to one of the levels.
func (k bookkeeper) worked(s *Student, levels []int) bool {
	return slices.ContainsFunc(levels, func(l int) bool {
		return s.Levels[l].Later != nil || s.Levels[l].Late != nil || k.isOwn(l, s.Levels[l])
	})
}

func (k bookkeeper) isOwn(level int, result LevelResult) bool {
	switch {
	case result.Verdict == judge.Missing || result.Verdict == judge.JudgeError && result.SourceHash == "":
		return false
	case result.Verdict == judge.Passed || k.starters[level] == nil:
		return true
	}
	own, known := k.own[result.SourceHash]
	if !known {
		files := k.Source(result.SourceHash)
		own = files == nil || slices.ContainsFunc(files, func(file judge.File) bool { return !slices.Contains(k.starters[level], file.Text) })
		k.own[result.SourceHash] = own
	}
	return own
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
