package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// ErrNoExport is returned for a list of students that is not a gradebook.
var ErrNoExport = errors.New("it is not Canvas's or Moodle's gradebook export, or Moodle's grading worksheet; download it again, as CSV")

type kind int

const (
	canvasExport kind = iota
	moodleExport
	worksheet // Moodle's, for one assignment
)

// An Export is a gradebook that the teacher downloaded.
type Export struct {
	*roster.List
	name  string
	data  []byte
	kind  kind
	items []item
	comma bool // its numbers have a decimal comma
}

// An item is a column of an export that may hold grades.
type item struct {
	place   int
	heading string
	titles  []string // the heading without what the platform adds to it
	max     float64  // 0 if the export does not say
	fault   error    // why points cannot go in it
}

// Read recognises the export in data, from which list was read. name is what messages call it.
func Read(name string, data []byte, list *roster.List) (*Export, error) {
	e := &Export{List: list, name: name, data: data}
	switch {
	case list.Canvas:
		e.kind, e.items = canvasExport, e.canvasItems()
	case e.maximumPlace() >= 0:
		e.kind, e.items = worksheet, []item{e.worksheetItem()}
	case e.isMoodles():
		e.kind, e.items = moodleExport, e.moodleItems()
	}
	if e.items == nil {
		return nil, ErrNoExport
	}
	for i := range e.items {
		e.inspect(&e.items[i])
	}
	return e, nil
}

// People returns the person in each of the entries.
func (e *Export) People() (people []roster.Person) {
	for _, entry := range e.Entries {
		people = append(people, entry.Person)
	}
	return people
}

// inspect checks that an item's cells are points, and learns how numbers are written.
func (e *Export) inspect(it *item) {
	for _, entry := range e.Entries {
		cell := entry.Row.At(it.place)
		if _, ok := e.number(cell); !ok && !isEmpty(cell) && !isExcused(cell) && !isUnassigned(cell) && it.fault == nil {
			it.fault = fmt.Errorf("line %d: %q in the column %q is not a number of points; correct it, or export the grades as points",
				entry.Row.Line, cell, it.heading)
		}
	}
}

// number reads a cell, and notes a decimal comma.
func (e *Export) number(cell string) (float64, bool) {
	number, ok := parseNumber(cell)
	e.comma = e.comma || ok && strings.LastIndex(cell, ",") > strings.LastIndex(cell, ".")
	return number, ok
}

func isEmpty(cell string) bool { return cell == "" || cell == "-" || cell == "'-" }

func isExcused(cell string) bool { return isAmong(cell, "ex|excused") }

// isUnassigned recognises the cell of a student who cannot be graded in Canvas:
// the assignment is not theirs, or is marked anonymously.
func isUnassigned(cell string) bool { return isAmong(cell, "n/a") }

// isAmong reports whether text, in any letter case, is one of the words between the bars.
func isAmong(text, words string) bool {
	return slices.Contains(strings.Split(words, "|"), roster.Fold(text))
}

// splitSuffix splits "HW 1 (4711)" into "HW 1" and "4711".
func splitSuffix(heading string) (title, suffix string) {
	heading = strings.NewReplacer("（", "(", "）", ")", "：", ":").Replace(heading)
	open := strings.LastIndex(heading, "(")
	if open < 1 || !strings.HasSuffix(heading, ")") {
		return heading, ""
	}
	return strings.TrimSpace(heading[:open]), heading[open+1 : len(heading)-1]
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// canvasItems reads the columns "TITLE (ID)", and those that the teacher added after Section.
func (e *Export) canvasItems() (items []item) {
	var possible sheet.Row
	for _, row := range e.Table.Rows {
		if isAmong(cmp.Or(row.Get("student"), row.Get("last")), "points possible") {
			possible = row
		}
	}
	section := e.place("section")
	for place, heading := range e.Table.Header {
		title, id := splitSuffix(heading)
		cell := possible.At(place)
		if !isDigits(id) {
			title = heading
			if section < 0 || place <= section || isCanvasSum(heading) || strings.HasPrefix(cell, "(") || cell == "" && possible.Line > 0 {
				continue // who the student is, a sum, or the teacher's notes
			}
		}
		it := item{place: place, heading: heading, titles: []string{title}}
		most, ok := parseMaximum(cell)
		if e.number(cell); cell != "" && !ok {
			it.fault = fmt.Errorf("line %d: the Points Possible of %q is %q; write a plain number, such as 1000 or 12.5", possible.Line, heading, cell)
		}
		it.max = most
		items = append(items, it)
	}
	return items
}

// place returns the index of the first heading that is among the words, or -1.
func (e *Export) place(words string) int {
	return slices.IndexFunc(e.Table.Header, func(heading string) bool { return isAmong(heading, words) })
}

func isCanvasSum(heading string) bool {
	return slices.ContainsFunc([]string{"Current ", "Final ", "Override "}, func(word string) bool {
		return strings.Contains(heading, word+"Score") || strings.Contains(heading, word+"Points") || strings.Contains(heading, word+"Grade")
	})
}

// The words of Moodle's language packs. In another language, the cells decide.
const (
	moodlePoints    = "real|reale|brut|punkte|punktwert|echt|valós|実データ"
	moodleNotPoints = "percentage|letter|feedback|prozent|buchstabe|pourcentage|lettre|porcentaje|letra|retroalimentación|porcentagem|percentuale|lettera"
	moodleGrade     = "grade|bewertung|note|calificación|nota|valutazione|qualificació"
	moodleOpen      = "grade can be changed|bewertung kann geändert werden|la note peut être modifiée"
	moodleMaximum   = "maximum grade|bestwertung|note maximale|calificación máxima|nota máxima|valutazione massima|qualificació màxima"
	moodleScale     = "scale|skala|barème|escala|scala"
	moodleNo        = "no|nein|non|não|nee|nej|nei|nie|ne|ei|нет|否|いいえ"
)

// isMoodles recognises a gradebook export by a column of grades, or by its last
// column, which has the time of the download in seconds.
func (e *Export) isMoodles() bool {
	header := e.Table.Header
	last := e.Entries[0].Row.At(len(header) - 1)
	stamped := len(last) == 10 && isDigits(last)
	return slices.ContainsFunc(header, func(heading string) bool {
		_, display := splitSuffix(heading)
		return display != "" && stamped || isAmong(display, moodlePoints+"|percentage|letter") || isAmong(heading, "last downloaded from this course")
	})
}

// moodleItems reads the columns "ACTIVITY: TITLE (DISPLAY)". An item that belongs to no activity has no prefix.
func (e *Export) moodleItems() (items []item) {
	for place, heading := range e.Table.Header {
		title, display := splitSuffix(heading)
		it := item{place: place, heading: heading, titles: []string{title}}
		if _, rest, ok := strings.Cut(title, ":"); ok {
			it.titles = append(it.titles, rest)
		} else if display == "" {
			continue
		}
		if isAmong(display, moodleNotPoints) {
			it.fault = fmt.Errorf("the column %q is not in points; export the grades with the display type Real", heading)
		}
		items = append(items, it)
	}
	return items
}

// maximumPlace finds the column of a worksheet that has the maximum or the scale, or returns -1.
// In an unknown language, that is the first with the same decimal number in every row.
func (e *Export) maximumPlace() int {
	header, first := e.Table.Header, e.Entries[0].Row
	if e.Entries[0].Identifier == "" {
		return -1
	}
	if place := e.place(moodleMaximum + "|" + moodleScale); place > 0 || place == 0 && e.place(moodleGrade) > 0 {
		return place
	}
	isMaximum := func(place int) bool {
		_, ok := parseNumber(first.At(place))
		return ok && !isDigits(first.At(place)) && !slices.ContainsFunc(e.Entries, func(entry roster.Entry) bool { return entry.Row.At(place) != first.At(place) })
	}
	for place := 2; place < len(header)-2; place++ {
		if isMaximum(place) && !isMaximum(place+1) {
			return place
		}
	}
	return -1
}

// worksheetItem reads the grade, which in any language stands before its maximum.
func (e *Export) worksheetItem() item {
	place := e.maximumPlace()
	it := item{place: e.place(moodleGrade)}
	if it.place < 0 {
		it.place = place - 1
	}
	it.heading = e.Table.Header[it.place]
	if isAmong(e.Table.Header[place], moodleScale) {
		it.fault = errors.New("the assignment is graded on a scale; in Moodle, set its grade type to Point")
	}
	for i, entry := range e.Entries {
		most, ok := e.number(entry.Row.At(place))
		if it.fault == nil && (!ok || most <= 0 || i > 0 && most != it.max) {
			it.fault = fmt.Errorf("line %d: %q is not the assignment's maximum grade; download the worksheet again", entry.Row.Line, entry.Row.At(place))
		}
		it.max = most
	}
	return it
}

// locked reports whether a worksheet says that a grade cannot be changed.
// In any language that column follows the maximum, or the state of the marking workflow.
func (e *Export) locked(row sheet.Row, it *item) bool {
	if place := e.place(moodleOpen); place >= 0 {
		return isAmong(row.At(place), moodleNo)
	}
	return e.kind == worksheet && (isAmong(row.At(it.place+2), moodleNo) || isAmong(row.At(it.place+3), moodleNo))
}
