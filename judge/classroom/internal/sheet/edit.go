package sheet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// An Edit puts Text, which is ASCII with no quotation mark, in the cell Row.At(Place).
type Edit struct {
	Row   Row
	Place int
	Text  string
}

// Apply returns data, from which the table was parsed, with the edits made.
// Every other byte stays as it is. The edits are in the order of their cells.
//
// Nothing is decoded: in every encoding that Parse reads, line ends, quotation
// marks and the separators that gradebooks use are code units of their own.
func (t *Table) Apply(data []byte, edits []Edit) []byte {
	order := byteOrder(data)
	text := rawText(widen(data, order))
	separator := uint16(t.Separator)
	lines := text.lineStarts()
	var edited []uint16
	copied, lacking := 0, 0
	for i, edit := range edits {
		start, end, missing := text.cell(lines[edit.Row.Line-1], edit.Place, separator)
		if i == 0 || edits[i-1].Row.Line != edit.Row.Line {
			lacking = 0
		}
		cell := edit.Text
		if slices.Contains(text[start:end], '"') || strings.ContainsRune(cell, t.Separator) {
			cell = `"` + cell + `"`
		}
		cell, lacking = strings.Repeat(string(t.Separator), missing-lacking)+cell, missing
		edited = append(append(edited, text[copied:start]...), widen([]byte(cell), nil)...)
		copied = end
	}
	return narrow(append(edited, text[copied:]...), order)
}

// rawText is the code units of a file.
type rawText []uint16

// lineStarts counts lines as textfile.Decode does.
func (t rawText) lineStarts() []int {
	starts := []int{0}
	for i, unit := range t {
		rest := t[i+1:]
		if len(rest) > 1 && rest[0] == '\r' {
			rest = rest[1:]
		}
		if unit == '\n' || unit == '\r' && (len(rest) == 0 || rest[0] != '\n') {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// cell finds a cell of the row that begins at start. If the row is too short,
// it returns the row's end, and the number of separators that are missing.
func (t rawText) cell(start, place int, separator uint16) (from, to, missing int) {
	for {
		end := t.cellEnd(start, separator)
		switch {
		case place == 0:
			return start, end, 0
		case end == len(t) || t[end] != separator:
			return end, end, place
		}
		start, place = end+1, place-1
	}
}

func (t rawText) cellEnd(start int, separator uint16) int {
	ends := func(i int) bool { return i == len(t) || t[i] == separator || t[i] == '\r' || t[i] == '\n' }
	i := start
	for !ends(i) && (t[i] == ' ' || t[i] == '\t') {
		i++
	}
	if i < len(t) && t[i] == '"' {
		for i++; i < len(t) && (t[i] != '"' || !ends(i+1)); i++ {
			if t[i] == '"' && t[i+1] == '"' {
				i++
			}
		}
	}
	for !ends(i) {
		i++
	}
	return i
}

// byteOrder returns the order of UTF-16, or nil for any other text, which has no zero byte.
func byteOrder(data []byte) binary.ByteOrder {
	zeros := [2]int{}
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros == [2]int{}:
		return nil
	case bytes.HasPrefix(data, []byte("\xff\xfe")), !bytes.HasPrefix(data, []byte("\xfe\xff")) && zeros[1] > zeros[0]:
		return binary.LittleEndian
	}
	return binary.BigEndian
}

func widen(data []byte, order binary.ByteOrder) (units []uint16) {
	for ; order == nil && len(data) > 0; data = data[1:] {
		units = append(units, uint16(data[0]))
	}
	for ; len(data) > 1; data = data[2:] {
		units = append(units, order.Uint16(data))
	}
	return units
}

func narrow(units []uint16, order binary.ByteOrder) (data []byte) {
	for _, unit := range units {
		if data = append(data, byte(unit)); order != nil {
			data = append(data, 0)
			order.PutUint16(data[len(data)-2:], unit)
		}
	}
	return data
}
