package classroom

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/judge/judge/judge/classroom/internal/gradebook"
)

// Imports are the files that take grades into Canvas and Moodle.
type Imports struct {
	Canvas, Moodle Import
	Notes          []Note // what to know before importing them
}

// An Import is a file for one platform.
type Import struct {
	Name    string
	Data    []byte
	Omitted []string // the students whom the platform could not identify
}

// A Note is for the teacher: a sentence, or a list under a heading. It may hold students' text.
type Note struct {
	Text  string
	Items []string
}

// imports makes the files for the folder out.
func (d destination) imports(book *gradebook.Book, out string) Imports {
	d.choose(book)
	canvas, moodle := book.Imports(d.export)
	imports := Imports{
		Canvas: Import{d.freeName(out, "canvas"), canvas.Data, canvas.Omitted},
		Moodle: Import{d.freeName(out, "moodle"), moodle.Data, moodle.Omitted},
	}
	for _, column := range book.Columns {
		if column.Skip != "" {
			imports.Notes = append(imports.Notes, Note{Text: fmt.Sprintf("%s is left out of the imports, since %s.", column.Name, column.Skip)})
		}
	}
	if !canvas.Unused && !moodle.Unused {
		imports.Notes = append(imports.Notes, notes("Both imports: ", gradebook.TakeShared(&canvas, &moodle))...)
	}
	imports.Notes = slices.Concat(imports.Notes, d.notesOn(imports.Canvas.Name, canvas, book), d.notesOn(imports.Moodle.Name, moodle, book))
	return imports
}

// freeName names a platform's import so that it replaces none of the teacher's files.
func (d destination) freeName(out, stem string) string {
	for d.isInput(filepath.Join(out, stem+".csv")) {
		stem += "-new"
	}
	return stem + ".csv"
}

// notesOn says what is in one import, and who is not.
func (d destination) notesOn(name string, made gradebook.Import, book *gradebook.Book) []Note {
	// Where only folders' names are known, there is no point in listing whom a platform would not know.
	identified := slices.ContainsFunc(book.Students, func(s gradebook.Student) bool {
		return s.Login != s.ID || s.Name+s.Email+s.IDNumber+s.CanvasID+s.SISUserID+s.SISLoginID != ""
	})
	said := notes(name+": ", made.Notes)
	switch {
	case made.Unused:
		return nil
	case made.Omitted == nil || !identified && d.export == nil:
		return said
	case len(made.Omitted) == len(book.Students) && d.export == nil:
		return append(said, Note{Text: name + " has no rows: it needs a --roster that says who the students are there."})
	}
	return append(said, Note{"Left out of " + name, made.Omitted})
}

func notes(prefix string, made []gradebook.Note) (all []Note) {
	for _, note := range made {
		all = append(all, Note{prefix + note.Text, note.Items})
	}
	return all
}

// Imports returns the class's grades as files that change only what was graded.
func (c *Class) Imports() Imports {
	imports := c.destination.imports(c.book(time.Now()), c.out)
	if items := c.outsideParts(); items != nil {
		imports.Notes = append(imports.Notes, Note{"In no assignment, so not in the imports", items})
	}
	return imports
}
