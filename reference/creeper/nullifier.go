package creeper

import "slices"

// Nowhere is the place for a nullifier on a map that has no room for one.
var Nowhere = Point{-1, -1}

// PlaceNullifier returns a dry cell without a creeper base that has the most
// creeper bases within radius, or Nowhere if there is no such cell.
func PlaceNullifier(fluid [][]int, bases []Point, radius int) Point {
	best, most := Nowhere, -1
	for y, row := range fluid {
		for x, depth := range row {
			p := Point{x, y}
			if depth > 0 || slices.Contains(bases, p) {
				continue
			}
			if n := Nullified(p, bases, radius); n > most {
				best, most = p, n
			}
		}
	}
	return best
}

// Nullified counts the creeper bases that a nullifier at p would destroy.
func Nullified(p Point, bases []Point, radius int) int {
	n := 0
	for _, base := range bases {
		if p.Within(radius, base) {
			n++
		}
	}
	return n
}

// nullify fires the nullifiers that still stand when their time comes.
func (w *World) nullify() {
	for _, b := range w.Buildings {
		if b.FiresAt != w.Tick {
			continue
		}
		w.CreeperBases = slices.DeleteFunc(w.CreeperBases, func(p Point) bool {
			hit := b.At.Within(w.Rules.NullifierRadius, p)
			if hit {
				w.report("a nullifier destroyed the creeper base at %v", p)
			}
			return hit
		})
	}
}
