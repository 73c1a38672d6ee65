package creeper

import (
	"github.com/judge/judge/challenges/draw"
	"github.com/judge/judge/reference/creeper"
)

// drawGrid draws a grid of up to side by side cells. Its width and height are
// drawn apart, so few grids are square and a swap of x and y shows.
func drawGrid(s *draw.Source, side int, cell func() int) [][]int {
	return newGrid(s.Int(1, side), s.Int(1, side), cell)
}

func newGrid(width, height int, cell func() int) [][]int {
	grid := make([][]int, height)
	for y := range grid {
		grid[y] = make([]int, width)
		for x := range grid[y] {
			grid[y][x] = cell()
		}
	}
	return grid
}

func zero() int { return 0 }

// drawCells draws from lo to hi different cells, or fewer if the grid is small.
func drawCells(s *draw.Source, grid [][]int, lo, hi int) []creeper.Point {
	taken := map[creeper.Point]bool{}
	cells := []creeper.Point{}
	for _, p := range draw.Slice(s, lo, hi, func() creeper.Point {
		return creeper.Point{X: s.Int(0, len(grid[0])-1), Y: s.Int(0, len(grid)-1)}
	}) {
		if !taken[p] {
			taken[p] = true
			cells = append(cells, p)
		}
	}
	return cells
}

// loneCollector is about the shape of the disc, and the edges of the map.
func loneCollector(s *draw.Source) (terrain [][]int, collectors []creeper.Point, radius int) {
	terrain = drawGrid(s, 7, zero)
	return terrain, drawCells(s, terrain, 1, 1), s.Int(0, 5)
}

// flatCollectors crowds collectors together, so that their discs overlap.
func flatCollectors(s *draw.Source) (terrain [][]int, collectors []creeper.Point, radius int) {
	height := s.Int(0, 3)
	terrain = drawGrid(s, 6, func() int { return height })
	return terrain, drawCells(s, terrain, 0, 4), s.Int(0, 2)
}

// hillCollectors has few heights, so that level cells lie behind higher and lower ones.
func hillCollectors(s *draw.Source) (terrain [][]int, collectors []creeper.Point, radius int) {
	step := draw.Pick(s, 1, 100)
	terrain = drawGrid(s, 5, func() int { return step * s.Int(0, 2) })
	return terrain, drawCells(s, terrain, 1, 3), s.Int(1, 3)
}

// dryTargets leaves the whole map to choose from.
func dryTargets(s *draw.Source) (fluid [][]int, bases []creeper.Point, radius int) {
	fluid = drawGrid(s, 6, zero)
	return fluid, drawCells(s, fluid, 1, 4), s.Int(1, 3)
}

// floodedTargets leaves few dry cells or none, and often very little fluid on the others.
func floodedTargets(s *draw.Source) (fluid [][]int, bases []creeper.Point, radius int) {
	dryOneIn := s.Int(2, 5)
	fluid = drawGrid(s, 5, func() int {
		if s.Int(1, dryOneIn) == 1 {
			return 0
		}
		return draw.Pick(s, 1, 1, 2, 9, 100)
	})
	return fluid, drawCells(s, fluid, 0, 4), s.Int(0, 5)
}

// puddle draws a depth of fluid: often none, and seldom a round number.
func puddle(s *draw.Source) int { return s.Int(0, draw.Pick(s, 0, 12, 100)) }

// flatFluid is about the share, its rounding, and all cells acting at once.
func flatFluid(s *draw.Source) (terrain, fluid [][]int) {
	fluid = drawGrid(s, 3, func() int { return puddle(s) })
	return newGrid(len(fluid[0]), len(fluid), zero), fluid
}

// hillFluid has hollows that fill and overflow.
func hillFluid(s *draw.Source) (terrain, fluid [][]int) {
	terrain = drawGrid(s, 4, func() int { return draw.Pick(s, 0, 10, 25, 50, 100) })
	return terrain, newGrid(len(terrain[0]), len(terrain), func() int { return puddle(s) })
}

// scarceFluid puts on a peak too little fluid for all its neighbours, many of
// which tie, so that the order of the visits decides who gets it.
func (p puzzles) scarceFluid(s *draw.Source) (terrain, fluid [][]int) {
	share := p.rules.FlowDivisor
	width, height := s.Int(2, 3), s.Int(2, 3)
	// Levels that differ by 1 earn equal shares, and yet are no tie.
	terrain = newGrid(width, height, func() int { return draw.Pick(s, 0, 0, 0, 1, 2*share) })
	fluid = newGrid(width, height, func() int { return draw.Pick(s, 0, 0, 0, 0, 1, 2*share) })
	x, y := s.Int(width-2, 1), s.Int(height-2, 1)
	terrain[y][x], fluid[y][x] = 10*share, s.Int(1, 40)
	return terrain, fluid
}
