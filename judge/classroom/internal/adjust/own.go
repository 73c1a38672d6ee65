package adjust

import (
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/classroom/internal/sheet"
	"github.com/judge/judge/levels"
)

// This file tells a teacher's own columns from ours that are misnamed or wrongly filled in.

// dropOwnColumns stops reading a column change or handed_in that holds the teacher's notes, and says so.
// That takes a file in which each row gives a due date or a score, as all had to before those columns were read.
func dropOwnColumns(table *sheet.Table, options Options) (warnings []string) {
	if slices.ContainsFunc(table.Rows, func(row sheet.Row) bool { return row.Get("due")+row.Get("score") == "" }) {
		return nil
	}
	for _, column := range []string{"change", "handed_in"} {
		var unreadable *sheet.Row
		onlyNotes := true
		for _, row := range table.Rows {
			cell := row.Get(column)
			if cell == "" {
				continue
			}
			onlyNotes = onlyNotes && isNote(cell)
			if unreadable == nil && !canRead(row, column) {
				unreadable = &row
			}
		}
		if unreadable != nil && (onlyNotes || options.Accepted || column == "handed_in" && !options.LatePolicy) {
			warnings = append(warnings, fmt.Sprintf("the column %s has %q on line %d, so it is taken for your own notes and changes no grade; rename it, or correct it",
				column, unreadable.Get(column), unreadable.Line))
			table.Ignore(column)
		}
	}
	return warnings
}

func canRead(row sheet.Row, column string) bool {
	if column == "handed_in" {
		return new(Row).readHandedIn(row.Get(column)) == nil
	}
	return row.Get("score") == "" && new(Row).readChange(row.Get(column)) == nil
}

// isNote reports whether a cell is words, and not an attempt at a change or a time, such as "+2 pts" or "Oct 3 10:00".
func isNote(cell string) bool {
	words := strings.Fields(cell)
	isWord := func(word string) bool { return !strings.ContainsAny(word, "0123456789") }
	figures := len(slices.DeleteFunc(slices.Clone(words), isWord))
	return !isExcuse(cell) && (figures == 0 || len(words)-figures > 1 && len(words)-figures >= figures || strings.ContainsAny(cell, ">→"))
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

// overlooked finds a value that was meant to change a grade, in a column that
// is not read. To ignore it would quietly leave the row a comment.
func overlooked(table *sheet.Table, cells sheet.Row, row Row) error {
	for place, heading := range table.Header {
		cell := cells.At(place)
		if cell == "" || heading != "" && !slices.Contains(table.Others, heading) {
			continue
		}
		_, notChange := parseChange(cell)
		_, notDate := levels.ParseDue(cell)
		_, misspelt := suggest.Nearest(strings.ToLower(heading), []string{"change"})
		isRecord := row.Sets() && strings.EqualFold(heading, "changed") // of what the score did
		var meant string
		switch {
		case notChange == nil && (misspelt && !isRecord || row.Comments()):
			meant = "change"
		case !row.Comments():
		case isExcuse(cell):
			meant = "score"
		case parseDelay(cell) != 0:
			meant = "due"
		case notDate == nil:
			meant = "handed_in"
		}
		if meant != "" && !table.Has(meant) {
			return fmt.Errorf("%q is in the column %q, which is not read; name that column %s, or if it is your own, add an empty column %[3]s", cell, heading, meant)
		}
	}
	return nil
}
