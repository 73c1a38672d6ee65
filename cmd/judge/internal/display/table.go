package display

import (
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
)

// tableRows returns the cells of a paragraph that is a pipe table, or nil.
func tableRows(lines []string) [][]string {
	if len(lines) < 2 || !strings.Contains(lines[1], "|") || !strings.Contains(lines[1], "-") || strings.Trim(lines[1], "|-: ") != "" {
		return nil
	}
	var rows [][]string
	for _, line := range slices.Concat(lines[:1], lines[2:]) {
		// No NUL is left in a document, so one can stand for an escaped bar.
		line = strings.ReplaceAll(strings.TrimSpace(line), `\|`, "\x00")
		cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(strings.TrimSpace(cell), "\x00", "|")
		}
		rows = append(rows, cells)
	}
	return rows
}

// table aligns the cells, and wraps those of the widest columns until it fits.
func (d document) table(rows [][]string, width int) string {
	// Each line of a wrapped cell stands alone, so no colour may span its words.
	plain := d
	plain.look.Colour = false
	for _, row := range rows {
		for x, cell := range row {
			row[x] = plain.spans(d.Spans(cell))
		}
	}
	widths := columnWidths(rows)
	total := 0
	for _, columnWidth := range widths {
		total += len(margin) + columnWidth
	}
	for ; total > width && slices.Max(widths) > 1; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}

	rule := make([]string, len(widths))
	for x, columnWidth := range widths {
		rule[x] = d.look.Faint(strings.Repeat("-", columnWidth))
	}
	lines := append(wrapRow(rows[0], widths), rule)
	for _, row := range rows[1:] {
		lines = append(lines, wrapRow(row, widths)...)
	}
	return safetext.Indent(columns(lines), margin)
}

// wrapRow returns the cells of each line that a row takes.
func wrapRow(row []string, widths []int) [][]string {
	var lines [][]string
	for x, cell := range row {
		for y, line := range strings.Split(safetext.Wrap(cell, widths[x]), "\n") {
			if y == len(lines) {
				lines = append(lines, make([]string, len(widths)))
			}
			lines[y][x] = line
		}
	}
	return lines
}
