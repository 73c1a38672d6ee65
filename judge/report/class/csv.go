package class

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
)

// A table is the rows of a CSV file, the header first.
type table [][]string

func (t table) write(w io.Writer) error {
	for _, row := range t {
		for i, cell := range row {
			row[i] = defuse(cell)
		}
	}
	return csv.NewWriter(w).WriteAll(t)
}

// defuse puts an apostrophe before what a spreadsheet would run as a formula,
// also after a semicolon, where one with other regional settings begins a cell.
func defuse(cell string) string {
	parts := strings.Split(safetext.Line(cell), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func grades(r *classroom.Results) table {
	header := []string{"student", "name", "email", "score", "max_score"}
	for _, assignment := range r.Assignments {
		header = append(header, assignment.Name)
	}
	for _, level := range r.Levels {
		header = append(header, level.ID)
	}
	rows := table{append(header, "later_score", "notes")}
	for i, s := range r.Students {
		row := []string{s.ID, s.Name, s.Email, s.Cell(), strconv.Itoa(s.MaxScore)}
		for _, total := range s.Assignments {
			row = append(row, total.Cell())
		}
		for _, level := range s.Levels {
			row = append(row, level.Total().Cell())
		}
		later := ""
		if s.Later != nil {
			later = s.Later.Cell()
		}
		rows = append(rows, append(row, later, strings.Join(r.Remarks(&r.Students[i]), " ")))
	}
	return rows
}

// gradeColumns returns the names and maximums of an import's columns: one for
// each assignment, or one for everything where there are none.
func gradeColumns(r *classroom.Results) (names, maximums []string) {
	for _, assignment := range r.Assignments {
		names, maximums = append(names, assignment.Name), append(maximums, strconv.Itoa(assignment.MaxScore))
	}
	if names == nil {
		return []string{cmp.Or(r.Title, "Total")}, []string{strconv.Itoa(maxScore(r))}
	}
	return names, maximums
}

func gradeCells(s classroom.Student) (cells []string) {
	for _, total := range s.Assignments {
		cells = append(cells, total.Cell())
	}
	if cells == nil {
		return []string{s.Cell()}
	}
	return cells
}

func maxScore(r *classroom.Results) (sum int) {
	for _, level := range r.Levels {
		sum += level.MaxScore
	}
	return sum
}

// canvasImport has the first five columns in the one order that Canvas accepts.
func canvasImport(r *classroom.Results) (rows table, omitted []string) {
	names, maximums := gradeColumns(r)
	rows = table{
		append([]string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, names...),
		append([]string{"Points Possible", "", "", "", ""}, maximums...),
	}
	for _, s := range r.Students {
		name := cmp.Or(s.Name, s.ID)
		// Canvas takes any row with these words for the maximums.
		if s.NotOnRoster && s.CanvasID == "" || strings.Contains(name, "Points Possible") {
			omitted = append(omitted, s.ID)
			continue
		}
		rows = append(rows, append([]string{name, s.CanvasID, s.SISUserID, cmp.Or(s.SISLoginID, s.Email), s.Section}, gradeCells(s)...))
	}
	return rows, omitted
}

// moodleImport names students by whatever the most of them have. It leaves out
// the rest, since Moodle gives the grade in a nameless row to the student above.
func moodleImport(r *classroom.Results) (rows table, omitted []string) {
	type key struct {
		heading string
		of      func(classroom.Student) string
	}
	count := func(k key) (n int) {
		for _, s := range r.Students {
			if k.of(s) != "" {
				n++
			}
		}
		return n
	}
	keys := []key{
		{"email", func(s classroom.Student) string { return s.Email }},
		{"idnumber", func(s classroom.Student) string { return s.IDNumber }},
	}
	best := slices.MaxFunc(keys, func(a, b key) int { return count(a) - count(b) })
	if count(best) == 0 { // a last resort, since a username is often GitHub's and not Moodle's
		best = key{"username", func(s classroom.Student) string { return s.Username }}
	}
	names, _ := gradeColumns(r)
	rows = table{append([]string{best.heading}, names...)}
	for _, s := range r.Students {
		if name := best.of(s); name == "" || defuse(name) != name {
			omitted = append(omitted, s.ID)
		} else {
			rows = append(rows, append([]string{name}, gradeCells(s)...))
		}
	}
	return rows, omitted
}
