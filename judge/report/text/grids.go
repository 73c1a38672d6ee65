package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

const (
	maxGridRows  = 12
	maxCellWidth = 21 // any int64
	gridGap      = "   "
)

// A cell is a place in a grid.
type cell struct{ x, y int }

// axes returns what goes before the number of a row, and before that of a column.
func axes(grid judge.Grid) (row, column string) {
	return cellText(cmp.Or(grid.Rows, "y")) + "=", cellText(cmp.Or(grid.Cols, "x")) + "="
}

// in names the cell as a grid is labelled. A table is read row first, and a map x first.
func (c cell) in(grid judge.Grid) string {
	row, column := axes(grid)
	if grid.Rows == "" {
		return fmt.Sprintf("%s%d, %s%d", column, c.x, row, c.y)
	}
	return fmt.Sprintf("%s%d, %s%d", row, c.y, column, c.x)
}

// sideWidth is the room that the labels take, left of the cells of so many rows.
func sideWidth(grid judge.Grid, rows int) int {
	row, column := axes(grid)
	return max(safetext.Width(row)+len(strconv.Itoa(rows-1))+1, safetext.Width(column))
}

// A view is the part of the grids that is drawn, and how they differ.
type view struct {
	from, to  cell          // to is exclusive
	differing map[cell]bool // between want and got
}

// grids draws the inputs, then want and got with each differing cell in
// brackets. Of large grids it draws the part around the first difference.
func grids(all []judge.Grid, look Look) string {
	if len(all) == 0 {
		return ""
	}
	differences := differingCells(all)
	v, whole := chooseView(all, differences, look.Width)
	var inputs, results [][]string
	for _, grid := range all {
		if grid.Name == "want" || grid.Name == "got" {
			results = append(results, draw(grid, v, look))
		} else {
			inputs = append(inputs, draw(grid, view{from: v.from, to: v.to}, look))
		}
	}

	var notes []string
	switch answer := all[len(all)-1]; {
	case len(differences) == 1:
		notes = append(notes, fmt.Sprintf("The cell in [brackets] differs: %s.", differences[0].in(answer)))
	case len(differences) > 1:
		notes = append(notes, fmt.Sprintf("%d cells differ, in [brackets]. The first is %s.", len(differences), differences[0].in(answer)))
	}
	if !whole {
		notes = append(notes, "Only a part of the grids is drawn.")
	}
	return paragraphs(sideBySide(inputs, look.Width), sideBySide(results, look.Width), prose(strings.Join(notes, " "), look.Width))
}

// answerGrids returns the cells of want and got, if both are there.
func answerGrids(all []judge.Grid) (want, got [][]string, ok bool) {
	w := slices.IndexFunc(all, func(grid judge.Grid) bool { return grid.Name == "want" })
	g := slices.IndexFunc(all, func(grid judge.Grid) bool { return grid.Name == "got" })
	if w < 0 || g < 0 {
		return nil, nil, false
	}
	return all[w].Cells, all[g].Cells, true
}

// differingCells lists, row by row, the cells in which want and got differ, or that only one has.
func differingCells(all []judge.Grid) []cell {
	want, got, ok := answerGrids(all)
	if !ok {
		return nil
	}
	var found []cell
	for y := range max(len(want), len(got)) {
		wantRow, gotRow := rowAt(want, y), rowAt(got, y)
		for x := range max(len(wantRow), len(gotRow)) {
			if x >= min(len(wantRow), len(gotRow)) || wantRow[x] != gotRow[x] {
				found = append(found, cell{x, y})
			}
		}
	}
	return found
}

func rowAt(cells [][]string, y int) []string {
	if y < len(cells) {
		return cells[y]
	}
	return nil
}

// chooseView centres on the first difference, and reports whether everything is in view.
func chooseView(all []judge.Grid, differences []cell, width int) (view, bool) {
	var size, centre cell
	widest := 1
	for _, grid := range all {
		size.y = max(size.y, len(grid.Cells))
		for _, row := range grid.Cells {
			size.x = max(size.x, len(row))
			for _, text := range row {
				widest = max(widest, safetext.Width(cellText(text)))
			}
		}
	}
	v := view{differing: map[cell]bool{}}
	for _, place := range differences {
		v.differing[place] = true
	}
	if len(differences) > 0 {
		centre = differences[0]
	}
	widest = max(widest, len(strconv.Itoa(size.x-1)))
	side := 0
	for _, grid := range all {
		side = max(side, sideWidth(grid, size.y+1)+len("  "))
	}
	columns := min(size.x, max(1, (width-side)/(widest+2)))
	rows := min(size.y, maxGridRows)
	v.from = cell{max(0, min(centre.x-columns/2, size.x-columns)), max(0, min(centre.y-rows/2, size.y-rows))}
	v.to = cell{v.from.x + columns, v.from.y + rows}
	return v, columns == size.x && rows == size.y
}

// draw returns the lines of one grid: its name, the number of each column, then the rows.
func draw(grid judge.Grid, v view, look Look) []string {
	name, mark := look.Strong(safetext.Line(grid.Name)), look.Strong
	switch grid.Name {
	case "want":
		name, mark = look.Good(grid.Name), look.Good
	case "got":
		name, mark = look.Bad(grid.Name), look.Bad
	}
	rows, columns, widest := visibleCells(grid.Cells, v)
	if len(rows) == 0 {
		return []string{name, look.Faint(fmt.Sprintf("(%d rows)", len(grid.Cells)))}
	}

	side := sideWidth(grid, v.to.y)
	rowLabel, heading := axes(grid)
	heading = strings.Repeat(" ", side-safetext.Width(heading)) + heading
	for x := range columns {
		heading += fmt.Sprintf(" %*d ", widest, v.from.x+x)
	}
	picture := []string{name, look.Faint(strings.TrimRight(heading, " "))}
	for y, row := range rows {
		line := look.Faint(safetext.Pad(rowLabel+strconv.Itoa(v.from.y+y), side))
		for x, text := range row {
			text = strings.Repeat(" ", widest-safetext.Width(text)) + text
			if v.differing[cell{v.from.x + x, v.from.y + y}] {
				line += mark("[" + text + "]")
			} else {
				line += " " + text + " "
			}
		}
		picture = append(picture, strings.TrimRight(line, " "))
	}
	return picture
}

// visibleCells returns the text of the cells in view, the length of the longest
// row, and the width that a column needs.
func visibleCells(cells [][]string, v view) (rows [][]string, columns, widest int) {
	widest = len(strconv.Itoa(max(v.to.x-1, 0)))
	for y := v.from.y; y < min(v.to.y, len(cells)); y++ {
		var row []string
		for x := v.from.x; x < min(v.to.x, len(cells[y])); x++ {
			text := cellText(cells[y][x])
			widest = max(widest, safetext.Width(text))
			row = append(row, text)
		}
		rows, columns = append(rows, row), max(columns, len(row))
	}
	return rows, columns, widest
}

func cellText(text string) string { return safetext.Truncate(safetext.Line(text), maxCellWidth) }

// sideBySide sets pictures in a row if they fit in width, and else one under another.
func sideBySide(pictures [][]string, width int) string {
	var row, stacked []string
	left := 0
	for _, picture := range pictures {
		stacked = append(stacked, strings.Join(picture, "\n"))
		right := left
		for i, line := range picture {
			if i == len(row) {
				row = append(row, "")
			}
			row[i] = safetext.Pad(row[i], left) + line
			right = max(right, safetext.Width(row[i]))
		}
		left = right + len(gridGap)
	}
	if left-len(gridGap) > width {
		return paragraphs(stacked...)
	}
	return strings.Join(row, "\n")
}
