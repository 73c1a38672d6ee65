// Package gradebook makes the files that Canvas and Moodle import, so that an
// import changes only what was graded.
//
// On both platforms a blank cell erases a grade, and a row or a column that is
// absent changes nothing. So a cell is left alone by keeping what the teacher's
// own export has in it, or, with no export, by leaving out its row.
//
// The rules are those of lib/gradebook_importer.rb and lib/gradebook_exporter.rb
// in Canvas, and of grade/import/csv/classes/load_data.php, grade/export/lib.php,
// mod/assign/gradingtable.php and mod/assign/feedback/offline in Moodle.
package gradebook

import (
	"fmt"
	"slices"

	"github.com/judge/judge/judge/classroom/internal/roster"
)

// A Book is the grades to import.
type Book struct {
	Columns  []Column
	Students []Student
}

// A Column is an assignment, or a total.
type Column struct {
	Name    string
	Aliases []string // other titles that it may have on the platform
	Max     float64

	Heading string  // its heading on the platform, if the teacher gave it
	OutOf   float64 // its maximum there, if the teacher gave it

	// Skip says why it is not imported, if it is not.
	Skip string
}

// A Student is a row of a Book.
type Student struct {
	roster.Person
	ID          string
	NotOnRoster bool
	Grades      []Grade // one for each column
}

// A Grade is a cell of a Book.
type Grade struct {
	Points  float64
	Excused bool
	// Set says that the teacher gave the score.
	Set bool
	// NoWork marks the 0 of a student who handed in nothing.
	NoWork bool
	// Early marks such a 0 before the due date.
	Early bool
	// There is what the platform has in place of such a 0, if that is another grade or N/A.
	There string
	// Held says why the platform's cell must be left alone, if it must.
	Held string
}

// ZeroBeforeDue heads a list of the grades that are Early.
const ZeroBeforeDue = "0 for no work, although it is not yet due"

// An Import is a file for a platform, and what the teacher should know before importing it.
type Import struct {
	Data []byte
	// Omitted are the students whom the platform could not identify.
	Omitted []string
	Notes   []Note
	// Unused says that the class is known to be on the other platform.
	Unused bool
}

// A Note is a sentence, or the heading of a list.
type Note struct {
	Text  string
	Items []string
}

// Imports returns the files for Canvas and for Moodle. If export is not nil,
// the one for its platform is that export, filled in.
func (b *Book) Imports(export *Export) (canvas, moodle Import) {
	canvas, moodle = b.forCanvas(), b.forMoodle()
	switch {
	case export == nil:
		moodle.Unused = len(b.count(func(s Student) string { return s.CanvasID })) > 0
	case export.kind == canvasExport:
		canvas, moodle.Unused = export.fill(b, canvas), true
	default:
		moodle, canvas.Unused = export.fill(b, moodle), true
	}
	return canvas, moodle
}

// TakeShared removes the notes that two imports have in common, and returns them.
func TakeShared(a, b *Import) (shared []Note) {
	var own []Note
	for _, note := range a.Notes {
		if i := slices.IndexFunc(b.Notes, func(other Note) bool { return other.Text == note.Text && slices.Equal(other.Items, note.Items) }); i >= 0 {
			shared, b.Notes = append(shared, note), append(b.Notes[:i], b.Notes[i+1:]...)
		} else {
			own = append(own, note)
		}
	}
	a.Notes = own
	return shared
}

//go:noinline // for size
func (i *Import) say(format string, args ...any) {
	i.Notes = append(i.Notes, Note{Text: fmt.Sprintf(format, args...)})
}

// list adds an item under a heading.
func (i *Import) list(heading, format string, args ...any) {
	item := fmt.Sprintf(format, args...)
	for n, note := range i.Notes {
		if note.Text == heading {
			i.Notes[n].Items = append(i.Notes[n].Items, item)
			return
		}
	}
	i.Notes = append(i.Notes, Note{heading, []string{item}})
}
