// Package adjust reads a teacher's file of extensions, scores, changes and comments.
package adjust

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/classroom/internal/sheet"
	"github.com/judge/judge/levels"
)

// A Row gives any of an extension, a time of handing in, and a score or a change. With none, it is a comment.
type Row struct {
	Line              int
	Student           string
	Level, Assignment string // with neither, the row is about everything
	Reason            string

	Due   time.Time     // the new due date,
	Delay time.Duration // or how long after the old one

	HandedIn time.Time // when the work was handed in, in place of what is known of that

	Excused       bool
	Score, Change *Amount
}

// Extends reports whether the row gives more time.
func (r Row) Extends() bool { return !r.Due.IsZero() || r.Delay != 0 }

// Sets reports whether the row puts a score or an excuse in place of the judge's score.
func (r Row) Sets() bool { return r.Score != nil || r.Excused }

// Comments reports whether the row has only a reason.
//
//go:noinline // for size
func (r Row) Comments() bool {
	return !r.Extends() && r.HandedIn.IsZero() && !r.Sets() && r.Change == nil
}

const header = "student,level,due,score,change,reason"

// Options say when a column that cannot be read is the teacher's own, and no mistake.
type Options struct {
	Accepted   bool // an earlier run took the file, perhaps with a judge that read fewer columns
	LatePolicy bool // there is one, so handed_in can change a grade
}

// Parse reads adjustments in CSV, and reports the faults of all its rows.
func Parse(data []byte, options Options) (rows []Row, warnings []string, err error) {
	table, err := sheet.Parse(data, sheet.Columns{
		"student":    {"student", "username", "login", "githubusername", "email", "studentid", "name"},
		"team":       {"team", "group"},
		"level":      {"level", "levelid"},
		"assignment": {"assignment"},
		"due":        {"due", "duedate", "newdue", "newduedate", "extension", "deadline", "until"},
		"score":      {"score", "override", "newscore", "points"},
		"change":     {"change"},
		"handed_in":  {"handedin"},
		"reason":     {"reason", "why", "comment", "note", "notes"},
	})
	switch {
	case errors.Is(err, sheet.ErrNoHeader):
		return nil, nil, fmt.Errorf("%w; begin with the row: %s", err, header)
	case err != nil:
		return nil, nil, err
	case misnamed(table) != "":
		return nil, nil, fmt.Errorf("there is no column %q; the columns are %s, assignment, team and handed_in", misnamed(table), header)
	case !table.Has("student") && !table.Has("team") || !table.Has("reason"):
		return nil, nil, fmt.Errorf("it needs the columns student and reason, as in: %s", header)
	}
	warnings = dropOwnColumns(table, options)
	var faults []error
	for _, cells := range table.Rows {
		row, err := parseRow(cells)
		if err == nil && !options.Accepted {
			err = overlooked(table, cells, row)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", cells.Line, err))
		}
		rows = append(rows, row)
	}
	return rows, warnings, errors.Join(faults...)
}

func parseRow(cells sheet.Row) (Row, error) {
	row := Row{
		Line: cells.Line, Student: cmp.Or(cells.Get("student"), cells.Get("team")), Reason: cells.Get("reason"),
		Level: cells.Get("level"), Assignment: cells.Get("assignment"),
	}
	switch {
	case row.Student == "":
		return row, errors.New("it names no student")
	case row.Reason == "":
		return row, errors.New("it gives no reason")
	}
	err := cmp.Or(row.readDue(cells.Get("due")), row.readHandedIn(cells.Get("handed_in")),
		row.readScore(cells.Get("score")), row.readChange(cells.Get("change")))
	if _, notChange := parseChange(row.Reason); err == nil && row.Comments() && (notChange == nil || isExcuse(row.Reason)) {
		err = fmt.Errorf("it has only the reason %q, which looks like a score or a change; check that its cells are in the right columns", row.Reason)
	}
	return row, err
}

func (r *Row) readDue(text string) (err error) {
	if r.Delay = parseDelay(text); text == "" || r.Delay != 0 {
		return nil
	}
	if r.Due, err = levels.ParseDue(text); err != nil {
		return fmt.Errorf(`%w, or give a length of time like "3 days"`, err)
	}
	return nil
}

func (r *Row) readHandedIn(text string) (err error) {
	if text != "" {
		r.HandedIn, err = levels.ParseDue(text)
	}
	return err
}

func (r *Row) readScore(text string) error {
	if r.Excused = isExcuse(text); text == "" || r.Excused {
		return nil
	}
	score, err := parseScore(text)
	r.Score = &score
	return err
}

func (r *Row) readChange(text string) error {
	if text == "" {
		return nil
	}
	if r.Excused {
		return errors.New("excused work has no grade to change; leave out the change or the EX")
	}
	if r.Score != nil { // the score may or may not include the change
		return errors.New("it gives both a score and a change; keep one, or to add the change to the score, give it a row of its own; if the column change is your own, rename it")
	}
	change, err := parseChange(text)
	r.Change = &change
	return err
}

// parseDelay reads "3 days" or "+48h". It returns 0 for anything else.
func parseDelay(text string) time.Duration {
	text = strings.ToLower(strings.TrimPrefix(plain(text), "+"))
	unit := strings.TrimLeft(text, "0123456789")
	count, err := strconv.ParseUint(text[:len(text)-len(unit)], 10, 12)
	if err != nil {
		return 0
	}
	switch strings.TrimSuffix(unit, "s") {
	case "min", "minute":
		return time.Duration(count) * time.Minute
	case "h", "hour":
		return time.Duration(count) * time.Hour
	case "d", "day":
		return time.Duration(count) * 24 * time.Hour
	case "w", "week":
		return time.Duration(count) * 7 * 24 * time.Hour
	}
	return 0
}
