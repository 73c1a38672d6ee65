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
	"github.com/judge/judge/judge/classroom"
)

// Omitted lists the students that each import leaves out, because nothing says
// who they are in that system.
type Omitted struct{ Canvas, Moodle []string }

// Write puts grades.csv, canvas.csv, moodle.csv, report.html and feedback/ in
// dir. Each file is replaced whole or not at all.
func Write(dir string, class *classroom.Class) (Omitted, error) {
	results := &class.Results
	canvas, notInCanvas := canvasImport(results)
	moodle, notInMoodle := moodleImport(results)
	omitted := Omitted{notInCanvas, notInMoodle}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return omitted, err
	}
	for _, file := range []struct {
		name  string
		write func(io.Writer) error
	}{
		{"grades.csv", grades(results).write},
		{"canvas.csv", canvas.write},
		{"moodle.csv", moodle.write},
		{"report.html", func(w io.Writer) error { return writePage(w, class) }},
	} {
		if err := atomicfile.Stream(filepath.Join(dir, file.name), 0o666, file.write); err != nil {
			return omitted, err
		}
	}
	return omitted, writeFeedback(filepath.Join(dir, "feedback"), results)
}
