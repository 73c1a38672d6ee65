package gradebook

import (
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These are models of the platforms' importers, written from the rules in the
// files that the package comment names. Each takes a file to the grades after it.

// grades has a cell by "STUDENT ASSIGNMENT". An absent cell is no grade.
type grades map[string]string

func (g grades) set(student, assignment, cell string) {
	if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
		cell = fmt.Sprint(number)
	}
	if g[student+" "+assignment] = cell; cell == "" {
		delete(g, student+" "+assignment)
	}
}

func readRows(data []byte) ([][]string, error) {
	text := strings.TrimPrefix(string(data), "\ufeff")
	reader := csv.NewReader(strings.NewReader(text))
	if header, _, _ := strings.Cut(text, "\n"); strings.Count(header, ";") > strings.Count(header, ",") {
		reader.Comma = ';'
	}
	return reader.ReadAll()
}

// A course is what a platform knows besides the grades.
type course struct {
	students    map[string]string // by id, login, email or name
	assignments map[string]string // by id or title
	max         float64
}

func (c course) importCanvas(before grades, data []byte) (grades, error) {
	rows, err := readRows(data)
	if err != nil || !strings.HasPrefix(strings.Join(rows[0], ","), "Student,ID,SIS User ID,SIS Login ID,Section") {
		return nil, errors.Join(err, errors.New("invalid header row"))
	}
	after := maps.Clone(before)
	for _, row := range rows[1:] {
		student := c.students[row[1]]
		for _, key := range []string{row[2], row[3], row[0]} {
			if student == "" {
				student = c.students[key]
			}
		}
		for i, heading := range rows[0] {
			if id := regexp.MustCompile(`\((\d+)\)$`).FindStringSubmatch(heading); id != nil {
				heading = id[1]
			}
			if assignment := c.assignments[heading]; student != "" && assignment != "" && row[i] != "N/A" {
				after.set(student, assignment, row[i])
			}
		}
	}
	return after, nil
}

// importMoodle maps each column whose heading is an assignment's. One bad cell stops everything.
func (c course) importMoodle(before grades, data []byte, key string) (grades, error) {
	rows, err := readRows(data)
	if err != nil {
		return nil, err
	}
	after := maps.Clone(before)
	for _, row := range rows[1:] {
		student := c.students[row[slices.Index(rows[0], key)]]
		if student == "" {
			return nil, fmt.Errorf("no user for %q", row)
		}
		for i, cell := range row {
			assignment := c.assignments[rows[0][i]]
			if assignment == "" {
				continue
			}
			if cell == "-" {
				cell = ""
			}
			if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); cell != "" && (err != nil || number > c.max) {
				return nil, fmt.Errorf("bad grade %q", cell)
			}
			after.set(student, assignment, cell)
		}
	}
	return after, nil
}

// importWorksheet skips a grade that is blank or out of range.
func (c course) importWorksheet(before grades, data []byte) (grades, error) {
	rows, err := readRows(data)
	if err != nil {
		return nil, err
	}
	after := maps.Clone(before)
	for _, row := range rows[1:] {
		cell := row[slices.Index(rows[0], "Grade")]
		if number, err := strconv.ParseFloat(cell, 64); err == nil && number <= c.max {
			after.set(c.students[row[0]], "hw1", cell)
		}
	}
	return after, nil
}
