package safetext

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// Cell is Line for a cell of a CSV file. It puts an apostrophe before what a
// spreadsheet would run as a formula, also after a semicolon, where one with
// other regional settings begins a cell.
func Cell(text string) string {
	parts := strings.Split(Line(text), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// CSV returns rows as a CSV file, with each cell made safe by Cell.
func CSV(rows [][]string) []byte {
	var data bytes.Buffer
	w := csv.NewWriter(&data)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, text := range row {
			cells[i] = Cell(text)
		}
		_ = w.Write(cells) // a buffer takes everything
	}
	w.Flush()
	return data.Bytes()
}
