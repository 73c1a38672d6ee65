// Package adjust reads a teacher's file of extensions and score overrides.
package adjust

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/classroom/internal/sheet"
	"github.com/judge/judge/levels"
)

// A Row is an extension, an override, or both.
type Row struct {
	Line              int
	Student           string
	Level, Assignment string // with neither, the row is about everything
	Reason            string

	Due   time.Time     // the new due date,
	Delay time.Duration // or how long after the old one

	HasScore bool
	Score    int
}

// Extends reports whether the row gives more time.
func (r Row) Extends() bool { return !r.Due.IsZero() || r.Delay != 0 }

const header = "student,level,due,score,reason"

// Parse reads adjustments in CSV, and reports the faults of all its rows.
func Parse(data []byte) ([]Row, error) {
	table, err := sheet.Parse(data, sheet.Columns{
		"student":    {"student", "username", "login", "githubusername", "email", "studentid", "name"},
		"level":      {"level", "levelid"},
		"assignment": {"assignment"},
		"due":        {"due", "duedate", "newdue", "newduedate", "extension", "deadline", "until"},
		"score":      {"score", "override", "newscore", "points"},
		"reason":     {"reason", "why", "comment", "note", "notes"},
	})
	switch {
	case errors.Is(err, sheet.ErrNoHeader):
		return nil, fmt.Errorf("%w; begin with the row: %s", err, header)
	case err != nil:
		return nil, err
	case misnamed(table) != "":
		return nil, fmt.Errorf("there is no column %q; the columns are %s, and assignment", misnamed(table), header)
	case !table.Has("student") || !table.Has("reason") || !table.Has("due") && !table.Has("score"):
		return nil, fmt.Errorf("it needs the columns student, reason, and due or score, as in: %s", header)
	}
	var rows []Row
	var faults []error
	for _, cells := range table.Rows {
		row, err := parseRow(cells)
		if err != nil {
			faults = append(faults, fmt.Errorf("line %d: %w", cells.Line, err))
		}
		rows = append(rows, row)
	}
	return rows, errors.Join(faults...)
}

// misnamed returns an unknown heading that may stand for a column which is
// absent. To ignore it could quietly turn a level's score into the total.
func misnamed(table *sheet.Table) string {
	absent := slices.DeleteFunc([]string{"level", "assignment", "due", "score"}, table.Has)
	for _, heading := range table.Others {
		if _, near := suggest.Nearest(strings.ToLower(heading), absent); near || !table.Has("level") && !table.Has("assignment") {
			return heading
		}
	}
	return ""
}

func parseRow(cells sheet.Row) (Row, error) {
	row := Row{
		Line: cells.Line, Student: cells.Get("student"), Reason: cells.Get("reason"),
		Level: cells.Get("level"), Assignment: cells.Get("assignment"),
	}
	due, score := cells.Get("due"), cells.Get("score")
	switch {
	case row.Student == "":
		return row, errors.New("it names no student")
	case due == "" && score == "":
		return row, errors.New("it gives neither a due date nor a score")
	case row.Reason == "":
		return row, errors.New("it gives no reason")
	}
	var dueErr, scoreErr error
	if due != "" {
		if row.Delay = parseDelay(due); row.Delay == 0 {
			if row.Due, dueErr = levels.ParseDue(due); dueErr != nil {
				dueErr = fmt.Errorf(`%w, or give a length of time like "3 days"`, dueErr)
			}
		}
	}
	if row.HasScore = score != ""; row.HasScore {
		row.Score, scoreErr = parseScore(score)
	}
	return row, cmp.Or(dueErr, scoreErr)
}

// parseDelay reads "3 days" or "+48h". It returns 0 for anything else.
func parseDelay(text string) time.Duration {
	text = strings.ToLower(strings.TrimPrefix(text, "+"))
	unit := strings.TrimLeft(text, "0123456789")
	count, err := strconv.ParseUint(text[:len(text)-len(unit)], 10, 12)
	if err != nil {
		return 0
	}
	switch strings.TrimSuffix(strings.TrimSpace(unit), "s") {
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

// parseScore accepts the 8.0 or 8,00 that a spreadsheet makes of 8, but not
// 8,000, which may be eight thousand.
func parseScore(text string) (int, error) {
	whole, fraction, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	score, err := strconv.ParseUint(whole, 10, 31)
	if err != nil || strings.Trim(fraction, "0") != "" || len(fraction) == 3 {
		return 0, fmt.Errorf("the score %q is not a whole number of points; write it like 8", text)
	}
	return int(score), nil
}
