package stated

import (
	"cmp"
	"math"

	"github.com/judge/judge/reference/waves"
)

func catalogue(ships []waves.Ship, fewest, most, dearest int) string {
	return list("ships", ships, fewest, most, func(ship waves.Ship) string { return within("a Price", ship.Price, 1, dearest) })
}

func inEighths(difficulty float64) string {
	return require(0.125 <= difficulty && difficulty <= 10 && math.Mod(difficulty, 0.125) == 0, "difficulty must be from 0.125 to 10, in steps of 0.125")
}

func wavesBudget(roll int, difficulty float64) string {
	return cmp.Or(within("roll", roll, 50_000, 150_000), inEighths(difficulty))
}

func wavesFindShip(ships []waves.Ship, desired, budget int) string {
	return cmp.Or(catalogue(ships, 0, 8, 200_000), within("desired", desired, 0, 200_000), within("budget", budget, 0, 400_000))
}

func wavesFill(ships []waves.Ship, budget, count int) string {
	return cmp.Or(catalogue(ships, 0, 8, 200_000), within("budget", budget, 0, 1_500_000), within("count", count, 1, 6))
}

func wavesPick(ships []waves.Ship, budget int, _ bool, count int) string {
	return wavesFill(ships, budget, count)
}

func wavesRandom(ships []waves.Ship, difficulty float64, seeds []int, n int) string {
	objection := cmp.Or(catalogue(ships, 2, 5, 500_000), inEighths(difficulty), list("seeds", seeds, 1, 3, each("a seed", 1, 2_000_000)), within("n", n, 1, 2400))
	if objection != "" {
		return objection
	}
	const leastRoll, mostShips = 50_000, 6
	cheapest, dearest := math.MaxInt, 0
	for _, ship := range ships {
		cheapest, dearest = min(cheapest, ship.Price), max(dearest, ship.Price)
	}
	return require(float64(dearest+mostShips*cheapest) <= leastRoll*difficulty,
		"so that no wave ends early, the least budget must pay for the dearest ship and six of the cheapest")
}

func wavesThrifty(ships []waves.Ship, budget, count int) string {
	return cmp.Or(catalogue(ships, 0, 6, 60), within("budget", budget, 0, 300), within("count", count, 1, 6))
}
