// Package class writes the outputs of a graded class: the
// gradebook files, a feedback file for each student, and one page on it all.
//
// Names, code and output come from students. Whatever they hold, they stay text:
// never a formula in a spreadsheet, nor markup in a page.
package class

import (
	"io"
	"os"
	"path/filepath"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
)

// Omitted lists the students that each import leaves out, because nothing says
// who they are in that system.
type Omitted struct{ Canvas, Moodle []string }

// Write puts grades.csv, the class's imports, report.html and feedback/ in
// dir. Each file is replaced whole or not at all.
func Write(dir string, class *classroom.Class) (Omitted, error) {
	results, imports := &class.Results, class.Imports()
	omitted := Omitted{imports.Canvas.Omitted, imports.Moodle.Omitted}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return omitted, err
	}
	for _, file := range []classroom.Import{{Name: "grades.csv", Data: safetext.CSV(grades(results))}, imports.Canvas, imports.Moodle} {
		if err := atomicfile.Write(filepath.Join(dir, file.Name), file.Data, 0o666); err != nil {
			return omitted, err
		}
	}
	if err := atomicfile.Stream(filepath.Join(dir, "report.html"), 0o666, func(w io.Writer) error { return writePage(w, class) }); err != nil {
		return omitted, err
	}
	return omitted, writeFeedback(filepath.Join(dir, "feedback"), results)
}
