// Package sheet reads a CSV table as spreadsheets save it: in any common
// encoding, with any common separator, below a title, and among empty rows.
package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/judge/judge/internal/textfile"
)

// maxBytes is the size of the largest table that is read.
const maxBytes = 16 << 20

// headerSearch is how many rows may stand above the header.
const headerSearch = 50

// separators are those that may stand between cells.
const separators = ",;\t|"

// ErrNoHeader is returned for a table in which no row names a known column.
var ErrNoHeader = errors.New("no row names the columns")

// Columns gives each column the headings under which it may appear, best
// first. A heading is written in lower-case letters and digits alone.
type Columns map[string][]string

// A Table is the rows below a header.
type Table struct {
	Header    []string
	Separator rune
	Rows      []Row
	// Others are the headings that name none of the columns asked for.
	Others []string
	places map[string]int
	// guessed says that the file was read as Windows-1252, and damaged that some of its bytes were not text.
	guessed, damaged bool
}

// Has reports whether the header names column.
func (t *Table) Has(column string) bool {
	_, ok := t.places[column]
	return ok
}

// Known reports whether the cells below Header[place] are those of a column.
func (t *Table) Known(place int) bool {
	return slices.Contains(slices.Collect(maps.Values(t.places)), place)
}

// Name makes the cells below Header[place] those of column, and of no other.
func (t *Table) Name(place int, column string) {
	maps.DeleteFunc(t.places, func(_ string, other int) bool { return other == place })
	t.places[column] = place
}

// Ignore makes it as if the header did not name column.
func (t *Table) Ignore(column string) { delete(t.places, column) }

// A Row is a line of a table that is not empty.
type Row struct {
	Line   int
	cells  []string
	places map[string]int
}

// Get returns the cell in column, or "" if there is none.
//
//go:noinline // for size
func (r Row) Get(column string) string {
	if place, ok := r.places[column]; ok {
		return r.At(place)
	}
	return ""
}

// At returns the cell below Header[place].
//
//go:noinline // for size
func (r Row) At(place int) string {
	if place < len(r.cells) {
		return r.cells[place]
	}
	return ""
}

// Read returns as much of a file as Parse needs. Its errors leave it to the caller to name the file.
func Read(path string) (data []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close() //nolint:errcheck // it was only read
		data, err = io.ReadAll(io.LimitReader(file, maxBytes+1))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return data, err
}

// Parse finds the header of a table, and returns the rows below it.
func Parse(data []byte, columns Columns) (*Table, error) {
	return parse(data, columns, nil)
}

// ParseByShape is Parse for a table whose headings may all be unknown. Its header
// is then the full row above the first one with a cell that isValue recognises.
func ParseByShape(data []byte, columns Columns, isValue func(cell string) bool) (*Table, error) {
	return parse(data, columns, isValue)
}

func parse(data []byte, columns Columns, isValue func(string) bool) (*Table, error) {
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("it is in a spreadsheet's own format; save it as CSV")
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	head := findHeader(text, columns)
	if len(head.places) == 0 && isValue != nil {
		head = headerAbove(text, isValue)
	}
	table := &Table{Header: head.cells, Separator: head.separator, places: head.places}
	for _, heading := range head.cells {
		if heading != "" && !columns.knows(heading) {
			table.Others = append(table.Others, heading)
		}
	}
	if err = ErrNoHeader; head.cells != nil {
		table.Rows, err = head.rowsBelow(text)
	}
	if err != nil {
		return nil, cmp.Or(checkLines(data, text), err)
	}
	table.guessed, table.damaged = textfile.Guessed(data), isDamaged(data, text)
	return table, table.CheckEncoding()
}

// A header is the row that names the columns.
type header struct {
	line      int
	separator rune
	cells     []string
	places    map[string]int
}

// findHeader picks the line, and the separator, that name the most columns.
func findHeader(text string, columns Columns) header {
	var best header
	number := 0
	for line := range strings.Lines(text) {
		if number++; number > headerSearch {
			break
		}
		for _, separator := range separators {
			cells, err := newReader(line, separator, true).Read()
			if err != nil {
				continue
			}
			found := header{number, separator, tidy(cells), columns.places(cells)}
			if len(found.places) > len(best.places) {
				best = found
			}
		}
	}
	return best
}

// headerAbove returns the row above the first that has a value, if it has a heading for every cell.
func headerAbove(text string, isValue func(string) bool) header {
	above, number, aboveNumber := "", 0, 0
	for line := range strings.Lines(text) {
		if number++; number > headerSearch {
			break
		}
		for _, separator := range separators {
			cells, _ := newReader(line, separator, true).Read()
			if cells = tidy(cells); len(cells) < 2 || !slices.ContainsFunc(cells, isValue) {
				continue
			}
			headings, _ := newReader(above, separator, true).Read()
			if headings = tidy(headings); len(headings) < len(cells) || slices.Contains(headings, "") {
				return header{}
			}
			return header{aboveNumber, separator, headings, map[string]int{}}
		}
		if squash(line) != "" {
			above, aboveNumber = line, number
		}
	}
	return header{}
}

// rowsBelow reads the rest of the table. It accepts a quote inside a cell, but
// not one that is left open, which would swallow the rows that follow.
func (h header) rowsBelow(text string) ([]Row, error) {
	for range h.line {
		_, text, _ = strings.Cut(text, "\n")
	}
	var rows []Row
	reader := newReader(text, h.separator, false)
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		line := 0
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			line = h.line + fault.StartLine
			source := text[start:reader.InputOffset()]
			if fault.StartLine != fault.Line || strings.Count(source, `"`)%2 == 1 && errors.Is(err, csv.ErrQuote) {
				return nil, fmt.Errorf("line %d: a quotation mark is not closed", line)
			}
			if cells, err = newReader(source, h.separator, true).Read(); err != nil {
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
		} else {
			line, _ = reader.FieldPos(0)
			line += h.line
		}
		cells = tidy(cells)
		if len(cells) == 0 || slices.Equal(cells, h.cells) {
			continue
		}
		if len(cells) > len(h.cells) {
			return nil, fmt.Errorf("line %d has %d cells, but the header has %d; name every column, and put a cell that holds %q in quotation marks",
				line, len(cells), len(h.cells), h.separator)
		}
		rows = append(rows, Row{line, cells, h.places})
	}
}

func newReader(text string, separator rune, lazyQuotes bool) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = lazyQuotes
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// tidy evens out the spaces in each cell, unwraps the ="007" by which an export
// keeps leading zeros, and drops the empty cells at the end of the row.
func tidy(cells []string) []string {
	for i, cell := range cells {
		cell = strings.Join(strings.FieldsFunc(cell, isBlank), " ")
		if len(cell) > 2 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
			cell = cell[2 : len(cell)-1]
		}
		cells[i] = cell
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// places says which of the cells holds the heading of each column.
func (c Columns) places(cells []string) map[string]int {
	headings := make([]string, len(cells))
	for i, cell := range cells {
		headings[i] = squash(cell)
	}
	places := map[string]int{}
	for column, names := range c {
		for _, name := range names {
			if place := slices.Index(headings, name); place >= 0 {
				places[column] = place
				break
			}
		}
	}
	return places
}

func (c Columns) knows(heading string) bool { return len(c.places([]string{heading})) > 0 }

// squash makes "E-mail Address" and "email_address" the same.
func squash(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(heading))
}
