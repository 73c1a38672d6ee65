version: 1
title: Roll your own waves
track: advanced
teaches: [random numbers, seeds]
statement: |
  Now the dice are yours. Every game server has a seed, so that its waves can be
  played again. For each of the `seeds`, in order, return a batch of `n` waves.

  Make the dice of a batch from its seed alone, for instance with
  `rand.New(rand.NewSource(seed))` from `math/rand`. With the seeds [7, 9, 7],
  the first and the last batch must be the same, and the second different.
  `rand.Seed` will not do: since Go 1.24 it has no effect.

  Each wave takes three separate throws, in any order that you like:

  - **The roll** is a whole number from 50,000 to 150,000, each equally likely.
    The budget is the roll times the difficulty, rounded to the nearest, halves
    up: 50,001 at difficulty 0.5 gives 25,001. Store it in `Budget`.
  - **The flagship** comes with a chance of 30%. Store that in `Flagship`.
  - **The count** is from 1 to 6, each equally likely. It does not include the
    flagship, so a wave has 1 to 7 ships.

  Then buy the `Ships`, as in waves-pick:

  - For a desired price, buy the ship with the nearest price that the remaining
    budget can pay for: on a tie the cheaper, then the earlier.
  - A flagship comes first, and desires half the budget. Each other ship desires
    the budget that is left, divided by the ships still to buy. Both are integer
    divisions. With ships at 10,000, 25,000 and 60,000, a budget of 100,000, a
    flagship and a count of 2, they buy at 60,000, 25,000 and 10,000.

  Your waves need not be those of the example. Each must obey the rules, and a
  batch of 2,400 must fit the odds: about 720 flagships, about 400 of each
  count, and budgets spread evenly. Fair dice fail that test less than once in a
  million runs.

  There are 1 to 3 seeds, each from 1 to 2,000,000, and `n` is from 1 to 2,400.
  The difficulty is from 0.125 to 10, in steps of 0.125. The catalogue has 2 to
  5 ships, with prices from 1 to 500,000, and never lets a wave end early.
reference: waves.RandomWaves
check: waves.CheckRandom
limits: {steps: 20000000, output: 512KB} # room to print each of 2,400 waves
examples:
  - args: [[{Name: sloop, Price: 5000}, {Name: cutter, Price: 20000}], 1, [7], 1]
    note: one of many right answers
tests:
  - name: rules and seeds
    points: 4
    count: 14
    generate: waves.ShortBatches
    cases:
      - args: [[{Name: sloop, Price: 5000}, {Name: cutter, Price: 20000}], 1, [7, 9, 7], 4]
      # With the usual dice of math/rand, these seeds roll the ends of the range,
      - args: [[{Name: sloop, Price: 5000}, {Name: cutter, Price: 20000}], 1, [40768, 257023, 42469], 1]
      # and these bring a price of the whole budget, a tie, and a modest flagship.
      - args: [[{Name: sloop, Price: 4600}, {Name: cutter, Price: 2200}, {Name: brig, Price: 2150}, {Name: junk, Price: 100}], 0.125, [198, 9, 44], 1]
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 1}, {Name: brig, Price: 1}], 0.125, [1], 6]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 2}], 10, [2000000], 4]
  - name: the odds
    points: 6
    count: 1
    generate: waves.LongBatch
    cases:
      - args: [[{Name: sloop, Price: 5000}, {Name: cutter, Price: 20000}], 2.5, [1], 2]
hints:
  - Make the dice once for each seed, before the loop over its waves. Dice that are made again for each wave throw the same numbers every time.
  - "`dice.Intn(6)` gives 0 to 5, so the count is `1 + dice.Intn(6)`. There are 100,001 possible rolls."
  - "`dice.Intn(10) < 3` is true for 0, 1 and 2, which is 30%. With the three throws made, your functions from waves-budget and waves-pick do the rest."
solution: |
  import "math/rand"

  func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave {
  	var batches [][]Wave
  	for _, seed := range seeds {
  		dice := rand.New(rand.NewSource(seed))
  		var batch []Wave
  		for range n {
  			roll := 50000 + dice.Intn(100001)
  			budget := int(float64(roll)*difficulty + 0.5)
  			flagship := dice.Intn(10) < 3
  			count := 1 + dice.Intn(6)
  			batch = append(batch, Wave{budget, flagship, pickWave(catalogue, budget, flagship, count)})
  		}
  		batches = append(batches, batch)
  	}
  	return batches
  }

  func pickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
  	var wave []Ship
  	if flagship {
  		i := findShip(catalogue, budget/2, budget)
  		wave = append(wave, catalogue[i])
  		budget -= catalogue[i].Price
  	}
  	for toBuy := count; toBuy > 0; toBuy-- {
  		i := findShip(catalogue, budget/toBuy, budget)
  		wave = append(wave, catalogue[i])
  		budget -= catalogue[i].Price
  	}
  	return wave
  }

  func findShip(catalogue []Ship, desired, budget int) int {
  	best, bestGap := -1, 0
  	for i, ship := range catalogue {
  		if ship.Price > budget {
  			continue
  		}
  		gap := ship.Price - desired
  		if gap < 0 {
  			gap = -gap
  		}
  		if best == -1 || gap < bestGap || gap == bestGap && ship.Price < catalogue[best].Price {
  			best, bestGap = i, gap
  		}
  	}
  	return best
  }
mistakes:
  - says: A flagship comes with a chance of 30%, not in half of the waves.
    code: |
      import "math/rand"

      func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave {
      	var batches [][]Wave
      	for _, seed := range seeds {
      		dice := rand.New(rand.NewSource(seed))
      		var batch []Wave
      		for range n {
      			roll := 50000 + dice.Intn(100001)
      			budget := int(float64(roll)*difficulty + 0.5)
      			flagship := dice.Intn(10) < 5
      			count := 1 + dice.Intn(6)
      			batch = append(batch, Wave{budget, flagship, pickWave(catalogue, budget, flagship, count)})
      		}
      		batches = append(batches, batch)
      	}
      	return batches
      }

      func pickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= catalogue[i].Price
      		}
      	}
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/toBuy, budget)
      		if i == -1 {
      			break
      		}
      		wave = append(wave, catalogue[i])
      		budget -= catalogue[i].Price
      	}
      	return wave
      }

      func findShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap || gap == bestGap && ship.Price < catalogue[best].Price {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
  - says: Intn(6) gives 0 to 5, but the count is from 1 to 6.
    code: |
      import "math/rand"

      func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave {
      	var batches [][]Wave
      	for _, seed := range seeds {
      		dice := rand.New(rand.NewSource(seed))
      		var batch []Wave
      		for range n {
      			roll := 50000 + dice.Intn(100001)
      			budget := int(float64(roll)*difficulty + 0.5)
      			flagship := dice.Intn(10) < 3
      			count := dice.Intn(6)
      			batch = append(batch, Wave{budget, flagship, pickWave(catalogue, budget, flagship, count)})
      		}
      		batches = append(batches, batch)
      	}
      	return batches
      }

      func pickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= catalogue[i].Price
      		}
      	}
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/toBuy, budget)
      		if i == -1 {
      			break
      		}
      		wave = append(wave, catalogue[i])
      		budget -= catalogue[i].Price
      	}
      	return wave
      }

      func findShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap || gap == bestGap && ship.Price < catalogue[best].Price {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
  - says: Intn(10) gives 0 to 9, and four of those are at most 3. That is 40%.
    code: |
      import "math/rand"

      func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave {
      	var batches [][]Wave
      	for _, seed := range seeds {
      		dice := rand.New(rand.NewSource(seed))
      		var batch []Wave
      		for range n {
      			roll := 50000 + dice.Intn(100001)
      			budget := int(float64(roll)*difficulty + 0.5)
      			flagship := dice.Intn(10) <= 3
      			count := 1 + dice.Intn(6)
      			batch = append(batch, Wave{budget, flagship, pickWave(catalogue, budget, flagship, count)})
      		}
      		batches = append(batches, batch)
      	}
      	return batches
      }

      func pickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= catalogue[i].Price
      		}
      	}
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/toBuy, budget)
      		if i == -1 {
      			break
      		}
      		wave = append(wave, catalogue[i])
      		budget -= catalogue[i].Price
      	}
      	return wave
      }

      func findShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap || gap == bestGap && ship.Price < catalogue[best].Price {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
  - says: Dice that are made again for each wave throw the same numbers every time.
    code: |
      import "math/rand"

      func RandomWaves(catalogue []Ship, difficulty float64, seeds []int64, n int) [][]Wave {
      	var batches [][]Wave
      	for _, seed := range seeds {
      		var batch []Wave
      		for range n {
      			dice := rand.New(rand.NewSource(seed))
      			roll := 50000 + dice.Intn(100001)
      			budget := int(float64(roll)*difficulty + 0.5)
      			flagship := dice.Intn(10) < 3
      			count := 1 + dice.Intn(6)
      			batch = append(batch, Wave{budget, flagship, pickWave(catalogue, budget, flagship, count)})
      		}
      		batches = append(batches, batch)
      	}
      	return batches
      }

      func pickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= catalogue[i].Price
      		}
      	}
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/toBuy, budget)
      		if i == -1 {
      			break
      		}
      		wave = append(wave, catalogue[i])
      		budget -= catalogue[i].Price
      	}
      	return wave
      }

      func findShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap || gap == bestGap && ship.Price < catalogue[best].Price {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
