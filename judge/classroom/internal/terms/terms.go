// Package terms adds up the graded assignments of a term.
package terms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// Version is the version of the JSON form of a Term.
const Version = 1

// A Folder is the results of one run.
type Folder struct {
	Path string
	*gradebook.Book
}

// Rules say how the parts are added up. See classroom.TermOptions.
type Rules struct {
	Weights    []string
	DropLowest int
	Keep       []string
	Absent     string
}

// A Term is each student's total.
type Term struct {
	Version    int       `json:"version"`
	DropLowest int       `json:"drop_lowest"`
	Parts      []Part    `json:"assignments"`
	Students   []Student `json:"students"` // sorted by ID

	Notes []gradebook.Note `json:"-"`
}

// A Part is an assignment that counts.
type Part struct {
	Name string  `json:"name"`
	Max  float64 `json:"max_score"`
	// Worth is what full marks add to the total.
	Worth float64 `json:"worth"`
	Keep  bool    `json:"keep,omitempty"`

	folder, column int
}

// A Student is one row of a Term. Score, Max and Percent are nil if there is no total.
type Student struct {
	ID         string `json:"student"`
	Name       string `json:"name,omitempty"`
	Username   string `json:"username,omitempty"`
	Email      string `json:"email,omitempty"`
	Section    string `json:"section,omitempty"`
	IDNumber   string `json:"id_number,omitempty"`
	CanvasID   string `json:"canvas_id,omitempty"`
	SISUserID  string `json:"sis_user_id,omitempty"`
	SISLoginID string `json:"sis_login_id,omitempty"`

	Score    *float64 `json:"grade"`
	Max      *float64 `json:"max_score"`
	Percent  *float64 `json:"percent"`
	Ungraded bool     `json:"ungraded,omitempty"`
	Excused  bool     `json:"excused,omitempty"` // from everything
	Cells    []Cell   `json:"assignments"`       // one for each part
	Notes    []string `json:"notes,omitempty"`

	member *member
	share  float64 // Percent before rounding
}

// A Cell is a student's grade for one part, before its weight.
type Cell struct {
	Grade   *float64 `json:"grade"`
	Excused bool     `json:"excused,omitempty"`
	Dropped bool     `json:"dropped,omitempty"`
	Doubt   string   `json:"doubt,omitempty"` // why there is no grade

	noWork, early bool // as in gradebook.Grade
}

// AddUp joins the students of the folders, and works out their totals. The people
// of a class list and of a platform's export, if there are any, help to tell who is who.
func AddUp(folders []Folder, class, export []roster.Person, rules Rules) (*Term, error) {
	t := &Term{Version: Version, DropLowest: rules.DropLowest}
	absent, err := absentCell(rules.Absent)
	if err != nil {
		return nil, err
	}
	if err := t.weigh(folders, rules); err != nil {
		return nil, err
	}
	var doubts, blank, assumed, early, zeros []string
	for _, m := range join(folders, class, export) {
		s := m.student()
		if m.notes != nil {
			doubts = append(doubts, s.ID+": "+strings.Join(m.notes, " "))
		}
		var missed []string
		for _, part := range t.Parts {
			cell := m.cell(folders, part)
			if m.rows[part.folder] < 0 && absent != nil && m.alike == "" && !m.unknown {
				cell, assumed = *absent, append(assumed, s.ID+", "+part.Name)
				s.Notes = append(s.Notes, fmt.Sprintf("Not in %s, which counts as %s.", folders[part.folder].Path, rules.Absent))
			}
			switch s.Cells = append(s.Cells, cell); {
			case cell.early:
				early = append(early, s.ID+", "+part.Name)
			case cell.noWork:
				missed = append(missed, part.Name)
			}
		}
		if missed != nil {
			zeros, s.Notes = append(zeros, s.ID+": "+english.List(missed)), append(s.Notes, "No work for "+english.List(missed)+".")
		}
		if why := t.total(&s); why != "" {
			blank, s.Notes = append(blank, s.ID+": "+why), append(s.Notes, "No total: "+why+".")
		}
		t.Students = append(t.Students, s)
	}
	t.list("Check that these are the same students", doubts)
	t.list("Not in the results, and counted as "+rules.Absent, assumed)
	t.list("0 for no work", zeros)
	t.list(gradebook.ZeroBeforeDue, early)
	t.list("No total, so left blank", blank)
	if slices.ContainsFunc(t.Students, func(s Student) bool { return s.Ungraded && slices.Contains(s.member.rows, -1) }) {
		t.Notes = append(t.Notes, gradebook.Note{Text: "If one student has two rows, give a --roster that has both of their names or numbers. " +
			"For a student who is really not in a folder, give --absent 0 or --absent EX."})
	}
	return t, nil
}

func (t *Term) list(heading string, items []string) {
	if items != nil {
		t.Notes = append(t.Notes, gradebook.Note{Text: heading, Items: items})
	}
}

// absentCell returns what stands for the grade of a student who is not in a folder, or nil.
func absentCell(rule string) (*Cell, error) {
	switch strings.ToLower(rule) {
	case "":
		return nil, nil
	case "0", "zero":
		return &Cell{Grade: new(0.0)}, nil
	case "ex", "excused":
		return &Cell{Excused: true}, nil
	}
	return nil, fmt.Errorf("--absent is 0 or EX, not %q", rule)
}

// Rows returns the term as a table, the header first.
func (t *Term) Rows() [][]string {
	header := []string{"student", "name", "email", "score", "max_score", "percent"}
	for _, part := range t.Parts {
		header = append(header, part.Name)
	}
	rows := [][]string{append(header, "dropped", "notes")}
	for _, s := range t.Students {
		row := []string{s.ID, s.Name, s.Email, text(s.Score, s.Excused), text(s.Max, false), text(s.Percent, s.Excused)}
		var dropped []string
		for i, cell := range s.Cells {
			if row = append(row, text(cell.Grade, cell.Excused)); cell.Dropped {
				dropped = append(dropped, t.Parts[i].Name)
			}
		}
		rows = append(rows, append(row, strings.Join(dropped, ", "), strings.Join(s.Notes, " ")))
	}
	return rows
}

func text(number *float64, excused bool) string {
	switch {
	case excused:
		return "EX"
	case number == nil:
		return ""
	}
	return strconv.FormatFloat(*number, 'f', -1, 64)
}

// Columns returns the one column of a term's imports, which has the percentages.
func Columns() []gradebook.Column { return []gradebook.Column{{Name: "Term", Max: 100}} }

// Book returns the totals, for the imports.
func (t *Term) Book() *gradebook.Book {
	book := &gradebook.Book{Columns: Columns()}
	for _, s := range t.Students {
		grade := gradebook.Grade{Points: s.share, Excused: s.Excused}
		if s.Ungraded {
			grade.Held = "no total"
		}
		book.Students = append(book.Students, gradebook.Student{Person: s.member.Person, ID: s.ID, NotOnRoster: s.member.unknown, Grades: []gradebook.Grade{grade}})
	}
	return book
}

func (m *member) student() Student {
	return Student{
		ID: m.id, Name: m.Name, Username: m.Login, Email: m.Email, Section: m.Section,
		IDNumber: m.IDNumber, CanvasID: m.CanvasID, SISUserID: m.SISUserID, SISLoginID: m.SISLoginID,
		Notes: m.notes, member: m,
	}
}

func (m *member) cell(folders []Folder, part Part) Cell {
	folder, row := folders[part.folder], m.rows[part.folder]
	if row < 0 {
		return Cell{Doubt: "not in " + folder.Path}
	}
	grade := folder.Students[row].Grades[part.column]
	switch {
	case grade.Excused:
		return Cell{Excused: true}
	case grade.Held != "":
		return Cell{Doubt: grade.Held}
	case grade.NoWork && grade.There != "":
		return Cell{Doubt: "no work was found, but the gradebook has " + grade.There + "; give a score or EX with judge grade --adjust"}
	case grade.NoWork && m.alike != "":
		return Cell{Doubt: "no work under this name"}
	}
	return Cell{Grade: &grade.Points, early: grade.Early, noWork: grade.NoWork}
}
