package waves

import (
	"maps"
	"slices"
)

// ThriftyWave returns exactly count ships that cost as much as possible without
// going over the budget, or no ships if the budget cannot pay for that many.
//
// Two waves of the same size and cost are equally good to build on, so it keeps
// just one wave for each cost, and lets them all grow by a ship at a time.
func ThriftyWave(catalogue []Ship, budget, count int) []Ship {
	byCost := map[int][]Ship{0: nil}
	for range count {
		grown := map[int][]Ship{}
		for _, cost := range slices.Sorted(maps.Keys(byCost)) {
			for _, ship := range catalogue {
				if total := cost + ship.Price; total <= budget && grown[total] == nil {
					grown[total] = append(slices.Clone(byCost[cost]), ship)
				}
			}
		}
		byCost = grown
	}
	dearest := 0
	for cost := range byCost {
		dearest = max(dearest, cost)
	}
	return byCost[dearest]
}
