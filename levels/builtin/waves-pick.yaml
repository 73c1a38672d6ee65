version: 1
title: A wave with a flagship
track: advanced
teaches: [functions, following a specification]
statement: |
  Some waves are led by one big ship. The dice have been rolled for you: return
  the ships that the pirates buy, in order of purchase.

  To **find a ship** for a desired price, take, of the ships that the remaining
  budget can pay for, the one whose price is nearest. On a tie it is the
  cheaper, then the earlier in the catalogue: for 25, a ship at 20 beats one at
  30. A ship may cost all that is left, and a model can be bought again.

  - If `flagship` is true, the wave opens with the ship found for half the
    budget, and its price is subtracted. Half is by integer division: 7 / 2 is
    3. The flagship may cost more than half, up to the whole budget.
  - Then come `count` more ships. The flagship is not one of them. Each desires
    the budget that is left, divided by the ships still to buy, again by integer
    division.
  - When nothing is affordable, the wave ends early, and may be empty.

  With ships at 10, 25 and 60, a budget of 100, a flagship and a count of 2:

      left  desired        bought
      100   100 / 2 = 50   60  (the flagship)
       40    40 / 2 = 20   25
       15    15 / 1 = 15   10

  The catalogue has 0 to 8 ships, in no order, with prices from 1 to 200,000.
  The budget is from 0 to 1,500,000, and `count` from 1 to 6.
reference: waves.PickWave
examples:
  - args: [[{Name: sloop, Price: 10}, {Name: cutter, Price: 25}, {Name: brig, Price: 60}], 100, true, 2]
    want: [{Name: brig, Price: 60}, {Name: cutter, Price: 25}, {Name: sloop, Price: 10}]
  - args: [[{Name: sloop, Price: 10}, {Name: cutter, Price: 25}, {Name: brig, Price: 60}], 100, false, 2]
    want: [{Name: brig, Price: 60}, {Name: cutter, Price: 25}]
    note: no flagship, so just two ships
  - args: [[{Name: sloop, Price: 90}], 100, true, 3]
    want: [{Name: sloop, Price: 90}]
    note: the flagship leaves too little for another ship
tests:
  - name: choosing the flagship
    points: 5
    count: 50
    generate: waves.FlagshipPick
    cases:
      - args: [[{Name: sloop, Price: 2}], 2, true, 1]
      - args: [[{Name: sloop, Price: 2}], 1, true, 1]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 2}], 3, true, 1]
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 1}], 4, true, 1]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 1}], 3, true, 1]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 4}], 6, true, 1]
  - name: whole waves
    points: 5
    count: 65
    generate: waves.AnyPick
    cases:
      - args: [[], 5, true, 1]
      - args: [[{Name: sloop, Price: 1}], 3, false, 2]
      - args: [[{Name: sloop, Price: 1}], 3, true, 2]
      - args: [[{Name: sloop, Price: 2}, {Name: cutter, Price: 3}], 8, false, 3]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 4}], 6, true, 1]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 2}], 3, true, 1]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 200000}], 1500000, true, 6]
      - args: [[{Name: sloop, Price: 1}], 1500000, false, 1]
      - args: [[{Name: sloop, Price: 1}], 0, true, 1]
hints:
  - You wrote most of this in waves-find-ship and waves-fill. The flagship is one more purchase, before the others.
  - "Find the flagship with a desired price of `budget / 2`, but with the whole budget as the limit. Even that search can find nothing."
  - Subtract what the flagship really costs, and fill the rest of the wave with the same `count`.
solution: |
  func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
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
mistakes:
  - says: The flagship does not count as one of the count ships. It comes on top of them.
    code: |
      func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= catalogue[i].Price
      			count--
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
  - says: The flagship may cost more than half the budget. Half is only its desired price.
    code: |
      func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget/2); i != -1 {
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
  - says: Subtract the flagship's real price from the budget, not the price that was desired.
    code: |
      func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, budget/2, budget); i != -1 {
      			wave = append(wave, catalogue[i])
      			budget -= budget / 2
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
  - says: Half the budget is by integer division, which rounds down.
    code: |
      func PickWave(catalogue []Ship, budget int, flagship bool, count int) []Ship {
      	var wave []Ship
      	if flagship {
      		if i := findShip(catalogue, (budget+1)/2, budget); i != -1 {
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
