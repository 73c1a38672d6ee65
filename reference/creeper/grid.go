package creeper

import (
	"fmt"
	"iter"
	"slices"
)

// A Point is a cell of the map. Grids are indexed [Y][X], and north is Y-1.
type Point struct{ X, Y int }

// String returns the point as "(x, y)".
func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// SquaredDistance returns dx*dx + dy*dy, which orders distances without a square root.
func (p Point) SquaredDistance(q Point) int {
	dx, dy := p.X-q.X, p.Y-q.Y
	return dx*dx + dy*dy
}

// Within reports whether q is no further from p than radius.
func (p Point) Within(radius int, q Point) bool { return p.SquaredDistance(q) <= radius*radius }

// On reports whether p is a cell of the grid.
func (p Point) On(grid [][]int) bool {
	return p.Y >= 0 && p.Y < len(grid) && p.X >= 0 && p.X < len(grid[p.Y])
}

// Disc yields the grid's cells within radius of centre, row by row.
func Disc(grid [][]int, centre Point, radius int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := max(centre.Y-radius, 0); y <= min(centre.Y+radius, len(grid)-1); y++ {
			for x := max(centre.X-radius, 0); x <= min(centre.X+radius, len(grid[y])-1); x++ {
				if p := (Point{x, y}); centre.Within(radius, p) && !yield(p) {
					return
				}
			}
		}
	}
}

func cloneGrid(grid [][]int) [][]int {
	clone := make([][]int, len(grid))
	for y, row := range grid {
		clone[y] = slices.Clone(row)
	}
	return clone
}
