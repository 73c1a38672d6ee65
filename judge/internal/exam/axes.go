package exam

import (
	"slices"
	"strings"

	"github.com/judge/judge/levels"
)

// readAxes refuses labels for what is not a grid.
func (r *reader) readAxes() {
	var grids []string
	for _, param := range r.exam.params {
		if param.Type.IsGrid() {
			grids = append(grids, param.Name)
		}
	}
	if len(r.exam.parts) > 0 && r.exam.parts[0].role == result && r.exam.parts[0].typ.IsGrid() {
		grids = append(grids, levels.ResultAxes)
	}
	for _, axes := range r.exam.Level.Axes {
		if grids == nil {
			r.fail(axes.Pos, "%s has no grid, which is a slice of slices of plain values; delete axes", r.exam.subject)
		} else if !slices.Contains(grids, axes.Of) {
			r.fail(axes.Pos, "%s has no grid named %q; choose from %s", r.exam.subject, axes.Of, strings.Join(grids, ", "))
		}
	}
}

// labelled gives a grid the words that the level has for the rows and columns of a parameter, or of the result.
func (e *Exam) labelled(grid Grid, of string) Grid {
	for _, axes := range e.Level.Axes {
		if axes.Of == of {
			grid.Rows, grid.Cols = axes.Rows, axes.Cols
		}
	}
	return grid
}
