package classroom

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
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
func (d destination) imports(book *gradebook.Book, out string) (imports Imports) {
	// Where only folders' names are known, there is no point in listing whom a platform would not know.
	identified := slices.ContainsFunc(book.Students, func(s gradebook.Student) bool {
		return s.Login != s.ID || s.Name+s.Email+s.IDNumber+s.CanvasID+s.SISUserID+s.SISLoginID != ""
	})
	file := func(platform string, made gradebook.Import) Import {
		name := platform + ".csv"
		for d.isInput(filepath.Join(out, name)) {
			name = strings.TrimSuffix(name, ".csv") + "-new.csv"
		}
		said := notes(name+": ", made.Notes)
		switch {
		case !identified && d.export == nil || made.Omitted == nil:
		case len(made.Omitted) == len(book.Students) && d.export == nil:
			said = append(said, Note{Text: name + " has no rows: it needs a --roster that says who the students are there."})
		default:
			said = append(said, Note{"Left out of " + name, made.Omitted})
		}
		if !made.Unused {
			imports.Notes = append(imports.Notes, said...)
		}
		return Import{name, made.Data, made.Omitted}
	}
	for _, column := range book.Columns {
		if column.Skip != "" {
			imports.Notes = append(imports.Notes, Note{Text: fmt.Sprintf("%s is left out of the imports, since %s.", column.Name, column.Skip)})
		}
	}
	d.choose(book)
	canvas, moodle := book.Imports(d.export)
	imports.Canvas = file("canvas", canvas)
	imports.Moodle = file("moodle", moodle)
	return imports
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
