version: 1
title: Fill a wave
track: beginner
teaches: [functions, integer division]
statement: |
  The pirates want `count` ships of about the same price. They buy them one at
  a time. Return the ships in order of purchase.

  - For each purchase, the desired price is the budget that is **left**, divided
    by the number of ships **still to buy**, this one included. It is integer
    division: 8 / 3 is 2.
  - Of the ships that the remaining budget can pay for, they buy the one whose
    price is nearest to the desired price. On a tie it is the cheaper, then the
    earlier in the catalogue. A ship may cost all that is left.
  - The same model can be bought again.
  - When nothing is affordable, the wave ends early. It may even be empty. With
    ships at 20,000, a budget of 50,000 buys two, even if `count` is 4.

  With ships at 20,000 and 30,000, four ships for 100,000 are bought like this:

      left     to buy  desired  bought
      100,000  4       25,000   20,000  (a tie, so the cheaper)
       80,000  3       26,666   30,000
       50,000  2       25,000   20,000
       30,000  1       30,000   30,000

  The catalogue has 0 to 8 ships, in no order, with prices from 1 to 200,000.
  The budget is from 0 to 1,500,000, and `count` from 1 to 6.
reference: waves.FillWave
examples:
  - args: [[{Name: sloop, Price: 20000}, {Name: cutter, Price: 30000}], 100000, 4]
    want: [{Name: sloop, Price: 20000}, {Name: cutter, Price: 30000}, {Name: sloop, Price: 20000}, {Name: cutter, Price: 30000}]
  - args: [[{Name: sloop, Price: 20000}], 50000, 4]
    want: [{Name: sloop, Price: 20000}, {Name: sloop, Price: 20000}]
    note: the money runs out
tests:
  - name: full waves
    points: 6
    count: 70
    generate: waves.RichFill
    cases:
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 1}], 4, 2]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 3}], 4, 2]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 1}], 2, 1]
      - args: [[{Name: sloop, Price: 2}, {Name: cutter, Price: 3}], 8, 3]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 4}], 6, 2]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 200000}], 1500000, 6]
      - args: [[{Name: sloop, Price: 1}], 1500000, 1]
  - name: the money runs out
    points: 4
    count: 45
    generate: waves.TightFill
    cases:
      - args: [[], 5, 1]
      - args: [[{Name: sloop, Price: 1}], 0, 1]
      - args: [[{Name: sloop, Price: 1}], 1, 2]
      - args: [[{Name: sloop, Price: 2}], 5, 3]
hints:
  - Copy your function from waves-find-ship into this file. It does the hard part of each purchase.
  - "Count downwards, with `for toBuy := count; toBuy > 0; toBuy--`. Then the desired price is `budget / toBuy`."
  - "If no ship is found, `break`. Otherwise append the ship, and subtract its price from the budget."
solution: |
  func FillWave(catalogue []Ship, budget, count int) []Ship {
  	var wave []Ship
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
  - says: Work out the desired price again for each purchase, from the budget that is left and the ships still to buy.
    code: |
      func FillWave(catalogue []Ship, budget, count int) []Ship {
      	var wave []Ship
      	desired := budget / count
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, desired, budget)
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
  - says: Divide by the number of ships still to buy, which falls with each purchase.
    code: |
      func FillWave(catalogue []Ship, budget, count int) []Ship {
      	var wave []Ship
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/count, budget)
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
  - says: A ship may cost more than the desired price. The limit is the whole budget that is left.
    code: |
      func FillWave(catalogue []Ship, budget, count int) []Ship {
      	var wave []Ship
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, budget/toBuy, budget/toBuy)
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
  - says: The desired price comes from integer division, which rounds down.
    code: |
      func FillWave(catalogue []Ship, budget, count int) []Ship {
      	var wave []Ship
      	for toBuy := count; toBuy > 0; toBuy-- {
      		i := findShip(catalogue, (budget+toBuy/2)/toBuy, budget)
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
