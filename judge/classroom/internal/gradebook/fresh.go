package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// newMoodleItem is the maximum of a grade item that an import into Moodle creates.
const newMoodleItem = 100

// A draft is an import that is made without an export.
type draft struct {
	Import
	book     *Book
	columns  []int // those of the book that are imported
	headings []string
	rows     [][]string
	zeros    []int // by column of the book: the rows with no work
}

func (b *Book) draft() *draft {
	d := &draft{book: b, zeros: make([]int, len(b.Columns))}
	for i, column := range b.Columns {
		if column.Skip == "" {
			d.columns, d.headings = append(d.columns, i), append(d.headings, cmp.Or(column.Heading, column.Name))
		}
	}
	return d
}

// add gives a student a row that begins with who, unless one of their cells would be
// blank. excused is the platform's cell for excused work, if it has one.
func (d *draft) add(s Student, excused string, who ...string) bool {
	for _, i := range d.columns {
		column, grade := d.book.Columns[i], s.Grades[i]
		switch {
		case grade.Excused && excused == "":
			grade.Held = excusedInMoodle
			fallthrough
		case grade.Held != "":
			heading := "Left out, since a blank would erase a grade"
			if len(d.columns) > 1 {
				heading = "Left out with all their grades, since a blank would erase one"
			}
			d.list(heading, "%s, %s: %s", s.ID, column.Name, grade.Held)
			return false
		case grade.Excused:
			who = append(who, excused)
		default:
			who = append(who, format(column.scale(grade.Points, column.OutOf)))
		}
	}
	if d.columns == nil {
		return false
	}
	d.rows = append(d.rows, who)
	for _, i := range d.columns {
		if s.Grades[i].NoWork {
			d.zeros[i]++
		}
		if s.Grades[i].Early {
			d.list(ZeroBeforeDue, "%s, %s", s.ID, d.book.Columns[i].Name)
		}
	}
	return true
}

// finish writes the rows below head. If the teacher has not given every maximum, it tells them of the risk.
func (d *draft) finish(risk string, head ...[]string) Import {
	var unscaled []string
	for _, i := range d.columns {
		if column := d.book.Columns[i]; column.OutOf == 0 {
			unscaled = append(unscaled, fmt.Sprintf("%s is out of %s", column.Name, format(column.Max)))
		}
	}
	if len(d.rows) > 0 && unscaled != nil {
		d.Notes = append([]Note{{Text: english.List(unscaled) + ". " + risk}}, d.Notes...)
	}
	for _, i := range d.columns {
		if d.zeros[i]*2 > len(d.rows) && len(d.columns) > 1 {
			d.say("%d of the %d students have no work for %s, and their 0 would replace any grade. To import another assignment alone, give --assignment.",
				d.zeros[i], len(d.rows), d.book.Columns[i].Name)
		}
	}
	d.Data = safetext.CSV(append(head, d.rows...))
	return d.Import
}

// forCanvas has the first five columns in the one order that Canvas accepts.
func (b *Book) forCanvas() Import {
	d := b.draft()
	maximums := []string{"Points Possible", "", "", "", ""}
	for _, i := range d.columns {
		maximums = append(maximums, format(cmp.Or(b.Columns[i].OutOf, b.Columns[i].Max)))
	}
	namesakes := b.count(func(s Student) string { return s.Name })
	for _, s := range b.Students {
		name, login := cmp.Or(s.Name, s.ID), cmp.Or(s.SISLoginID, s.Email)
		// Canvas gives a row with only a name to the first student who has it.
		unsure := s.CanvasID+s.SISUserID+login == "" && namesakes[roster.Fold(s.Name)] > 1
		// It takes any row with these words for the maximums.
		if s.NotOnRoster && s.CanvasID == "" || unsure || strings.Contains(name, maximums[0]) {
			d.Omitted = append(d.Omitted, s.ID)
		} else {
			d.add(s, "EX", name, s.CanvasID, s.SISUserID, login, s.Section)
		}
	}
	return d.finish("Canvas keeps the maximum of an assignment that exists; to scale to it, give --gradebook or --out-of.",
		append([]string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, d.headings...), maximums)
}

// forMoodle leaves out a student without the key, or with another's, since
// Moodle then stops the import or gives the grade to the student above.
func (b *Book) forMoodle() Import {
	d := b.draft()
	heading, key := b.moodleKey()
	holders := b.count(key)
	for _, s := range b.Students {
		if name := key(s); holders[roster.Fold(name)] != 1 || safetext.Cell(name) != name {
			d.Omitted = append(d.Omitted, s.ID)
		} else if d.add(b.capped(s, &d.Import), "", name) {
			d.warnOfBonus(s)
		}
	}
	risk := "Moodle stops the whole import at a grade above its item's maximum"
	if slices.ContainsFunc(d.columns, func(i int) bool { return b.Columns[i].OutOf == 0 && b.Columns[i].Max > newMoodleItem }) {
		risk += fmt.Sprintf(", which for a new item is %d", newMoodleItem)
	}
	return d.finish(risk+"; to scale to it, give --out-of.", append([]string{heading}, d.headings...))
}

// capped lowers a student's grades to the maximums that the teacher gave.
func (b *Book) capped(s Student, notes *Import) Student {
	s.Grades = slices.Clone(s.Grades)
	for i, column := range b.Columns {
		if grade := &s.Grades[i]; column.OutOf > 0 && grade.Points > column.Max {
			notes.list(loweredForMoodle, "%s, %s: %s -> %s", s.ID, column.Name, format(column.scale(grade.Points, column.OutOf)), format(column.OutOf))
			grade.Points = column.Max
		}
	}
	return s
}

func (d *draft) warnOfBonus(s Student) {
	for _, i := range d.columns {
		if column := d.book.Columns[i]; column.OutOf == 0 && s.Grades[i].Points > column.Max {
			d.list(aboveForMoodle, "%s, %s: %s of %s", s.ID, column.Name, format(s.Grades[i].Points), format(column.Max))
		}
	}
}

// moodleKey names students by whatever the most of them have.
func (b *Book) moodleKey() (heading string, of func(Student) string) {
	email, number := func(s Student) string { return s.Email }, func(s Student) string { return s.IDNumber }
	switch emails, numbers := len(b.count(email)), len(b.count(number)); {
	case numbers > emails:
		return "idnumber", number
	case emails > 0:
		return "email", email
	}
	return "username", func(s Student) string { return s.Login } // a last resort, since it is often GitHub's and not Moodle's
}

// count returns the number of students who have each value of a key, in any letter case.
func (b *Book) count(key func(Student) string) map[string]int {
	counts := map[string]int{}
	for _, s := range b.Students {
		if value := key(s); value != "" {
			counts[roster.Fold(value)]++
		}
	}
	return counts
}
