package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// A missingError says that an export has no column for an assignment.
type missingError struct{ error }

// A clashError says that several assignments fit one column.
type clashError struct{ error }

// A target is where one of a book's columns goes in an export, or why it goes nowhere.
type target struct {
	*item
	err error
}

func (t target) missing() bool { return errors.As(t.err, &missingError{}) }

func (t target) clashes() bool { return errors.As(t.err, &clashError{}) }

// Check reports whatever would keep the columns from being filled in. Of several,
// some may be absent from the export, as assignments later in a term are.
func (e *Export) Check(columns []Column) error {
	targets := e.targets(columns)
	var faults []error
	for _, t := range targets {
		if !t.missing() {
			faults = append(faults, t.err)
		}
	}
	if faults == nil {
		return targets[0].err
	}
	return cmp.Or(faults...)
}

// targets has a target for each column, which is zero for one that is skipped.
func (e *Export) targets(columns []Column) []target {
	targets := make([]target, len(columns))
	chosen := slices.ContainsFunc(columns, func(c Column) bool { return c.Heading != "" })
	for i, column := range columns {
		if column.Skip != "" {
			continue
		}
		t := &targets[i]
		switch {
		case e.kind == worksheet && chosen && column.Heading == "":
			t.err = missingError{errors.New("a worksheet is for one assignment")}
		case e.kind == worksheet && column.Heading == "":
			t.item = &e.items[0]
		default:
			t.item, t.err = e.find(column, flagFor(column, len(columns)))
		}
		if t.err == nil {
			t.err = t.check(column)
		}
	}
	for i, t := range targets {
		if first := slices.IndexFunc(targets, func(other target) bool { return other.item == t.item }); t.item != nil && first < i {
			if !targets[first].clashes() {
				targets[first].err = clashError{fmt.Errorf("%s and %s would both go in the column %q; grade one of them, with --assignment", columns[first].Name, columns[i].Name, t.heading)}
			}
			targets[i].err = targets[first].err
		}
	}
	return targets
}

func (it *item) check(column Column) error {
	if it.fault == nil && column.OutOf != 0 && it.max != 0 && column.OutOf != it.max {
		return fmt.Errorf("the column %q is out of %s, not %s; leave out --out-of", it.heading, format(it.max), format(column.OutOf))
	}
	return it.fault
}

// flagFor returns a function that gives the flag that would choose a heading for one of n columns.
func flagFor(column Column, n int) func(heading string) string {
	return func(heading string) string {
		if n > 1 {
			heading = column.Name + "=" + heading
		}
		return "--column " + strconv.Quote(heading)
	}
}

// find returns the one item that has the column's name or the heading given for it.
func (e *Export) find(column Column, flag func(string) string) (*item, error) {
	names := append([]string{column.Name}, column.Aliases...)
	if column.Heading != "" {
		names = []string{column.Heading}
	}
	var found []*item
	for _, fits := range fitters() {
		for _, name := range names {
			if found == nil {
				found = e.itemsThat(func(it *item) bool { return fits(it, name) })
			}
		}
	}
	// Moodle exports one item as points, as a percentage and with its feedback.
	usable := slices.DeleteFunc(slices.Clone(found), func(it *item) bool {
		return it.fault != nil && e.kind == moodleExport && slices.ContainsFunc(found, func(other *item) bool { return other.fault == nil && other.titles[0] == it.titles[0] })
	})
	switch {
	case len(usable) == 1:
		return usable[0], nil
	case len(usable) > 1 && slices.ContainsFunc(usable, func(it *item) bool { return it.fault == nil }):
		return nil, fmt.Errorf("%q fits the columns %s; choose one, as in: %s", names[0], headings(usable), flag(usable[0].heading))
	case len(usable) > 1:
		return nil, usable[0].fault
	}
	all := e.itemsThat(func(it *item) bool { return it.fault == nil })
	err := fmt.Errorf("there is no column of points for %q", names[0])
	if all != nil {
		err = fmt.Errorf("there is no column for %q among %s; name it with %s", names[0], headings(all), flag("HEADING"))
	}
	if column.Heading == "" {
		return nil, missingError{err}
	}
	return nil, err
}

// fitters are the ways in which a name may fit an item, the closest first.
func fitters() []func(it *item, name string) bool {
	anyTitle := func(it *item, fits func(string) bool) bool { return slices.ContainsFunc(it.titles, fits) }
	return []func(*item, string) bool{
		func(it *item, name string) bool {
			return strings.HasSuffix(name, ")") && roster.Fold(it.heading) == roster.Fold(name)
		},
		func(it *item, name string) bool {
			return plain(it.heading) == plain(name) || anyTitle(it, func(title string) bool { return plain(title) == plain(name) })
		},
		func(it *item, name string) bool { _, id := splitSuffix(it.heading); return isDigits(id) && id == name },
		func(it *item, name string) bool { // "HW 1: Loops"
			return len(it.titles) > 0 && plain(withoutTopic(it.titles[len(it.titles)-1])) == plain(name) ||
				len(it.titles) > 1 && strings.ContainsAny(name, "0123456789") && plain(withoutTopic(it.titles[0])) == plain(name)
		},
	}
}

func withoutTopic(title string) string {
	for _, mark := range []string{":", " - ", " – ", " — ", " ("} {
		title, _, _ = strings.Cut(title, mark)
	}
	return title
}

// plain makes "HW 01" and "hw1" the same, but not "hw1.1" and "hw11".
func plain(title string) string {
	var text []rune
	number := false // text ends in one, which has had no break
	for _, r := range roster.Fold(title) {
		digit := unicode.IsDigit(r)
		switch last := len(text) - 1; {
		case digit && !number:
			text = append(text, ' ', r)
		case digit && text[last] == '0' && text[last-1] == ' ':
			text[last] = r
		case digit || unicode.IsLetter(r):
			text = append(text, r)
		}
		number = digit
	}
	return string(text)
}

func (e *Export) itemsThat(fit func(*item) bool) (items []*item) {
	for i := range e.items {
		if fit(&e.items[i]) {
			items = append(items, &e.items[i])
		}
	}
	return items
}

func headings(items []*item) string {
	const most = 12
	var quoted []string
	for _, it := range items[:min(len(items), most)] {
		quoted = append(quoted, strconv.Quote(it.heading))
	}
	if len(items) > most {
		quoted = append(quoted, fmt.Sprintf("%d more", len(items)-most))
	}
	return english.List(quoted)
}
