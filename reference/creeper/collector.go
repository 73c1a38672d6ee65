package creeper

// CoveredArea counts the cells that the collectors cover. A collector covers
// the cells within radius that are as high as its own, whatever lies between.
// A cell counts once, however many collectors cover it.
func CoveredArea(terrain [][]int, collectors []Point, radius int) int {
	covered := map[Point]bool{}
	for _, c := range collectors {
		for p := range Disc(terrain, c, radius) {
			if terrain[p.Y][p.X] == terrain[c.Y][c.X] {
				covered[p] = true
			}
		}
	}
	return len(covered)
}
