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
}

func columns() sheet.Columns {
	return sheet.Columns{
		"login": {
			"githubusername", "githublogin", "githubuser", "githubhandle", "github", "gitlabusername", "gitlab",
			"folder", "username", "login", "loginname", "loginid", "netid", "handle", "user",
		},
		"student":    {"student"},
		"name":       {"name", "fullname", "studentname"},
		"first":      {"firstname", "givenname", "forename", "first"},
		"last":       {"lastname", "surname", "familyname", "last"},
		"email":      {"email", "emailaddress", "mail", "studentemail"},
		"section":    {"section"},
		"role":       {"role"},
		"id":         {"id"},
		"canvas":     {"canvasid", "canvasuserid"},
		"sis user":   {"sisuserid"},
		"sis login":  {"sisloginid"},
		"number":     {"idnumber", "studentid", "studentnumber", "sid", "userid"},
		"identifier": {"identifier", "rosteridentifier"},
		"submitted":  {"submitted", "submittedat", "submissiontime", "lastmodifiedsubmission", "zuletztgeändertabgabe", "dernièremodificationtravailremis"},
	}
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
	table, err := sheet.Parse(data, columns())
	if errors.Is(err, sheet.ErrNoHeader) {
		return nil, fmt.Errorf("%w; begin with a row such as: username,name,email", err)
	}
	if err != nil {
		return nil, err
	}
	// A bare "ID" is Canvas's only in Canvas's own export. To take a student
	// number for one would give the grade to someone else.
	list := &List{Table: table, Canvas: table.Has("id") && (table.Has("sis login") || table.Has("student") && table.Has("section"))}
	for _, row := range table.Rows {
		if person := readPerson(row, list.Canvas); letters(person.Label) != "" && isStudent(row, list.Canvas) {
			list.Entries = append(list.Entries, Entry{person, row})
		}
	}
	if len(list.Entries) == 0 {
		return nil, errors.New("it lists no students; each needs a row with a username, an email, an id or a name")
	}
	return list, nil
}

// Parse reads a roster in CSV, and returns each person once.
func Parse(data []byte) ([]Person, error) {
	list, err := Read(data)
	if err != nil {
		return nil, err
	}
	var people []Person
	seen := map[string]Entry{}
	for _, entry := range list.Entries {
		earlier, repeated := seen[Fold(entry.Label)]
		switch {
		case !repeated:
			seen[Fold(entry.Label)] = entry
			people = append(people, entry.Person)
		case earlier.Person != entry.Person:
			return nil, fmt.Errorf("lines %d and %d are both for %q; give each student one row, with a username of their own",
				earlier.Row.Line, entry.Row.Line, entry.Label)
		}
	}
	return people, nil
}

func readPerson(row sheet.Row, canvas bool) Person {
	person := Person{
		Login:      strings.TrimPrefix(row.Get("login"), "@"),
		Name:       cmp.Or(row.Get("name"), row.Get("last")),
		Email:      row.Get("email"),
		Section:    row.Get("section"),
		CanvasID:   row.Get("canvas"),
		SISUserID:  row.Get("sis user"),
		SISLoginID: row.Get("sis login"),
		IDNumber:   row.Get("number"),
		Identifier: row.Get("identifier"),
		Submitted:  row.Get("submitted"),
	}
	if first := row.Get("first"); first != "" && (row.Get("last") != "" || person.Name == "") {
		person.Name = strings.TrimSpace(first + " " + row.Get("last"))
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

// isStudent is false for staff, and for the rows that Canvas adds to its export.
func isStudent(row sheet.Row, canvas bool) bool {
	staff := []string{"teacher", "instructor", "ta", "hta", "teaching assistant", "observer"}
	if slices.Contains(staff, Fold(row.Get("role"))) {
		return false
	}
	name := Fold(cmp.Or(row.Get("student"), row.Get("last")))
	return !canvas || name != "points possible" && name != "student, test"
}
