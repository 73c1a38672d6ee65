version: 1
title: Find a ship
track: beginner
teaches: [searching for a minimum, ties]
statement: |
  The pirates have a price in mind, but must take what the shipyard sells.
  Return the index in the catalogue of the ship that they buy.

  - Only a ship that the budget can pay for counts. A ship may cost the whole
    budget: 30 pays for a ship at 30, but 29 does not.
  - Of those, take the one whose price is nearest to `desired`, above or below.
    With prices [10, 40, 30] and 28 desired, that is the 30, at index 2.
  - If two are equally near, take the cheaper. With [30, 20] and 25 desired,
    that is the 20, at index 1.
  - If they cost the same too, take the earlier. With [20, 20], that is index 0.
  - If the budget pays for no ship, return -1.

  The catalogue has 0 to 8 ships, in no order, with prices from 1 to 200,000.
  `desired` is from 0 to 200,000, and the budget from 0 to 400,000. Either may
  be the greater.
reference: waves.FindShip
examples:
  - args: [[{Name: sloop, Price: 10}, {Name: cutter, Price: 40}, {Name: brig, Price: 30}], 28, 100]
    want: 2
  - args: [[{Name: sloop, Price: 10}, {Name: cutter, Price: 40}, {Name: brig, Price: 30}], 28, 29]
    want: 0
    note: only the sloop is affordable
  - args: [[{Name: sloop, Price: 30}, {Name: cutter, Price: 20}], 25, 100]
    want: 1
    note: equally near, so the cheaper
  - args: [[{Name: sloop, Price: 30}], 25, 29]
    want: -1
tests:
  - name: the nearest price
    points: 3
    count: 40
    generate: waves.RichSearch
    cases:
      - args: [[{Name: sloop, Price: 200000}], 0, 400000]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 4}], 3, 9]
      - args: [[{Name: sloop, Price: 4}, {Name: cutter, Price: 1}], 2, 9]
      - args: [[{Name: sloop, Price: 1}], 200000, 400000]
  - name: ties
    points: 4
    count: 40
    generate: waves.TiedSearch
    cases:
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 3}], 2, 9]
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 1}], 2, 9]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 1}], 2, 9]
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 3}], 2, 9]
      - args: [[{Name: sloop, Price: 2}, {Name: cutter, Price: 2}], 2, 9]
  - name: a tight budget
    points: 3
    count: 45
    generate: waves.TightSearch
    cases:
      - args: [[], 1, 1]
      - args: [[{Name: sloop, Price: 1}], 1, 1]
      - args: [[{Name: sloop, Price: 2}], 2, 1]
      - args: [[{Name: sloop, Price: 2}, {Name: cutter, Price: 1}], 2, 1]
      - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 1}], 2, 3]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 1}], 1, 1]
hints:
  - "Keep the index of the best ship so far, starting with -1 for none. Skip a ship that costs too much with `continue`."
  - A ship's gap is its price minus the desired price, with the sign flipped if that is negative.
  - A ship becomes the best if there is none yet, if its gap is smaller, or if its gap is the same and its price is lower. An equal price must not replace the best, and so the earlier ship wins.
solution: |
  func FindShip(catalogue []Ship, desired, budget int) int {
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
  - says: A ship that costs exactly the budget is affordable.
    code: |
      func FindShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price >= budget {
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
  - says: Of two ships that are equally near, the cheaper wins, even when it comes later in the catalogue.
    code: |
      func FindShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
  - says: Of two ships at the same price, the earlier in the catalogue wins.
    code: |
      func FindShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		gap := ship.Price - desired
      		if gap < 0 {
      			gap = -gap
      		}
      		if best == -1 || gap < bestGap || gap == bestGap && ship.Price <= catalogue[best].Price {
      			best, bestGap = i, gap
      		}
      	}
      	return best
      }
  - says: A ship that costs more than the budget cannot be bought, however near its price is.
    code: |
      func FindShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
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
  - says: The nearest price may lie above the desired one, as long as the budget pays for it.
    code: |
      func FindShip(catalogue []Ship, desired, budget int) int {
      	best, bestGap := -1, 0
      	for i, ship := range catalogue {
      		if ship.Price > budget || ship.Price > desired {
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
