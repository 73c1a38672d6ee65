version: 1
title: Waste nothing
track: advanced
teaches: [recursion, optimisation]
statement: |
  Buying one ship at a time leaves money on the table, and the new quartermaster
  will not have it. Return a wave of **exactly** `count` ships that wastes as
  little of the budget as possible.

  - The ships together may cost the whole budget, but no more. The waste is the
    budget minus their cost.
  - A model can be bought any number of times. With ships at 3, 6 and 10, a
    budget of 13 and a count of 2, the wave 3 + 10 wastes nothing, while the
    even 6 + 6 wastes 1.
  - If the budget cannot pay for `count` ships, return no ships. With a budget
    of 5 above, even 3 + 3 costs too much.
  - The order does not matter, and any of the best waves is right.

  In the group "awkward budgets" a wave that is legal, but not the best, earns
  up to half of its points: nothing for the cheapest wave, and more the closer
  it comes to the best. To pass, every wave must be a best one.

  The catalogue has 0 to 6 ships, in no order, with prices from 1 to 60. The
  budget is from 0 to 300, and `count` from 1 to 6.
reference: waves.ThriftyWave
check: waves.CheckThrifty
limits: {steps: 10000000}
examples:
  - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 6}, {Name: brig, Price: 10}], 13, 2]
    want: [{Name: sloop, Price: 3}, {Name: brig, Price: 10}]
  - args: [[{Name: sloop, Price: 3}, {Name: cutter, Price: 6}, {Name: brig, Price: 10}], 5, 2]
    want: []
    note: two ships cost at least 6
tests:
  - name: small waves
    points: 3
    count: 50
    generate: waves.SmallThrifty
    cases:
      - args: [[], 5, 1]
      - args: [[{Name: sloop, Price: 1}], 1, 1]
      - args: [[{Name: sloop, Price: 1}], 1, 2]
      - args: [[{Name: sloop, Price: 2}], 9, 2]
      - args: [[{Name: sloop, Price: 2}, {Name: cutter, Price: 1}], 2, 2]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 3}, {Name: brig, Price: 4}], 6, 2]
      - args: [[{Name: sloop, Price: 1}, {Name: cutter, Price: 3}, {Name: brig, Price: 6}], 7, 2]
      - args: [[{Name: sloop, Price: 60}, {Name: cutter, Price: 59}], 300, 5]
      - args: [[{Name: sloop, Price: 1}], 0, 1]
  - name: awkward budgets
    points: 7
    partial: true
    count: 25
    generate: waves.AwkwardThrifty
hints:
  - No rule of thumb finds the best wave every time. The numbers are small, so search.
  - The best wave of `count` ships is some first ship, and then the best wave of `count - 1` ships for the budget that is left. That is a recursive function.
  - The order of a wave does not matter, so let the recursion choose only from the current ship onwards. Take care to tell "no wave is possible" from "no more ships are needed".
solution: |
  func ThriftyWave(catalogue []Ship, budget, count int) []Ship {
  	wave, _ := search(catalogue, budget, count)
  	return wave
  }

  // search returns the best wave and its waste, which is -1 if there is no wave.
  func search(catalogue []Ship, budget, count int) ([]Ship, int) {
  	if count == 0 {
  		return nil, budget
  	}
  	var best []Ship
  	least := -1
  	for i, ship := range catalogue {
  		if ship.Price > budget {
  			continue
  		}
  		rest, waste := search(catalogue[i:], budget-ship.Price, count-1)
  		if waste != -1 && (least == -1 || waste < least) {
  			best, least = append(rest, ship), waste
  		}
  	}
  	return best, least
  }
mistakes:
  - says: A model can be bought more than once.
    code: |
      func ThriftyWave(catalogue []Ship, budget, count int) []Ship {
      	wave, _ := search(catalogue, budget, count)
      	return wave
      }

      // search returns the best wave and its waste, which is -1 if there is no wave.
      func search(catalogue []Ship, budget, count int) ([]Ship, int) {
      	if count == 0 {
      		return nil, budget
      	}
      	var best []Ship
      	least := -1
      	for i, ship := range catalogue {
      		if ship.Price > budget {
      			continue
      		}
      		rest, waste := search(catalogue[i+1:], budget-ship.Price, count-1)
      		if waste != -1 && (least == -1 || waste < least) {
      			best, least = append(rest, ship), waste
      		}
      	}
      	return best, least
      }
  - says: A wave may cost exactly the budget.
    code: |
      func ThriftyWave(catalogue []Ship, budget, count int) []Ship {
      	wave, _ := search(catalogue, budget, count)
      	return wave
      }

      // search returns the best wave and its waste, which is -1 if there is no wave.
      func search(catalogue []Ship, budget, count int) ([]Ship, int) {
      	if count == 0 {
      		return nil, budget
      	}
      	var best []Ship
      	least := -1
      	for i, ship := range catalogue {
      		if ship.Price >= budget {
      			continue
      		}
      		rest, waste := search(catalogue[i:], budget-ship.Price, count-1)
      		if waste != -1 && (least == -1 || waste < least) {
      			best, least = append(rest, ship), waste
      		}
      	}
      	return best, least
      }
  - says: Taking the dearest ship that still leaves enough for the others is not always best. Search all the waves.
    code: |
      func ThriftyWave(catalogue []Ship, budget, count int) []Ship {
      	cheapest := budget + 1
      	for _, ship := range catalogue {
      		cheapest = min(cheapest, ship.Price)
      	}
      	if cheapest*count > budget {
      		return nil
      	}
      	var wave []Ship
      	for ; count > 0; count-- {
      		var dearest Ship
      		for _, ship := range catalogue {
      			if ship.Price > dearest.Price && ship.Price+(count-1)*cheapest <= budget {
      				dearest = ship
      			}
      		}
      		wave = append(wave, dearest)
      		budget -= dearest.Price
      	}
      	return wave
      }
