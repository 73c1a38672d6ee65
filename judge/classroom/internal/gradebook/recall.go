package gradebook

import "github.com/judge/judge/judge/classroom/internal/roster"

// Recall puts in the book what only the export knows: who is excused, and who has a
// grade there for work that was not found. A grade that the teacher set is not excused.
func (e *Export) Recall(b *Book) {
	targets := e.targets(b.Columns)
	for i, link := range e.links(b) {
		for c, t := range targets {
			if link.To < 0 || t.item == nil || t.clashes() {
				continue
			}
			grade, cell := &b.Students[i].Grades[c], e.Entries[link.To].Row.At(t.place)
			grade.Excused = grade.Excused || isExcused(cell) && !grade.Set
			grade.There = ""
			if points, _ := parseNumber(cell); grade.NoWork && (points != 0 || isUnassigned(cell)) {
				grade.There = cell
			}
		}
	}
}

// IsWorksheet reports whether the export is for one assignment, which it does not name.
func (e *Export) IsWorksheet() bool { return e.kind == worksheet }

// links finds the entry of each of the book's students.
func (e *Export) links(b *Book) []roster.Link {
	students := make([]roster.Person, len(b.Students))
	for i, s := range b.Students {
		students[i] = s.Person
	}
	return roster.Links(students, e.People())
}
