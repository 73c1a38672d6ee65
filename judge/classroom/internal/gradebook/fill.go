package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

const (
	excusedInMoodle  = "excused, which Moodle cannot import; exclude the grade there"
	loweredForMoodle = "Lowered to the maximum, above which Moodle takes no grade"
	aboveForMoodle   = "Above the maximum, at which Moodle stops the whole import"
	leftAlone        = "Left alone"
)

// A filling is an export that is being filled in.
type filling struct {
	Import
	export  *Export
	edits   []sheet.Edit
	several bool // the book has more than the one assignment that the teacher asked for
}

// fill returns the export with the book's grades. If it has a column for none
// of them, fill returns fresh, which makes the platform offer new ones.
func (e *Export) fill(b *Book, fresh Import) Import {
	f := &filling{export: e, several: len(b.Columns) > 1}
	targets := e.targets(b.Columns)
	for i, t := range targets {
		switch {
		case t.err == nil && t.item != nil:
			f.describe(b.Columns[i], t.item)
		case t.err != nil && slices.Index(targets, t) == i: // those that want one column share an error
			f.say("%s not filled in, since in %s %v.", subject(b.Columns, targets, t), e.name, t.err)
		}
	}
	if slices.ContainsFunc(targets, target.missing) && !slices.ContainsFunc(targets, func(t target) bool { return t.item != nil || t.err != nil && !t.missing() }) {
		f.say("This is a new file, which knows nothing of the excuses and grades in %s.", e.name)
		fresh.Notes = append(f.Notes, fresh.Notes...)
		return fresh
	}
	if slices.ContainsFunc(targets, func(t target) bool { return t.item != nil && t.err == nil }) {
		f.students(b, targets)
	}
	sorting.Sort(f.edits, func(a, b sheet.Edit) int { return cmp.Or(a.Row.Line-b.Row.Line, a.Place-b.Place) })
	f.Data = e.Table.Apply(e.data, f.edits)
	return f.Import
}

// subject names the columns that have a target, as in "hw1 and hw2 were".
func subject(columns []Column, targets []target, t target) string {
	var names []string
	for i, column := range columns {
		if targets[i] == t {
			names = append(names, column.Name)
		}
	}
	if len(names) == 1 {
		return names[0] + " was"
	}
	return english.List(names) + " were"
}

func (f *filling) describe(column Column, it *item) {
	where := fmt.Sprintf("%s is in the column %q of a copy of %s", column.Name, it.heading, f.export.name)
	switch most := cmp.Or(it.max, column.OutOf); {
	case most == column.Max:
		f.say("%s, out of %s.", where, format(most))
	case most != 0:
		f.say("%s, scaled from %s points to %s.", where, format(column.Max), format(most))
	case f.export.kind == canvasExport:
		f.say("%s, out of %s. The export gives no maximum; to scale to one, give --out-of.", where, format(column.Max))
	default:
		f.say("%s, out of %s. The export does not give the item's maximum, and Moodle stops the whole import at a grade above it; to scale to it, give --out-of.",
			where, format(column.Max))
	}
}

// students fills in the row of each student who has exactly one.
func (f *filling) students(b *Book, targets []target) {
	entries := f.export.Entries
	used := make([]bool, len(entries))
	for i, link := range f.export.links(b) {
		s := b.Students[i]
		switch {
		case len(link.Alike) > 1:
			f.list(leftAlone, "%s: lines %d and %d could both be theirs", s.ID, entries[link.Alike[0]].Row.Line, entries[link.Alike[1]].Row.Line)
			continue
		case link.Alike != nil:
			f.list(leftAlone, "%s: line %d could be theirs or another student's", s.ID, entries[link.Alike[0]].Row.Line)
			continue
		case link.To < 0:
			f.Omitted = append(f.Omitted, s.ID)
			continue
		}
		used[link.To] = true
		entry := entries[link.To]
		if link.Doubt != "" {
			f.list("Check that these are the same students", "%s is taken for %s on line %d, %s", s.ID, cmp.Or(entry.Name, entry.Label), entry.Row.Line, link.Doubt)
		}
		for c, t := range targets {
			if t.item != nil && t.err == nil {
				f.cell(s.ID+", "+b.Columns[c].Name, s.Grades[c], b.Columns[c], entry.Row, t.item)
			}
		}
	}
	for i, entry := range entries {
		if !used[i] {
			f.list("Left alone, as rows of no student who was graded", "line %d: %s", entry.Row.Line, cmp.Or(entry.Name, entry.Label))
		}
	}
	if f.export.kind == worksheet && slices.Contains(used, false) && len(b.count(func(s Student) string { return s.Identifier })) == 0 && f.Omitted != nil {
		f.say("To find the students by Moodle's numbers, grade with the worksheet as the --roster.")
	}
}

// cell puts a grade in its cell, unless there is a reason to leave that alone.
func (f *filling) cell(who string, grade Grade, column Column, row sheet.Row, it *item) {
	old, canvas := row.At(it.place), f.export.kind == canvasExport
	most := cmp.Or(it.max, column.OutOf)
	points := column.scale(grade.Points, most)
	was, graded := parseNumber(old)
	var reason string
	switch {
	case isExcused(old) && grade.Excused:
		return
	case isExcused(old):
		reason = "excused there, though you set a score; to import it, remove the excuse there and export again"
	case isUnassigned(old):
		reason = "N/A there, so not assigned to them or marked anonymously"
	case f.export.locked(row, it):
		reason = "the grade is locked there"
	case grade.Held != "":
		reason = grade.Held
	case grade.Excused && !canvas:
		reason = excusedInMoodle
	case grade.NoWork && graded && was != 0:
		reason = fmt.Sprintf("no work was found, but the grade there is %s", old)
	case grade.Early && f.several:
		reason = "no work yet, and it is not due"
	}
	if reason != "" {
		f.list(leftAlone, "%s: %s", who, reason)
		return
	}
	if !canvas && most > 0 && points > most {
		f.list(loweredForMoodle, "%s: %s -> %s", who, format(points), format(most))
		points = most
	} else if !canvas && most == 0 && points > column.Max {
		f.list(aboveForMoodle, "%s: %s of %s", who, format(points), format(column.Max))
	}
	if grade.Early {
		f.list(ZeroBeforeDue, "%s", who)
	}
	text := format(points)
	switch {
	case grade.Excused:
		text = "EX"
	case graded && Round(was) == Round(points):
		return
	case f.export.comma:
		text = strings.Replace(text, ".", ",", 1)
	}
	if graded {
		f.list("Grades that the import replaces", "%s: %s -> %s", who, old, text)
	}
	f.edits = append(f.edits, sheet.Edit{Row: row, Place: it.place, Text: text})
}
