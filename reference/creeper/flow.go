package creeper

// compass lists a cell's neighbours in the order that breaks ties: north, east, south, west.
var compass = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Flow returns the fluid after one step. A cell's level is its terrain plus its
// fluid. Every cell acts at once, from the old grid: it visits its lower
// neighbours, lowest first, and gives each a share of the difference in level,
// or what it has left if that is less.
func (r Rules) Flow(terrain, fluid [][]int) [][]int {
	next := cloneGrid(fluid)
	var room [len(compass)]slope // reused, as this loop is where a game spends its time
	for y, row := range fluid {
		for x, left := range row {
			if left == 0 {
				continue
			}
			for _, s := range downhill(room[:0], terrain, fluid, Point{x, y}) {
				gift := min(s.drop/r.FlowDivisor, left)
				left -= gift
				next[y][x] -= gift
				next[s.to.Y][s.to.X] += gift
			}
		}
	}
	return next
}

// A slope leads to a neighbour whose level is lower by drop.
type slope struct {
	to   Point
	drop int
}

// downhill appends the slopes that lead down from p, steepest first.
func downhill(slopes []slope, terrain, fluid [][]int, p Point) []slope {
	level := terrain[p.Y][p.X] + fluid[p.Y][p.X]
	for _, step := range compass {
		to := Point{p.X + step.X, p.Y + step.Y}
		if !to.On(terrain) {
			continue
		}
		drop := level - terrain[to.Y][to.X] - fluid[to.Y][to.X]
		if drop <= 0 {
			continue
		}
		slopes = append(slopes, slope{to, drop})
		// It overtakes only gentler slopes, so ties stay in compass order.
		for i := len(slopes) - 1; i > 0 && slopes[i-1].drop < drop; i-- {
			slopes[i-1], slopes[i] = slopes[i], slopes[i-1]
		}
	}
	return slopes
}

// flood lets the creeper bases emit and the fluid flow, each at its own pace.
func (w *World) flood() {
	if w.Tick%w.Rules.EmitTicks == 0 {
		for _, p := range w.CreeperBases {
			w.Fluid[p.Y][p.X] += w.Rules.EmitAmount
			w.Totals.Emitted += w.Rules.EmitAmount
		}
	}
	if w.Tick%w.Rules.FlowTicks == 0 {
		w.Fluid = w.Rules.Flow(w.Terrain, w.Fluid)
	}
}
