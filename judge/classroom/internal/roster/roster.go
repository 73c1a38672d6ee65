// Package roster reads the list of a class, and finds people on it.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// A Person is one row of a roster. Any field but Label may be empty.
type Person struct {
	// Label is what the person is called in results. No two are the same.
	Label string

	Login      string
	Name       string
	Email      string
	Section    string
	CanvasID   string
	SISUserID  string
	SISLoginID string
	IDNumber   string
	Identifier string // an old GitHub Classroom's, or Moodle's "Participant 17"
	Submitted  string // the time of their upload, for ParseTime
	Team       string
	Groups     string // one on each line; each may be a team, or a tutorial whose members work alone
}

// A List is a roster as it stands in its file.
type List struct {
	Table *sheet.Table
	// Entries are the rows that are for students, repeated ones included.
	Entries []Entry
	// Canvas says that the file is Canvas's gradebook export.
	Canvas bool
}

// An Entry is a person with their row.
type Entry struct {
	Person
	Row sheet.Row
}

// Read finds the students in a CSV file. There is at least one.
func Read(data []byte) (*List, error) {
	table, err := sheet.ParseByShape(data, columns(), func(cell string) bool { return isEmail(cell) || isParticipant(cell) })
	if errors.Is(err, sheet.ErrNoHeader) {
		return nil, fmt.Errorf("%w; begin with a row such as: username,name,email", err)
	}
	if err != nil {
		return nil, err
	}
	worksheet := nameByShape(table)
	if err := table.CheckEncoding(); err != nil {
		return nil, err
	}
	// A bare "ID" is Canvas's only in Canvas's own export. To take a student
	// number for one would give the grade to someone else.
	list := &List{Table: table, Canvas: table.Has("id") && (table.Has("sis login") || table.Has("student") && table.Has("section"))}
	for _, row := range table.Rows {
		person := readPerson(row, list.Canvas)
		if worksheet && person.Team == "" { // it has groups only for a group assignment
			person.Team, person.Groups = person.Groups, ""
		}
		if letters(person.Label) != "" && !isStaff(row) {
			list.Entries = append(list.Entries, Entry{person, row})
		}
	}
	if list.Canvas {
		list.Entries = withoutCanvasRows(list.Entries)
	}
	if len(list.Entries) == 0 {
		return nil, errors.New("it lists no students; each needs a row with a username, an email, an id or a name")
	}
	return list, nil
}

// Parse reads a roster in CSV, and returns each person once. A student may have a row for each of their groups.
func Parse(data []byte) ([]Person, error) {
	list, err := Read(data)
	if err != nil {
		return nil, err
	}
	var people []Person
	type place struct{ index, line int }
	seen := map[string]place{}
	for _, entry := range list.Entries {
		earlier, repeated := seen[Fold(entry.Label)]
		if !repeated {
			seen[Fold(entry.Label)] = place{len(people), entry.Row.Line}
			people = append(people, entry.Person)
			continue
		}
		person := &people[earlier.index]
		if entry.Groups != person.Groups {
			person.Groups += "\n" + entry.Groups
			entry.Groups = person.Groups
		}
		switch {
		case entry.Team != person.Team:
			return nil, fmt.Errorf("lines %d and %d put %q in the teams %q and %q; give each student one row",
				earlier.line, entry.Row.Line, entry.Label, person.Team, entry.Team)
		case entry.Person != *person:
			return nil, fmt.Errorf("lines %d and %d are both for %q; give each student one row, with a username of their own",
				earlier.line, entry.Row.Line, entry.Label)
		}
	}
	return people, nil
}

func readPerson(row sheet.Row, canvas bool) Person {
	person := Person{
		Login:      strings.TrimPrefix(row.Get("login"), "@"),
		Name:       readName(row),
		Email:      row.Get("email"),
		Section:    row.Get("section"),
		CanvasID:   row.Get("canvas"),
		SISUserID:  row.Get("sis user"),
		SISLoginID: row.Get("sis login"),
		IDNumber:   row.Get("number"),
		Identifier: row.Get("identifier"),
		Submitted:  row.Get("submitted"),
		Team:       row.Get("team"),
		Groups:     cmp.Or(row.Get("group"), strings.ReplaceAll(row.Get("groups"), ", ", "\n")),
	}
	student := row.Get("student")
	if canvas {
		person.CanvasID = row.Get("id")
	} else {
		person.IDNumber = cmp.Or(person.IDNumber, row.Get("id"))
	}
	if canvas || person.Login != "" || strings.Contains(student, " ") {
		person.Name = cmp.Or(person.Name, student)
	} else {
		person.Login = student
	}
	person.Label = cmp.Or(person.Login, person.SISLoginID, person.Email, person.Identifier,
		person.IDNumber, person.SISUserID, person.CanvasID, person.Name)
	return person
}

func readName(row sheet.Row) string {
	name, first, last := row.Get("name"), row.Get("first"), row.Get("last")
	switch nom := row.Get("nom"); {
	case last == "" && nom != "":
		last = nom
	case first == "":
		first = nom
	case last == "" && name != first && !strings.Contains(name, " "): // German has "Vorname" and "Name"
		last = name
	}
	if name != "" && (first == "" || last == "") {
		return name
	}
	return strings.TrimSpace(first + " " + last)
}

func isStaff(row sheet.Row) bool {
	return slices.Contains([]string{"teacher", "instructor", "ta", "hta", "teaching assistant", "observer"}, Fold(row.Get("role")))
}
